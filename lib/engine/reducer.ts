import { type Progress, Simulation, type Sink } from "./simulation.ts";
import { InputError } from "./errors.ts";
import type { EventData, Measures, State } from "./game.ts";
import type { Match } from "./match.ts";
import type { Rules } from "./rule_spec.ts";
import type { StreamState } from "./stream.ts";

/** A row of the event log, less its timestamp, which follows from the ticks. */
export interface GameEvent extends EventData {
  /** The game's name. */
  readonly game: string;
  /** The run's seed. */
  readonly seed: number;
  /** The tick in which it happened; 0 is the setup. */
  readonly tick: number;
}

/** A run at one tick. It is plain data: save it as JSON, and carry on elsewhere. */
export interface Run<M = Measures> {
  /** The game's name. */
  readonly game: string;
  /** The seed. */
  readonly seed: number;
  /** The rules, with the defaults filled in. */
  readonly rules: Readonly<Record<string, unknown>>;
  /** Whether the game has ended. */
  readonly isOver: boolean;
  /** The measures as they would be if the game ended here. */
  readonly measures: M;
  /** The world. Beyond `tick`, its shape is the game's own affair and may change. */
  readonly state: Readonly<State>;
  /** Each actor's random stream. */
  readonly streams: readonly (readonly number[])[];
}

/** What the actors chose for one tick. Plain data, and opaque: hand it to `reduce`. */
export interface Choices {
  /** The tick that they are for. */
  readonly tick: number;
  /** Each actor's choice. */
  readonly answers: readonly unknown[];
  /** Each actor's stream after choosing. */
  readonly streams: readonly (readonly number[])[];
}

/** A run, and the events that brought it here from the tick before. */
export interface Step<M = Measures> {
  /** The run. */
  readonly run: Run<M>;
  /** The events, in order. */
  readonly events: readonly GameEvent[];
}

/** The pure face of a match. No method changes its arguments. */
export class Reducer {
  readonly #match: Match;

  constructor(match: Match) {
    this.#match = match;
  }

  /** Sets a seed up. */
  start(seed: number): Step {
    const events: GameEvent[] = [];
    const sink = collectInto(events, { game: this.#match.game.name, seed });
    return { run: snapshot(new Simulation(this.#match, seed, { sink })), events };
  }

  /** Has every actor in play choose. */
  choose(run: Run): Choices {
    const simulation = this.#resume(run, run);
    return {
      tick: run.state.tick + 1,
      answers: simulation.choose(),
      streams: savedStreams(simulation),
    };
  }

  /** Plays one tick. */
  reduce(run: Run, choices: Choices): Step {
    if (choices.tick !== run.state.tick + 1) {
      throw new InputError(
        `The run needs the choices for tick ${run.state.tick + 1}, not for tick ${choices.tick}.`,
      );
    }
    const events: GameEvent[] = [];
    const from = { state: structuredClone(run.state), streams: choices.streams };
    const simulation = this.#resume(run, from, collectInto(events, run));
    simulation.apply(choices.answers);
    return { run: snapshot(simulation), events };
  }

  #resume(run: Run, from: Progress, sink?: Sink): Simulation {
    if (run.isOver) throw new InputError(`The run ended at tick ${run.state.tick}.`);
    return new Simulation(this.#match, run.seed, { from, sink });
  }
}

/** A sink that keeps a run's events in an array, without the cells that do not apply. */
export function collectInto(events: GameEvent[], run: { game: string; seed: number }): Sink {
  return (event, tick) => {
    const cells = Object.entries(event).filter(([, cell]) => cell !== undefined);
    const { game, seed } = run;
    events.push({ game, seed, tick, ...Object.fromEntries(cells) as EventData });
  };
}

function snapshot(simulation: Simulation): Run {
  const { match, seed, isOver, state } = simulation;
  const rules: Rules = match.rules;
  const streams = savedStreams(simulation);
  return {
    game: match.game.name,
    seed,
    rules,
    isOver,
    measures: simulation.measure(),
    state,
    streams,
  };
}

function savedStreams(simulation: Simulation): StreamState[] {
  return simulation.streams.map((stream) => stream.save());
}
