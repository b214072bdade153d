// What a run of threads says of its faults.
import { WorkError } from "../engine/errors.ts";
import { counted, grouped } from "../engine/text.ts";
import type { FoundRace, ThreadRun } from "./thread_run.ts";
import { citeStep, describeFailure, describeWait } from "./words.ts";

/** Free threads are deadlocked, so their game has no end. */
export class DeadlockError extends WorkError {
  readonly run: ThreadRun;

  /** `rightLocks` is the kind of locks that cannot deadlock. */
  constructor(run: ThreadRun, rightLocks: string) {
    super((names) =>
      `${describeDeadlock(run).join("\n")}\nNone of them can go on, so the log has no end. ` +
      `With ${names.option("locks", rightLocks)} no such cycle can form.`
    );
    this.run = run;
  }
}

/** A program's failure, and when it came, in a sentence or two. */
export function describeFailedRun({ failure, world }: ThreadRun): string {
  return `Failure after ${counted(world.tick, "step")}: ${describeFailure(failure!)}`;
}

/** The lines that tell of a run's deadlock: when, and who waits for what. */
export function describeDeadlock({ machine, world, deadlock = [] }: ThreadRun): string[] {
  const waits = deadlock.map((thread) => `  ${describeWait(machine, thread)}`);
  // The ticks of a user's program are its steps.
  const when = machine.program.variables ? counted(world.tick, "step") : `tick ${world.tick}`;
  return [`Deadlock after ${when}.`, ...waits];
}

/** The lines that tell of a race: the harm, and the two steps that did it. */
export function describeRace(
  { tick, message, steps }: FoundRace,
  { machine }: ThreadRun,
): string[] {
  return [
    `Tick ${tick}: ${message}`,
    ...steps.map((step) => `  ${citeStep(step, machine.program)}.`),
  ];
}

/** The lines that tell what a run's races broke, with the steps of the first. */
export function describeRaces(run: ThreadRun): string[] {
  const { races, raceCount, status } = run;
  const untold = raceCount - races.length;
  const lines = [
    ...races.flatMap((race, i) => describeRace(race, run).slice(0, i === 0 ? undefined : 1)),
    ...untold > 0 ? [`... and ${grouped(untold)} more.`] : [],
    ...status === "stuck" ? ["After that the game could never have ended, so it was stopped."] : [],
  ];
  return ["The threads raced, and broke the game.", ...lines.map((line) => `  ${line}`)];
}
