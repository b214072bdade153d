import type { PlayerKind } from "../../engine/players.ts";
import { deepFreeze } from "../../engine/plain_data.ts";
import { refusingUnknown } from "../../engine/slips.ts";
import { quote } from "../../engine/text.ts";
import { EVIDENCE } from "./plain/evidence.ts";
import { LiveHunterView, type TeamKnowledge } from "./plain/hunter_view.ts";
import { STRATEGIES } from "./plain/strategies.ts";
import type { HunterView } from "./plain/strategy.ts";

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

// A variant's view is of a class of its own.
function doorCount(view: HunterView): number {
  return view instanceof LiveHunterView ? LiveHunterView.doorCount(view) : view.doors.length;
}

/** The same knowledge, which a plug-in's strategy can neither change nor misspell a rule of. */
export function guardKnowledge({ rules, house, ghostTypes, plan }: TeamKnowledge): TeamKnowledge {
  const frozen = deepFreeze({ rules: refusingUnknown(rules, { noun: "rule" }), house, ghostTypes });
  return { ...frozen, plan };
}
