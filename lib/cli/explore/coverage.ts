// What explore prints when it has found no fault: what it covered, and what it did not.
import type { Match } from "../../engine/match.ts";
import { counted, grouped, wrapped } from "../../engine/text.ts";
import type { GameThreads } from "../../engine/thread_program.ts";
import type { FoundSafe, Unfinished } from "../../threads/explore.ts";
import { crowdingFlags } from "../thread_flags.ts";

/** The width at which sentences are wrapped. */
export const LINE_WIDTH = 80;

/** What was explored. */
interface Subject {
  readonly match: Match;
  readonly seed: number;
  readonly threads: GameThreads;
  /** The user's `--turns`. */
  readonly maxTurns?: number;
}

/** The lines that tell of an exploration with no fault. */
export function coverageLines(result: FoundSafe | Unfinished, subject: Subject): string[] {
  const paragraphs = result.verdict === "safe"
    ? describeSafe(result, subject)
    : describeUnfinished(result, subject);
  return paragraphs.flatMap((paragraph) => wrapped(paragraph.split(" "), LINE_WIDTH));
}

/** A bound on turns, as it qualifies a claim. */
export function withinTurns(turns: number): string {
  return `within ${counted(turns, "turn")} for each thread`;
}

function describeSafe({ states, steps, turns }: FoundSafe, subject: Subject): string[] {
  const [extent, tried, untried, remedy] = turns === undefined
    ? ["to the end of the game", "tried", "Other seeds", ""]
    : [withinTurns(turns), "tried that far", "Later turns, other seeds", "more --turns, or "];
  const paragraphs = [
    `Safe ${extent}: no race and no deadlock.`,
    `Every interleaving of ${nameOf(subject)}, was ${tried}: ` +
    `${counted(states, "distinct state")}, up to ${counted(steps, "step")} deep. ` +
    `${untried} and other rules were not.`,
  ];
  const { match, threads } = subject;
  if (match.conditions.locks === threads.lockKinds[0]) return paragraphs;
  const change = crowdingFlags(threads, match.rules) || "another --seed";
  return [...paragraphs, `In other cases these locks go wrong: try ${remedy}${change}.`];
}

function describeUnfinished(result: Unfinished, subject: Subject): string[] {
  const { states, steps, turns, filledBytes } = result;
  const { maxTurns } = subject;
  const limit = filledBytes === undefined
    ? counted(states, "state")
    : `about ${grouped(Math.round(filledBytes / 1e6))} MB, which ` +
      `${counted(states, "state")} of this game fill`;
  const bound = maxTurns === undefined ? "" : ` ${withinTurns(maxTurns)}`;
  const anyLength = turns === 0 ? "" : `, and there is none of any length ${withinTurns(turns)}`;
  const remedy = turns === 0 ? "" : ` For a verdict on that much alone, give --turns ${turns}.`;
  return [
    `Unfinished: the search stopped at its limit of ${limit}.`,
    `In ${nameOf(subject)}, no race or deadlock${bound} takes ${counted(steps, "step")} or ` +
    `fewer${anyLength}. Beyond that there may be one.${remedy} To search further, give a ` +
    "smaller game or more --max-states.",
  ];
}

function nameOf({ match: { game, conditions }, seed }: Subject): string {
  return `${game.name} with --locks ${conditions.locks}, for seed ${seed} and these rules`;
}
