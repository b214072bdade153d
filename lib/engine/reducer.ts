import { APPLY_STREAM, Simulation } from "./simulation.ts";
import { InputError } from "./errors.ts";
import type { EventData, Measures, Sink, State } from "./data.ts";
import type { Match } from "./match.ts";
import { fromJson, toJson } from "./plain_data.ts";
import { quote } from "./text.ts";
import { seedStream, type StreamState } from "./stream.ts";

/** A row of the event log without its timestamp, which is computed from the ticks. */
export interface GameEvent extends EventData {
  /** The game's name. */
  readonly game: string;
  /** The run's seed. */
  readonly seed: number;
  /** The tick in which the event happened. Tick 0 is the setup. */
  readonly tick: number;
}

/** A snapshot of a run at one tick. You can save it as JSON and continue it later. */
export interface Run<M = Measures> {
  /** The game's name. */
  readonly game: string;
  /** The seed. */
  readonly seed: number;
  /** The rules, with the defaults filled in. */
  readonly rules: Readonly<Record<string, unknown>>;
  /** Whether the game has ended. */
  readonly isOver: boolean;
  /** The measures for the current state. */
  readonly measures: M;
  /** The game's state. Apart from `tick`, its shape is private to the game and may change. */
  readonly state: Readonly<State>;
  /** Each actor's random stream. */
  readonly streams: readonly (readonly number[])[];
  /** The random stream of the game's `apply`, once it has drawn from it. */
  readonly applyStream?: readonly number[];
}

/** The actors' choices for one tick. Treat it as opaque data, and pass it to `reduce`. */
export interface Choices {
  /** The game and the seed that they are for. */
  readonly madeFor?: string;
  /** The tick that they are for. */
  readonly tick: number;
  /** Each actor's choice. */
  readonly answers: readonly unknown[];
  /** Each actor's stream after choosing. */
  readonly streams: readonly (readonly number[])[];
}

/** A run after one tick, with the events of that tick. */
export interface Step<M = Measures> {
  /** The run. */
  readonly run: Run<M>;
  /** The events, in order. */
  readonly events: readonly GameEvent[];
}

/** The pure face of a match. No method changes its arguments. */
export class Reducer {
  readonly match: Match;

  constructor(match: Match) {
    this.match = match;
  }

  /** Sets a seed up. */
  start(seed: number): Step {
    const events: GameEvent[] = [];
    const sink = collectInto(events, { game: this.match.game.name, seed });
    return { run: snapshot(new Simulation(this.match, seed, { sink })), events };
  }

  /** Has every actor in play choose. */
  choose(run: Run): Choices {
    const simulation = this.#resume(run);
    const answers = simulation.choose();
    const streams = savedStreams(simulation);
    return { madeFor: nameOf(run), tick: run.state.tick + 1, answers, streams };
  }

  /** Plays one tick. */
  reduce(run: Run, choices: Choices): Step {
    const { madeFor = nameOf(run), tick, answers, streams }: Choices = Object(choices);
    const fits = (list: unknown): boolean =>
      Array.isArray(list) && list.length === this.match.actors;
    if (madeFor !== nameOf(run)) {
      throw new InputError(`The run is of ${nameOf(run)}, but the choices are for ${madeFor}.`);
    }
    if (!fits(answers) || !fits(streams)) {
      throw new InputError(`reduce needs what choose returned for the run, not ${quote(choices)}.`);
    }
    const events: GameEvent[] = [];
    const simulation = this.#resume({ ...run, streams }, collectInto(events, run));
    if (tick !== run.state.tick + 1) {
      throw new InputError(
        `The run needs the choices for tick ${run.state.tick + 1}, not for tick ${tick}.`,
      );
    }
    simulation.apply(answers);
    return { run: snapshot(simulation), events };
  }

  #resume(run: Run, sink?: Sink): Simulation {
    if (run.isOver) throw new InputError(`The run ended at tick ${run.state.tick}.`);
    const from = { ...run, state: fromJson(run.state) };
    return new Simulation(this.match, run.seed, { from, sink });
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

function nameOf({ game, seed }: Run): string {
  return `${game} with the seed ${seed}`;
}

function snapshot(simulation: Simulation): Run {
  const { match: { game, rules }, seed, isOver, state } = simulation;
  // The run goes on from this state, and no later check could tell that `measure` had changed it.
  const measures = simulation.measure({ isCopied: true });
  const streams = savedStreams(simulation);
  const applyStream = simulation.applyStream.save();
  const hasDrawn = String(applyStream) !== String(seedStream(seed, game.number, APPLY_STREAM));
  Object.defineProperty(state, "toJSON", { value: () => toJson(state) });
  const run = { game: game.name, seed, rules, isOver, measures, state, streams };
  return hasDrawn ? { ...run, applyStream } : run;
}

function savedStreams(simulation: Simulation): StreamState[] {
  return simulation.streams.map((stream) => stream.save());
}
