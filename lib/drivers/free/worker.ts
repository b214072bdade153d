import type { Random } from "../../engine/stream.ts";
import { PlainCells } from "../../threads/machine.ts";
import type { Step, StepProgram } from "../../threads/step.ts";
import { type SharedCells, WAIT_MS } from "./shared_cells.ts";

const PAUSE_MS = 1;

// Enough to give up the processor.
const YIELD_MS = 0.02;

/** A worker's part in a free run. */
export interface WorkerPart {
  readonly cells: SharedCells;
  /** The positions of its threads. */
  readonly threads: readonly number[];
  /** What their choices are drawn from. */
  readonly random: Random;
  /**
   * Where it pauses, so that others get in between: after each turn, also at the worst moments of
   * one, so that wrong locks soon show, or briefly after every step.
   */
  readonly pauses: "turns" | "worst moments" | "steps";
}

/** One of a worker's threads. */
interface Running {
  readonly thread: number;
  step: Step;
  locksHeld: number;
}

/** Runs some of a program's threads on this one of the system's, until they end or are halted. */
export function runThreads(program: StepProgram, part: WorkerPart): void {
  const { cells, cells: { buffers: { memory } }, pauses } = part;
  let running = part.threads.map((thread): Running => (
    { thread, step: program.start(thread, new PlainCells(memory)).next, locksHeld: 0 }
  ));
  while (!cells.isHalted) {
    running = running.filter(({ step }) => step.kind !== "end");
    if (running.length === 0) return;
    const { cell } = running[0].step;
    const seen = Atomics.load(memory, cell);
    const gains = running.map((own) => goOn(own, part));
    // Without the pause, one worker would finish its game before the others stirred.
    if (gains.includes("turn")) cells.pause(pauses === "steps" ? YIELD_MS : PAUSE_MS);
    else if (!gains.includes("steps")) {
      // Only a game's lone thread is sure to wait for that very cell.
      const lengthMs = running.length > 1 || pauses === "steps" ? PAUSE_MS : WAIT_MS;
      cells.waitForChange(cell, { seen, lengthMs });
    }
  }
}

/** Takes a thread's steps until its turn ends or it must wait, and tells how far it got. */
function goOn(own: Running, { cells, random, pauses }: WorkerPart): "turn" | "steps" | "nowhere" {
  const taking = { thread: own.thread, choose: (ways: number): number => random.draw(ways) };
  for (let gain: "steps" | "nowhere" = "nowhere";; gain = "steps") {
    const { kind } = own.step;
    const result = cells.take(own.step, taking);
    if (result === undefined) return gain;
    own.locksHeld += kind === "lock" ? 1 : kind === "unlock" ? -1 : 0;
    own.step = result.next;
    // A user's thread may never end its turn, and must let this worker's others go on.
    if (own.step.isFirstOfTurn || pauses === "steps") return "turn";
    if (pauses === "worst moments" && isWorstMoment(own)) cells.pause(PAUSE_MS);
  }
}

/** Between a first lock and a second, or between a read and its write with no lock held. */
function isWorstMoment({ step, locksHeld }: Running): boolean {
  return step.kind === "lock" ? locksHeld === 1 : step.isUpdate === true && locksHeld === 0;
}
