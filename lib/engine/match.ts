import type { Conditions, Game, Mechanics } from "./game.ts";
import type { Rules } from "./rule_spec.ts";

/** The version of the event log's format. Raise it only with a migration from the one before. */
export const LOG_FORMAT = 1;

/** A game, its resolved rules and its conditions: everything about a run but the seed. */
export class Match {
  readonly game: Game;
  readonly rules: Rules;
  readonly conditions: Conditions;
  readonly mechanics: Mechanics;
  #description?: string;

  constructor(game: Game, rules: Rules, conditions: Conditions = {}) {
    this.game = game;
    this.rules = rules;
    this.conditions = conditions;
    this.mechanics = game.prepare(rules, conditions);
  }

  /** The `detail` of a run's `start` row: all that is needed to play it again. */
  get description(): string {
    const { humans, botPace, threads, locks } = this.conditions;
    return this.#description ??= JSON.stringify(
      { format: LOG_FORMAT, rules: this.rules, humans, botPace, threads, locks },
    );
  }
}
