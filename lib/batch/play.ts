// Tasks go to the threads of the pool, and come back in order as pieces. `task.ts` defines both.
import { setImmediate } from "node:timers/promises";
import { canStartWorkers, requireWorkers } from "../io/permissions.ts";
import { unlessAborted } from "../io/unless_aborted.ts";
import type { Plugins } from "../plugins/load.ts";
import type { NamedRun } from "../plugins/self_check.ts";
import { twinOf } from "../plugins/twin.ts";
import { closing } from "../drivers/closing.ts";
import { LastRuns } from "./last_runs.ts";
import { PooledThread } from "./pool/pooled_thread.ts";
import { type PlayingThread, Schedule } from "./pool/schedule.ts";
import type { Job, PlayedPiece, Result, Task } from "../experiments/task.ts";
import { TaskPlayer } from "./pool/task_player.ts";

// How much of each worker's results may wait for an earlier piece or for a slow reader.
const WAITING_BYTES = 2 ** 22;

/** A thread that can also check runs that have been played. */
interface CheckingThread extends PlayingThread {
  check(runs: readonly NamedRun[]): Promise<void>;
}

/** Who plays. */
export interface PlayOptions {
  readonly plugins: Plugins;
  /** With none, the calling thread plays. */
  readonly workers: number;
  readonly signal?: AbortSignal;
  /** Whether to play no run again, for runs that are no part of any result. */
  readonly isUnchecked?: boolean;
}

/**
 * How many workers `jobs` comes to. It is none for work that `isLocal` to this thread, and where
 * Deno lets none start and none is asked for outright.
 */
export function workersFor(jobs: number | undefined, { isLocal = false } = {}): number {
  if (isLocal) return 0;
  if (jobs !== undefined && jobs > 1) requireWorkers((names) => names.option("jobs", jobs));
  return canStartWorkers() ? jobs ?? navigator.hardwareConcurrency : 0;
}

/**
 * Plays tasks, and yields each with the measures of its runs, in order. A large task comes in
 * several parts, which are cut by the clock.
 */
export async function* playTasks<T extends Task>(
  tasks: Iterable<T>,
  { job, ...options }: PlayOptions & { job: Job },
): AsyncGenerator<Result<T>> {
  for await (const piece of playPieces(tasks, { ...options, job: { ...job, hasColumns: true } })) {
    yield* piece.results;
  }
}

/** Plays tasks, and yields their pieces in order. A fault is thrown after the runs before it. */
export async function* playPieces<T extends Task>(
  tasks: Iterable<T>,
  options: PlayOptions & { job: Job },
): AsyncGenerator<PlayedPiece<T>> {
  const { plugins, workers, signal } = options;
  signal?.throwIfAborted();
  const hasPlugins = plugins.hasDefinitions || plugins.urls.length > 0;
  const isChecked = hasPlugins && !options.isUnchecked;
  const job = isChecked ? { ...options.job, hasColumns: true, isChecked } : options.job;
  const last = isChecked ? new LastRuns(job, plugins) : undefined;

  const pooled = Array.from(
    { length: workers },
    (_, i) => new PooledThread(job, { ...plugins, checksLast: isChecked && i === 0 }),
  );
  const threads = workers > 0 ? pooled : [await thisThread(job, options)];
  const spare = new PooledThread(job, plugins);
  const schedule = new Schedule(tasks, { threads, spare, roomBytes: workers * WAITING_BYTES });
  const close = (): void => [schedule, spare, ...pooled].forEach((part) => part.close());
  using _closing = closing({ close }, signal);

  while (true) {
    const piece = await keepingAlive(unlessAborted(schedule.take(), signal));
    if (piece === undefined) break;
    await last?.add(piece);
    yield piece;
    signal?.throwIfAborted();
    if (piece.fault !== undefined) throw piece.fault.error;
  }
  const due = last?.takeDue() ?? [];
  // The first thread has played the first piece. If it is a worker, this one still hears signals.
  if (due.length > 0) await keepingAlive(unlessAborted(threads[0].check(due), signal));
}

async function thisThread(job: Job, { plugins, signal }: PlayOptions): Promise<CheckingThread> {
  const { catalog } = plugins;
  const twin = job.isChecked ? await twinOf(plugins, "sample") : undefined;
  const fresh = job.isChecked ? await twinOf(plugins, "fresh") : catalog;
  const player = await TaskPlayer.load(job, { catalog, twin });
  return {
    // Signal handlers and timers get their turn before each piece.
    play: (request) => setImmediate().then(() => player.play(request)),
    async check(runs) {
      const { checkRun } = await import("../plugins/self_check.ts");
      for (const run of runs) await checkRun(run, { own: catalog, twin: fresh, signal });
    },
  };
}

// The process lives while a piece is awaited, and may end once its consumer has lost interest.
async function keepingAlive<T>(work: Promise<T>): Promise<T> {
  const timer = setInterval(() => {}, 2 ** 30);
  return await work.finally(() => clearInterval(timer));
}
