import { FREE_WORKER } from "../../../workers/free.ts";
import { MAX_WORKERS } from "../actor_workers.ts";
import { Remote, type WorkerModule } from "../remote.ts";
import type { Briefing, Stint, Turn } from "./player.ts";
import { Semaphores, type Waiter } from "./semaphores.ts";

// Long enough for most haunts to end within one stint, short enough to follow a long one.
const STINT_MS = 250;
const WATCHDOG_MS = 20;

/** What the workers did in one stint. */
export interface Round {
  /** Every turn, in tick order. */
  readonly turns: readonly Turn[];
  /** The actors who wait for each other, if that is how the stint ended. */
  readonly deadlock?: readonly Waiter[];
}

/**
 * The workers of a free run. They play in stints and hand in their turns after each, which bounds
 * the rows in flight and gives moments when no turn is under way. Close it when the play is over.
 */
export class FreeCrew {
  readonly #remotes: Remote<Briefing | Stint, Turn[]>[] = [];
  readonly #briefed: Promise<Turn[]>[] = [];
  readonly #semaphores: Semaphores;
  readonly #gate: Int32Array;

  constructor(briefing: Briefing, module: WorkerModule = FREE_WORKER) {
    const count = Math.min(briefing.actors.length, MAX_WORKERS);
    this.#semaphores = new Semaphores(briefing.memory.semaphores);
    this.#gate = briefing.memory.gate;
    for (let index = 0; index < count; index++) {
      const remote = new Remote<Briefing | Stint, Turn[]>(module, `Worker ${index + 1} of haunt`);
      const actors = briefing.actors.filter((actor) => actor % count === index);
      this.#remotes.push(remote);
      this.#briefed.push(remote.ask({ ...briefing, actors }));
    }
  }

  /** Lets every worker play for a stint, under a watchdog. */
  async play(): Promise<Round> {
    await Promise.all(this.#briefed);
    let deadlock: Waiter[] | undefined;
    const watchdog = setInterval(() => {
      deadlock ??= this.#semaphores.findDeadlock();
      if (deadlock !== undefined) this.#semaphores.halt();
    }, WATCHDOG_MS);
    try {
      Atomics.store(this.#gate, 0, 0);
      const stint = { workers: this.#remotes.length, lengthMs: STINT_MS };
      const played = await Promise.all(this.#remotes.map((remote) => remote.ask(stint)));
      return { turns: played.flat().sort((a, b) => a.tick - b.tick), deadlock };
    } finally {
      clearInterval(watchdog);
    }
  }

  /** Wakes and ends every worker. A `play` that is under way fails with `reason`. */
  close(reason?: unknown): void {
    this.#semaphores.halt();
    for (const remote of this.#remotes) remote.close(reason);
  }
}
