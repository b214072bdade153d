import { EVIDENCE } from "./evidence.ts";
import type { Strategy } from "./strategy.ts";

const random: Strategy = {
  name: "random",
  device(view, random) {
    const other = random.draw(EVIDENCE.length - 1);
    return other < view.device ? other : other + 1;
  },
  door: (view, random) => random.draw(view.doors.length),
  turnBack: (view, random) => random.draw(100) < view.rules.giveUp,
};

const methodical: Strategy = {
  name: "methodical",
  device({ wanted, teammates, device }, random) {
    const unheld = wanted.filter((kind) => teammates.every((mate) => mate.device !== kind));
    const devices = unheld.length > 0 ? unheld : wanted;
    return devices.length > 0 ? devices[random.draw(devices.length)] : device;
  },
  door(view, random) {
    const { lastMet } = view;
    const hasLead = lastMet !== undefined && lastMet !== view.room;
    return hasLead ? view.doorTowards(lastMet) : random.draw(view.doors.length);
  },
  turnBack: ({ wanted, device }) => !wanted.includes(device),
};

/** The built-in strategies. A released strategy never changes its play. */
export const STRATEGIES: readonly Strategy[] = [random, methodical];
