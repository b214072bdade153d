// What is said of threads that could have gone wrong, and did not.
import type { Match } from "../engine/match.ts";
import type { Names, Words } from "../engine/names.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { counted } from "../engine/text.ts";
import type { GameThreads } from "../engine/thread_program.ts";
import type { ThreadRun } from "./thread_run.ts";
import { loadThreads } from "./threaded_game.ts";

/** The rules that would make wrong locks go wrong sooner, or `""` if these have them all. */
export function crowdingRules(
  { crowdedRules }: GameThreads,
  { rules, names }: { rules: Rules; names: Names },
): string {
  const lacking = Object.entries(crowdedRules).filter(([key, value]) => rules[key] !== value);
  return lacking.length === 0 ? "" : names.rules(Object.fromEntries(lacking));
}

/** What must be said of a run without a fault, where another may have one. */
export async function luckOf(
  { game, rules, conditions }: Match,
  run: ThreadRun,
): Promise<Words | undefined> {
  if (game.program !== undefined) {
    const extent = run.status === "running"
      ? `its first ${counted(run.world.tick, "step")}`
      : "this run";
    return `No failure and no deadlock in ${extent}. Another order of steps may have one: ` +
      "explore tries them all.";
  }
  const offer = await loadThreads(game);
  if (conditions.locks === offer.lockKinds[0]) return undefined;
  const what = conditions.locks === "none" ? "The race broke nothing" : "There was no deadlock";
  const retry = conditions.threads === "free" ? "run it again" : "try another seed";
  return (names) => {
    const crowding = crowdingRules(offer, { rules, names });
    return `${what} this time. That was luck: ${retry}${crowding && `, or with ${crowding}`}.`;
  };
}
