// The ways in which the self-check plays a seed again, and what it keeps of each.
import type { Measures, Sink, State } from "../engine/data.ts";
import { locate, messageOf } from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import { findUnplain, weightOf } from "../engine/plain_data.ts";
import { Simulation } from "../engine/simulation.ts";
import { AbortPoller } from "../io/abort_poller.ts";

// Copying a state costs more than most ticks. So the ticks between two copies grow with the state's
// weight, and with the length of the run.
const WEIGHT_A_TICK = 200, GROWTH = 1 / 32;

const SILENT = new Proxy(console, { get: () => (): void => {} });

/** What came of one play of a seed. */
export class Trace {
  /** A hash of each tick's events, if anybody listened. */
  readonly events: number[] = [];
  /** A hash of each tick's measures, if they were taken. */
  readonly ticks: number[] = [];
  /** The measures at the end, with the last tick as `tick`. */
  measures?: Partial<Measures>;
  /** What ended it before that. */
  failure?: { readonly message: string; readonly tick: number };
  /** The first part of the state that a copy could not keep. */
  unplain?: string;

  /** Hears the run's events. */
  readonly sink: Sink = (event, tick) => {
    while (this.events.length <= tick) this.events.push(0);
    this.events[tick] = hash(JSON.stringify(event), this.events[tick]);
  };

  /** Takes the end of the run. */
  finish(simulation: Simulation): this {
    this.measures = { ...simulation.measure(), tick: simulation.state.tick };
    return this;
  }
}

/** A way to play, which must not show in any result. */
export interface Way {
  /** Whether anybody listens to the events. */
  readonly isHeard: boolean;
  /** Whether the state is saved and restored, and actors choose from a copy, the last one first. */
  readonly isCopied?: boolean;
}

/** Plays a seed, and takes its measures at every tick. What the plug-in prints is dropped. */
export async function traceOf(
  match: Match,
  { seed, way, signal }: { seed: number; way: Way; signal?: AbortSignal },
): Promise<Trace> {
  const trace = new Trace(), poller = new AbortPoller(signal);
  const ticks = playTicks(match, { seed, way, trace });
  while (trace.measures === undefined && trace.failure === undefined) {
    if (poller.isDue) await poller.pause();
    const loud = globalThis.console;
    globalThis.console = SILENT;
    try {
      while (!ticks.next().done && !poller.isDue);
    } catch (error) {
      trace.failure = { message: messageOf(error), tick: trace.ticks.length };
    } finally {
      globalThis.console = loud;
    }
  }
  return trace;
}

function* playTicks(
  match: Match,
  { seed, way, trace }: { seed: number; way: Way; trace: Trace },
): Generator<void> {
  const simulation = new Simulation(match, seed, { sink: way.isHeard ? trace.sink : undefined });
  trace.ticks.push(hashMeasures(simulation));
  for (let copyAt = way.isCopied ? 0 : Infinity; !simulation.isOver; yield) {
    const { state } = simulation;
    if (state.tick < copyAt) simulation.step();
    else {
      copyAt += Math.ceil(Math.max(weightOf(state) / WEIGHT_A_TICK, state.tick * GROWTH, 1));
      trace.unplain ??= findUnplain(state, "state");
      simulation.state = structuredClone(state);
      match.isOver(simulation.state);
      simulation.apply(
        chooseBackwards(simulation, match.actors > 0 ? structuredClone(state) : state),
      );
    }
    trace.ticks.push(hashMeasures(simulation));
  }
  trace.finish(simulation);
}

function chooseBackwards({ match, seed, streams }: Simulation, state: State): unknown[] {
  const choices: unknown[] = streams.map(() => null);
  const playing = [...streams.keys()].filter((actor) => match.isInPlay(state, actor));
  try {
    const view = match.game.viewFor?.(state, playing) ?? state;
    for (const actor of playing.reverse()) {
      choices[actor] = match.choose(view, actor, streams[actor]);
    }
  } catch (error) {
    throw locate(error, { seed, tick: state.tick + 1 });
  }
  return choices;
}

// A game that is only ever measured at its end need not have legal measures before it.
function hashMeasures({ match, state }: Simulation): number {
  try {
    return hash(JSON.stringify(match.measure(state)), 0);
  } catch {
    return 0;
  }
}

// FNV-1a, carried on from an earlier hash.
function hash(text: string, sofar: number): number {
  for (let i = 0; i < text.length; i++) sofar = Math.imul(sofar ^ text.charCodeAt(i), 0x01000193);
  return sofar;
}
