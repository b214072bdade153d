import type { Sink, State } from "../engine/data.ts";
import type { Match } from "../engine/match.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { Plugins } from "./load.ts";
import { checkRun } from "./self_check.ts";
import { firstFault, StateCheck } from "./state_check.ts";
import { Trace } from "./trace.ts";
import { twinOf } from "./twin.ts";

/** Who follows a run. */
interface Followers {
  readonly sink?: Sink;
  onTick?(state: State, isOver: boolean): void;
}

/** A run that is played by itself. */
export interface FollowOptions extends Followers {
  readonly seed: number;
  readonly plugins: Plugins;
  readonly signal?: AbortSignal;
  /** Whether to play it again only once, as it was played. */
  readonly isQuick?: boolean;
  /** Plays it for these followers. */
  play(followers: Followers): Promise<Simulation>;
}

/** Has a run played with its state inspected at every tick, and then plays it again. */
export async function followChecked(match: Match, options: FollowOptions): Promise<Simulation> {
  const { seed, plugins, signal, isQuick } = options;
  const twin = await twinOf(plugins, "fresh");
  const trace = new Trace();
  const states = new StateCheck(match, { seed });
  const onTick = (state: State, isOver: boolean): void => {
    states.see(state, isOver);
    options.onTick?.(state, isOver);
  };
  const simulation = await options.play({ sink: trace.hearing(options.sink), onTick })
    .catch((fault) => Promise.reject(firstFault(fault, { match, seed })));
  const { game: { name: game }, rules, conditions } = match;
  const measures = { ...simulation.measure(), tick: simulation.state.tick };
  const run = { game, rules, conditions, seed, measures, isHeard: true, trace };
  await checkRun(run, { own: plugins.catalog, twin, signal, isQuick });
  return simulation;
}
