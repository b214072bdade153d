import type { Sink, State } from "../engine/data.ts";
import { type Match, pluginLabelsOf } from "../engine/match.ts";
import { Simulation } from "../engine/simulation.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { canStartWorkers } from "../io/permissions.ts";
import type { Plugins } from "../plugins/load.ts";
import { withStandIns } from "../plugins/seal.ts";
import { closing } from "./closing.ts";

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
  /**
   * `lockstep` has the actors choose in workers, `none` on this thread. The results are equal.
   * The default is workers, but for a plug-in's game: it may have any number of actors and any size
   * of state, and a copy of that for each worker and tick can cost fifty times what its play does.
   */
  readonly threads?: "lockstep" | "none";
  /** The plug-ins that the match was made with. */
  readonly plugins?: Plugins;
  readonly signal?: AbortSignal;
}

/** Plays one seed to its end, and returns the finished simulation. */
export async function drive(match: Match, options: DriveOptions): Promise<Simulation> {
  const { seed, plugins, sink, onTick, signal } = options;
  const urls = plugins?.urls ?? [];
  const suitsWorkers = match.game.label === undefined && (urls.length === 0 || canStartWorkers());
  const { threads = suitsWorkers ? "lockstep" : "none" } = options;
  const driver = threads === "lockstep" ? await import("./actor_workers.ts") : undefined;
  signal?.throwIfAborted();
  const workers = driver && new driver.ActorWorkers(match, urls);
  using _workers = closing(workers, signal);
  const poller = new AbortPoller(signal);
  const simulation = new Simulation(match, seed, { sink });
  onTick?.(simulation.state, simulation.isOver);
  const tick = (choices: readonly unknown[]): void => {
    simulation.apply(choices);
    onTick?.(simulation.state, simulation.isOver);
  };
  const playUntilDue = (): void => {
    do tick(simulation.choose()); while (!simulation.isOver && !poller.isDue);
  };
  while (!simulation.isOver) {
    if (workers !== undefined) tick(await workers.choose(simulation));
    // Putting the stand-ins in place for each call would cost more than a small model's tick.
    else if (plugins?.hasDefinitions || urls.length > 0) withStandIns(playUntilDue);
    else playUntilDue();
    if (poller.isDue) await poller.pause();
  }
  return simulation;
}

/**
 * Plays as `drive` does. A run that uses a plug-in has its state inspected at every tick, and is
 * then played again, and must be the same.
 */
export async function driveChecked(
  match: Match,
  options: DriveOptions & { readonly plugins: Plugins; readonly isQuick?: boolean },
): Promise<Simulation> {
  if (pluginLabelsOf(match.game, match.rules).length === 0) return await drive(match, options);
  const { followChecked } = await import("../plugins/follow_checked.ts");
  return await followChecked(match, {
    ...options,
    play: (audience) => drive(match, { ...options, ...audience }),
  });
}
