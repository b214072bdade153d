import type { PlayerKind } from "../../engine/players.ts";
import { quote } from "../../engine/text.ts";
import { EVIDENCE } from "./evidence.ts";
import { LiveHunterView } from "./hunter_view.ts";
import type { HunterView, Strategy } from "./strategy.ts";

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

/** The built-in strategies. A released strategy never changes its play. */
export const STRATEGIES: readonly Strategy[] = [RANDOM, METHODICAL];

/** What a plug-in's strategy must answer. */
export const STRATEGY_KIND: PlayerKind = {
  noun: "strategy",
  rule: "strategy",
  known: STRATEGIES,
  answers: {
    device: (device: number) => outside(device, { count: EVIDENCE.length, noun: "device" }),
    door: (door: number, view: HunterView) =>
      outside(door, { count: doorCount(view), noun: "door" }),
    turnBack: (answer: unknown) =>
      typeof answer === "boolean"
        ? undefined
        : `answered turnBack() with ${quote(answer)}, not true or false`,
  },
};

function outside(
  answer: number,
  { count, noun }: { count: number; noun: string },
): string | undefined {
  if (Number.isInteger(answer) && answer >= 0 && answer < count) return undefined;
  return `chose the ${noun} ${quote(answer)}, but the ${noun}s are 0 to ${count - 1}`;
}
