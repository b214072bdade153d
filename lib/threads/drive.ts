import { Simulation, type Sink } from "../engine/simulation.ts";
import type { State } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { closing } from "./closing.ts";
import { ActorWorkers } from "./actor_workers.ts";

/** Who follows a run. */
export interface Audience {
  /** Hears every event. */
  readonly sink?: Sink;
  /** Sees the world after the setup and after every tick. */
  onTick?(state: State, isOver: boolean): void;
}

/** How to play a run. */
export interface DriveOptions extends Audience {
  readonly seed: number;
  /** `lockstep` has the actors choose in workers, `none` on this thread. The results are equal. */
  readonly threads: "lockstep" | "none";
  /** The URLs of the plug-ins that workers must load. */
  readonly plugins?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Plays one seed to its end, and returns the finished simulation. */
export async function drive(match: Match, options: DriveOptions): Promise<Simulation> {
  const { seed, threads, plugins, sink, onTick, signal } = options;
  signal?.throwIfAborted();
  const workers = threads === "lockstep" ? new ActorWorkers(match, plugins) : undefined;
  using _workers = closing(workers, signal);
  const poller = new AbortPoller(signal);
  const simulation = new Simulation(match, seed, { sink });
  onTick?.(simulation.state, simulation.isOver);
  while (!simulation.isOver) {
    simulation.apply(
      workers === undefined ? simulation.choose() : await workers.choose(simulation),
    );
    onTick?.(simulation.state, simulation.isOver);
    if (poller.isDue) await poller.pause();
  }
  return simulation;
}
