import { FREE_WORKER, type ThreadsRequest } from "../../../workers/free.ts";
import { WorkError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { MAX_WORKERS } from "../actor_workers.ts";
import type { Machine } from "../../threads/machine.ts";
import { Remote } from "../remote.ts";
import { SharedCells } from "./shared_cells.ts";
import type { Scheduler } from "../../threads/schedule.ts";
import { initialMemory } from "../../threads/step.ts";
import { loadProgram } from "../../threads/threaded_game.ts";

const POLL_MS = 2;
const MAX_SILENT_POLLS = 30_000;

/**
 * The system's threads, as a scheduler. Workers run the program on shared memory, and the main
 * thread follows them with the same steps in the same order. Close it when the run is over.
 */
export class FreeThreads implements Scheduler {
  readonly #remotes: Remote<ThreadsRequest | "start", void>[] = [];
  #cells?: SharedCells;

  /** Starts the threads of a match, whose conditions name the locks. */
  async start(
    match: Match,
    { seed, plugins = [] }: { seed: number; plugins?: readonly string[] },
  ): Promise<void> {
    const { game: { name: game }, rules, conditions } = match;
    const program = await loadProgram(match, seed);
    const everyone = [...program.threads.keys()];
    const workers = Math.min(everyone.length, MAX_WORKERS);
    const { buffers } = this.#cells = SharedCells.from(initialMemory(program));
    await Promise.all(
      everyone.slice(0, workers).map((index) => {
        const threads = everyone.filter((thread) => thread % workers === index);
        return (this.#remotes[index] = new Remote(FREE_WORKER, `Worker ${index + 1} of ${game}`))
          .ask({ plugins, game, rules, conditions, seed, threads, workers, buffers });
      }),
    );
    // No answer is awaited: where a worker's code throws, so does the main thread's.
    for (const remote of this.#remotes) remote.ask("start");
  }

  /** The thread that took the next step. It blocks until one has. */
  pickThread(machine: Machine): number {
    const cells = this.#cells!;
    let thread = cells.readRecord();
    for (let polls = 0; thread === undefined && polls < MAX_SILENT_POLLS; polls++) {
      cells.pause(POLL_MS);
      thread = cells.readRecord();
    }
    if (thread !== undefined && machine.canStep(thread)) return thread;
    throw new WorkError(
      "The workers have stopped taking the steps that their program has. One has died, or a " +
        "plug-in answers differently from one time to the next.",
    );
  }

  /** The way that its next choice went. */
  pickWay(ways: number): number {
    return Math.min(this.#cells!.readRecord() ?? 0, ways - 1);
  }

  /** Wakes and ends every worker. A `start` that is under way fails with `reason`. */
  close(reason?: unknown): void {
    this.#cells?.halt();
    for (const remote of this.#remotes) remote.close(reason);
  }
}
