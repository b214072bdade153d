// What is said of an exploration: its verdict, what it covered, and what it did not.
import type { Match } from "../../engine/match.ts";
import type { Names } from "../../engine/names.ts";
import { counted, grouped } from "../../engine/text.ts";
import type { GameThreads } from "../../engine/thread_program.ts";
import type { Exploration, FaultFound, FoundSafe, Unfinished } from "../../threads/explore.ts";
import { crowdingRules } from "../run/threads.ts";
import type { Finding } from "./finding.ts";

/** What was explored, and for whom. */
interface Subject {
  readonly match: Match;
  readonly seed: number;
  readonly threads: GameThreads;
  /** The `turns` that were asked for. */
  readonly maxTurns?: number;
  readonly names: Names;
}

type Told = Pick<Finding, "sentence" | "notes">;

/** An exploration in words. */
export function tell(result: Exploration, subject: Subject): Told {
  if (result.verdict === "safe") return tellSafe(result, subject);
  return result.verdict === "unfinished" ? tellUnfinished(result, subject) : tellFault(result);
}

function tellFault({ verdict, states, steps, isShortest, turns }: FaultFound): Told {
  const searched = `(${counted(states, "state")} searched)`;
  const claim = isShortest
    ? `No fault takes fewer ${searched}.`
    : `No fault ${withinTurns(turns!)} takes fewer ${searched}. With more turns, one may.`;
  return { sentence: `A ${verdict} after ${counted(steps, "step")}.`, notes: [claim] };
}

function tellSafe({ states, steps, turns }: FoundSafe, subject: Subject): Told {
  const { match: { rules, conditions }, threads, names } = subject;
  const [extent, tried, untried, remedy] = turns === undefined
    ? ["to the end of the game", "tried", "Other seeds", ""]
    : [
      withinTurns(turns),
      "tried that far",
      "Later turns, other seeds",
      `more ${names.of("turns")}, or `,
    ];
  const notes = [
    `Every interleaving of ${nameOf(subject)}, was ${tried}: ` +
    `${counted(states, "distinct state")}, up to ${counted(steps, "step")} deep. ` +
    `${untried} and other rules were not.`,
  ];
  if (conditions.locks !== threads.lockKinds[0]) {
    const change = crowdingRules(threads, { rules, names }) || `another ${names.of("seed")}`;
    notes.push(`In other cases these locks go wrong: try ${remedy}${change}.`);
  }
  return { sentence: `Safe ${extent}: no race and no deadlock.`, notes };
}

function tellUnfinished({ states, steps, turns, filledBytes }: Unfinished, subject: Subject): Told {
  const { maxTurns, names } = subject;
  const limit = filledBytes === undefined
    ? counted(states, "state")
    : `about ${grouped(Math.round(filledBytes / 1e6))} MB, which ` +
      `${counted(states, "state")} of this game fill`;
  const bound = maxTurns === undefined ? "" : ` ${withinTurns(maxTurns)}`;
  const anyLength = turns === 0 ? "" : `, and there is none of any length ${withinTurns(turns)}`;
  const remedy = turns === 0
    ? ""
    : ` For a verdict on that much alone, give ${names.option("turns", turns)}.`;
  return {
    sentence: `Unfinished: the search stopped at its limit of ${limit}.`,
    notes: [
      `In ${nameOf(subject)}, no race or deadlock${bound} takes ${counted(steps, "step")} or ` +
      `fewer${anyLength}. Beyond that there may be one.${remedy} To search further, give a ` +
      `smaller game or more ${names.of("maxStates")}.`,
    ],
  };
}

function withinTurns(turns: number): string {
  return `within ${counted(turns, "turn")} for each thread`;
}

function nameOf({ match: { game, conditions }, seed, names }: Subject): string {
  const locks = names.option("locks", conditions.locks as string);
  return `${game.name} with ${locks}, for seed ${seed} and these rules`;
}
