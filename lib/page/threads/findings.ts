// Every race of a run, and its deadlock or failure, as a page tells of them.
import type { Sentence } from "../../engine/picture.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import { describeFailedRun } from "../../threads/faults.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import { describeFailure, describeWait, type TakenStep } from "../../threads/words.ts";

/** A race, as the step that shows it is told. */
export interface ShownRace {
  readonly sentence: Sentence;
  /** The numbers of the two steps that raced, if it has such. */
  readonly racers: readonly number[];
}

/** The race that a step has just shown, if any. A run itself keeps only its first few. */
export function raceAt(taken: TakenStep, run: ThreadRun): ShownRace | undefined {
  const { harm } = run.machine;
  if (harm?.verdict !== "race") return undefined;
  const racers = run.findRacers(harm, taken).map(({ number }) => number);
  const steps = racers.length === 0 ? "" : ` Steps ${listed(racers.map(grouped))} raced.`;
  return { sentence: ["error", harm.message + steps, true], racers };
}

/** The failure, or each wait of the deadlock, that a run has ended in. */
export function endingsOf({ machine, failure, deadlock = [] }: ThreadRun): Sentence[] {
  const waits = deadlock.map((thread) => `Deadlock: ${describeWait(machine, thread)}`);
  return (failure ? [describeFailure(failure)] : waits).map((words) => ["error", words, true]);
}

/** All that went wrong in a run, in short, or `""`. The marked sentences have the details. */
export function summarizeFaults(run: ThreadRun): string {
  const { raceCount, deadlock, failure, status } = run;
  const said: string[] = [];
  if (raceCount > 0) said.push(`${counted(raceCount, "race")} broke the game.`);
  if (status === "stuck") said.push("The game could never have ended, so it was stopped.");
  if (deadlock) said.push(`The run ends in a deadlock of ${counted(deadlock.length, "thread")}.`);
  if (failure) said.push(describeFailedRun(run));
  return said.join(" ");
}
