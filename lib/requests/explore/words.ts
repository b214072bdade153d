// What is said of an exploration: its verdict, what it covered, and what it did not.
import type { Match } from "../../engine/match.ts";
import type { Names } from "../../engine/names.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import type { GameThreads } from "../../engine/thread_program.ts";
import type { Exploration, FaultFound, FoundSafe, Unfinished } from "../../threads/explore.ts";
import { crowdingRules } from "../../threads/luck.ts";
import type { Finding } from "./finding.ts";

/** What was explored, and for whom. */
interface Subject {
  readonly match: Match;
  readonly seed: number;
  /** A game's threads. A user's program has none of these. */
  readonly threads?: GameThreads;
  /** The `turns` that were asked for. */
  readonly maxTurns?: number;
  /** Whether starvation was looked for. */
  readonly starvation?: boolean;
  readonly names: Names;
}

type Told = Pick<Finding, "sentence" | "notes">;

/** What each fault is called in a sentence. */
export const FAULT_NOUNS: Readonly<Record<FaultFound["verdict"], string>> = {
  race: "a race",
  failed: "a failure",
  deadlock: "a deadlock",
  starved: "starvation",
};

const FOLDED_LOOPS =
  "That assumes that a thread which comes round a loop keeps nothing of the round " +
  "in its local variables. Over a thousand plays with extra rounds showed nothing kept.";

/** An exploration in words. */
export function tell(result: Exploration, subject: Subject): Told {
  if (result.verdict === "safe") return tellSafe(result, subject);
  return result.verdict === "unfinished" ? tellUnfinished(result, subject) : tellFault(result);
}

function tellFault({ verdict, states, steps, isShortest, turns, starving }: FaultFound): Told {
  const searched = `(${counted(states, "state")} searched)`;
  if (starving !== undefined) {
    const loop = counted(steps - starving.loopStart, "step");
    return {
      sentence: `Starvation after ${counted(starving.loopStart, "step")}, in a loop of ${loop}.`,
      notes: [`There is no failure and no deadlock ${searched}.`],
    };
  }
  const claim = isShortest
    ? `No fault takes fewer ${searched}.`
    : turns === undefined
    ? `There may be a shorter way to a fault: the search for one met its limit.`
    : `No fault ${withinTurns(turns)} takes fewer ${searched}. With more turns, one may.`;
  const noun = capitalised(FAULT_NOUNS[verdict]);
  return { sentence: `${noun} after ${counted(steps, "step")}.`, notes: [claim] };
}

function tellSafe(result: FoundSafe, subject: Subject): Told {
  const { states, steps, turns } = result;
  const { threads, starvation } = subject;
  const whole = threads === undefined ? "" : " to the end of the game";
  const [extent, reach] = turns === undefined
    ? [whole, ""]
    : [` ${withinTurns(turns)}`, " that far"];
  const untried = ["other rules"];
  if (threads !== undefined) untried.unshift("other seeds");
  if (turns !== undefined) untried.unshift("later turns");
  const absent = starvation ? [...faultsOf(subject), "starvation"] : faultsOf(subject);
  return {
    sentence: `Safe${extent}: ${listed(absent.map((fault) => `no ${fault}`))}.`,
    notes: [
      `Every interleaving of ${nameOf(subject)}, was covered${reach}: ` +
      `${counted(states, "distinct state")}, up to ${counted(steps, "step")} deep. ` +
      `${capitalised(listed(untried))} were not.`,
      ...threads === undefined
        ? notesOnProgram(result, subject)
        : notesOnLocks(result, { ...subject, threads }),
    ],
  };
}

function notesOnProgram(result: FoundSafe, { match, starvation, names }: Subject): string[] {
  const { steps, turns, hasFoldedLoops, isEndless } = result;
  const notes: string[] = [];
  if (steps === 0) notes.push("No thread uses shared, so there was nothing to interleave.");
  if (hasFoldedLoops) notes.push(FOLDED_LOOPS);
  if (isEndless && match.game.program!.atEnd !== undefined) {
    notes.push("No interleaving comes to an end, so atEnd() was never checked.");
  }
  if ((isEndless || hasFoldedLoops) && turns === undefined && !starvation) {
    notes.push(`A thread that never gets on is looked for only with ${names.of("starvation")}.`);
  }
  return notes;
}

function notesOnLocks(
  { turns }: FoundSafe,
  { match: { rules, conditions }, threads, names }: Subject & { threads: GameThreads },
): string[] {
  if (conditions.locks === threads.lockKinds[0]) return [];
  const moreTurns = turns === undefined ? "" : `more ${names.of("turns")}, or `;
  const change = crowdingRules(threads, { rules, names }) || `another ${names.of("seed")}`;
  return [`In other cases these locks go wrong: try ${moreTurns}${change}.`];
}

function tellUnfinished(result: Unfinished, subject: Subject): Told {
  const { states, filledBytes, isOtherwiseSafe } = result;
  const { threads, names } = subject;
  const what = threads === undefined ? "program" : "game";
  const limit = filledBytes === undefined
    ? counted(states, "state")
    : `about ${grouped(Math.round(filledBytes / 1e6))} MB, which ` +
      `${counted(states, "state")} of this ${what} fill`;
  const faults = listed(faultsOf(subject), "or");
  const covered = isOtherwiseSafe
    ? `there is no ${faults}, but it is not known whether a thread can starve.`
    : tellCovered(result, subject);
  const notes = [
    `In ${nameOf(subject)}, ${covered} To search further, give a smaller ${what} or more ` +
    `${names.of("maxStates")}.`,
  ];
  if (threads === undefined) {
    notes.push(
      "A search ends only if the shared values are bounded. It must also tell apart all that a " +
        "thread has read since run() began, so repeats takes far fewer states than a loop in run().",
    );
  }
  return { sentence: `Unfinished: the search stopped at its limit of ${limit}.`, notes };
}

function tellCovered({ steps, turns }: Unfinished, subject: Subject): string {
  const { maxTurns, names } = subject;
  const bound = maxTurns === undefined ? "" : ` ${withinTurns(maxTurns)}`;
  const anyLength = turns === 0 ? "" : `, and there is none of any length ${withinTurns(turns)}`;
  const remedy = turns === 0
    ? ""
    : ` For a verdict on that much alone, give ${names.option("turns", turns)}.`;
  return `no ${listed(faultsOf(subject), "or")}${bound} takes ${counted(steps, "step")} or ` +
    `fewer${anyLength}. Beyond that there may be one.${remedy}`;
}

function faultsOf({ threads }: Subject): string[] {
  return [threads === undefined ? "failure" : "race", "deadlock"];
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

function withinTurns(turns: number): string {
  return `within ${counted(turns, "turn")} for each thread`;
}

function nameOf({ match: { game, conditions }, seed, threads, names }: Subject): string {
  if (threads === undefined) return `${game.name}, under these rules`;
  const locks = names.option("locks", conditions.locks as string);
  return `${game.name} with ${locks}, for seed ${seed} and these rules`;
}
