import type { Emit, EventData, Measures, Sink, State } from "./data.ts";
import { locate } from "./errors.ts";
import type { Match, MeasureOptions } from "./match.ts";
import { seedStream, Stream, type StreamState } from "./stream.ts";

/** The index of the stream that `apply` draws from. The setup has 0, and the actors those after. */
export const APPLY_STREAM = -1;

/** What changes in a run, as plain data. */
export interface Progress {
  readonly state: State;
  readonly streams: readonly StreamState[];
  /** The stream of `apply`, once it has drawn. */
  readonly applyStream?: StreamState;
}

/** Where a simulation begins, and who hears its events. */
export interface SimulationOptions {
  readonly sink?: Sink;
  /** Carries on from here, in place of the setup. The simulation changes this state. */
  readonly from?: Progress;
}

/** The row that closes a run. */
function endEvent(measures: Measures): EventData {
  return { role: "game", action: "end", detail: JSON.stringify(measures) };
}

/** A run that its owner changes in place: the mutable core under the reducer and every driver. */
export class Simulation {
  readonly match: Match;
  readonly seed: number;
  state: State;
  /** Each actor's stream. */
  readonly streams: Stream[] = [];
  readonly applyStream: Stream;
  readonly #emit: Emit;
  readonly #choices: unknown[] = [];
  #isOver = false;

  constructor(match: Match, seed: number, { sink, from }: SimulationOptions = {}) {
    const { game } = match;
    this.match = match;
    this.seed = seed;
    this.#emit = sink && ((event) => sink(event, this.state?.tick ?? 0));
    for (let actor = 0; actor < match.actors; actor++) {
      const state = from?.streams[actor] ?? seedStream(seed, game.number, actor + 1);
      this.streams.push(new Stream(state));
      this.#choices.push(null);
    }
    this.applyStream = new Stream(from?.applyStream ?? seedStream(seed, game.number, APPLY_STREAM));
    if (from !== undefined) {
      this.state = from.state;
      this.#isOver = match.isOver(from.state);
      return;
    }
    try {
      this.#emit?.({ role: "game", action: "start", detail: match.description });
      const random = new Stream(seedStream(seed, game.number, 0));
      this.state = match.setup({ seed, random, emit: this.#emit });
      this.#closeIfOver();
    } catch (error) {
      throw locate(error, { seed, tick: 0 });
    }
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.#isOver;
  }

  /** Has every actor in play choose, on this thread. The next call reuses the array. */
  choose(): readonly unknown[] {
    const { match, state, streams } = this;
    const choices = this.#choices;
    try {
      match.chooseAll(state, streams, choices);
    } catch (error) {
      throw locate(error, { seed: this.seed, tick: state.tick + 1 });
    }
    return choices;
  }

  /** Plays the next tick with these choices, one for each actor. */
  apply(choices: readonly unknown[]): void {
    this.state.tick++;
    try {
      this.match.apply(this.state, choices, this.#emit, this.applyStream);
      this.#closeIfOver();
    } catch (error) {
      throw locate(error, { seed: this.seed, tick: this.state.tick });
    }
  }

  /** Plays the next tick on this thread. */
  step(): void {
    this.apply(this.#choices.length === 0 ? this.#choices : this.choose());
  }

  /** Plays on to the end, on this thread. */
  finish(): this {
    while (!this.#isOver) this.step();
    return this;
  }

  /** The measures as they would be if the game ended here. */
  measure(options?: MeasureOptions): Measures {
    try {
      return this.match.measure(this.state, options);
    } catch (error) {
      throw locate(error, { seed: this.seed, tick: this.state.tick });
    }
  }

  #closeIfOver(): void {
    this.#isOver = this.match.isOver(this.state);
    if (this.#isOver) this.#emit?.(endEvent(this.match.ownMeasures(this.state)));
  }
}
