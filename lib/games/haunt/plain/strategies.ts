import { EVIDENCE } from "./evidence.ts";
import { LiveHunterView } from "./hunter_view.ts";
import type { Strategy } from "./strategy.ts";

const { doorCount } = LiveHunterView;

const RANDOM: Strategy = {
  name: "random",
  device(view, random) {
    const other = random.draw(EVIDENCE.length - 1);
    return other < view.device ? other : other + 1;
  },
  door: (view, random) => random.draw(doorCount(view)),
  turnBack: (view, random) => random.draw(100) < view.rules.giveUp,
};

// Carries only what the case still needs, and goes where the ghost was last met. A device that
// finds nothing there may be the wrong one, so the hunter soon goes back for another.
const METHODICAL: Strategy = {
  name: "methodical",
  device({ wanted, teammates, device }, random) {
    const others = wanted.filter((kind) => kind !== device);
    const unheld = others.filter((kind) => teammates.every((mate) => mate.device !== kind));
    const devices = unheld.length > 0 ? unheld : others;
    return devices.length > 0 ? devices[random.draw(devices.length)] : device;
  },
  door(view, random) {
    const { lastMet } = view;
    const hasLead = lastMet !== undefined && lastMet !== view.room;
    return hasLead ? view.doorTowards(lastMet) : random.draw(doorCount(view));
  },
  turnBack: ({ wanted, device, lastMet, room }, random) =>
    !wanted.includes(device) || (room === lastMet && random.draw(2) === 0),
};

/** The strategies that the rule `strategy` can name. */
export const STRATEGIES: readonly Strategy[] = [RANDOM, METHODICAL];
