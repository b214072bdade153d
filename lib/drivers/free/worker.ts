import type { ThreadProgram } from "../../engine/thread_program.ts";
import { type SharedCells, WAIT_MS } from "./shared_cells.ts";
import { firstStep, type ThreadStep } from "../../threads/step.ts";

const PAUSE_MS = 1;

/** A worker's part in a free run. */
export interface WorkerPart {
  readonly cells: SharedCells;
  /** The positions of its threads. */
  readonly threads: readonly number[];
  /** Whether to pause at the worst moments, so that wrong locks soon show. */
  readonly isProvoking: boolean;
}

/** Runs some of a program's threads on this one of the system's, until they end or are halted. */
export function runThreads(program: ThreadProgram, part: WorkerPart): void {
  const { cells, isProvoking } = part;
  const peek = (cell: number): number => cells.peek(cell);
  let running = part.threads.map((thread) => (
    { thread, step: firstStep(program, { thread, peek }), locksHeld: 0 }
  ));
  while (!cells.isHalted) {
    running = running.filter(({ step }) => step.kind !== "end");
    if (running.length === 0) return;
    let hasStepped = false;
    let hasEndedTurn = false;
    for (const own of running) {
      // Each thread goes on until its turn ends or it must wait.
      for (let found; (found = cells.take(own.step, own.thread)) !== undefined;) {
        const { kind } = own.step;
        own.locksHeld += kind === "lock" ? 1 : kind === "unlock" ? -1 : 0;
        own.step = own.step.finding(found, peek).next(peek);
        hasStepped = true;
        hasEndedTurn ||= own.step.index === 0;
        if (own.step.index === 0) break;
        if (isProvoking && isWorstMoment(own.step, own.locksHeld)) cells.pause(PAUSE_MS);
      }
    }
    // Without the pause, one worker would finish its game before the others stirred.
    if (hasEndedTurn) cells.pause(PAUSE_MS);
    else if (!hasStepped) cells.waitFor(running[0].step, running.length > 1 ? PAUSE_MS : WAIT_MS);
  }
}

/** Between a first lock and a second, or between a read and its write with no lock held. */
function isWorstMoment({ kind, seen }: ThreadStep, locksHeld: number): boolean {
  return kind === "lock" ? locksHeld === 1 : seen !== undefined && locksHeld === 0;
}
