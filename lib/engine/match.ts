import type { Conditions, Emit, MeasureKinds, Measures, State } from "./data.ts";
import type { Game } from "./game.ts";
import { playersOf } from "./players.ts";
import type { Rules } from "./rule_spec.ts";
import type { Random } from "./stream.ts";

/** The version of the event log's format. Raise it only with a migration from the one before. */
export const LOG_FORMAT = 1;

/** A game, its resolved rules and its conditions: everything about a run but the seed. */
export class Match {
  readonly game: Game;
  readonly rules: Rules;
  readonly conditions: Conditions;
  /** What the game's methods get as their `rules`. */
  readonly prepared: unknown;
  /** How many actors there are. */
  readonly actors: number;
  readonly measureKinds: MeasureKinds;
  #description?: string;

  constructor(game: Game, rules: Rules, conditions: Conditions = {}) {
    this.game = game;
    this.rules = rules;
    this.conditions = conditions;
    this.prepared = game.prepareRules?.(rules, { players: playersOf(game, rules), conditions }) ??
      rules;
    this.actors = game.actors?.(this.prepared) ?? 0;
    this.measureKinds = game.measures(rules);
  }

  /** The `detail` of a run's `start` row: all that is needed to play it again. */
  get description(): string {
    const { game, rules, conditions } = this;
    return this.#description ??= JSON.stringify(
      { format: LOG_FORMAT, rules, ...conditions, ...game.describeRun?.(rules) },
    );
  }

  /** The world of tick 0. */
  setup({ seed, random, emit }: { seed: number; random: Random; emit: Emit }): State {
    const state = this.game.setup({ rules: this.prepared, seed, random, emit }) as State;
    state.tick = 0;
    return state;
  }

  /** Whether an actor still chooses. */
  isInPlay(state: State, actor: number): boolean {
    return this.game.isInPlay?.(state, actor) ?? true;
  }

  /** The choice of an actor in play. */
  choose(state: State, actor: number, random: Random): unknown {
    return this.game.choose!(state, { rules: this.prepared, actor, random });
  }

  /** Plays the state's tick. An actor that takes no turn has the choice `null`. */
  apply(state: State, choices: readonly unknown[], emit: Emit): void {
    this.game.apply(state, { rules: this.prepared, choices, emit });
  }

  /** Whether the game has ended. */
  isOver(state: State): boolean {
    return this.game.isOver(state, this.prepared);
  }

  /** The measures as they would be if the game ended here. */
  measure(state: State): Measures {
    return this.game.measure(state, this.prepared);
  }
}
