import type { Emit, MeasureKinds, Measures, State } from "../engine/game.ts";
import type { ChoiceRule, Rules, SwitchRule, WholeRule } from "../engine/rule_spec.ts";
import type { Random } from "../engine/stream.ts";
import type { Bot } from "../games/collect/bot.ts";
import type { Strategy } from "../games/haunt/strategy.ts";

/**
 * The rules that a plug-in's game can declare, by key.
 *
 * @internal
 */
export type GameRules = Readonly<Record<string, WholeRule | SwitchRule | ChoiceRule>>;

/**
 * A game as a plug-in writes it. Actors count from 0, and actor `a` draws from stream `a + 1`.
 * Only `setup` and `choose` get chance, and only `apply` may change the state.
 *
 * @internal
 */
export interface GameSpec<
  Specs extends GameRules = GameRules,
  Kinds extends MeasureKinds = MeasureKinds,
  World extends object = object,
  Choice = unknown,
> {
  /** The name on the command line and in the log. */
  readonly name: string;
  /** The number that keeps its streams apart from other games', from 4 up. */
  readonly number: number;
  /** One line for `--help`. */
  readonly summary: string;
  /** The rules. The key `giveUp` is the flag `--give-up`. */
  readonly rules: Specs;
  /** The game's own columns of the event log. */
  readonly columns: readonly string[];
  /** The measures, in the order of their columns. */
  readonly measures: Kinds;
  /** How many actors there are. */
  actors(rules: Rules<Specs>): number;
  /** Makes the world of tick 0, as plain JSON data. The engine adds `tick` to it. */
  setup(table: { rules: Rules<Specs>; random: Random; emit: Emit }): World;
  /** An actor's choice, as plain JSON data; `null` takes no turn. It must not change the state. */
  choose(
    state: Readonly<World & State>,
    table: { rules: Rules<Specs>; actor: number; random: Random },
  ): Choice;
  /** Plays a tick by changing the state, whose `tick` is already the new one. */
  apply(
    state: World & State,
    table: { rules: Rules<Specs>; choices: readonly Choice[]; emit: Emit },
  ): void;
  /** Whether the game has ended. */
  isOver(state: Readonly<World & State>, rules: Rules<Specs>): boolean;
  /** The measures as they would be if the game ended here. */
  measure(state: Readonly<World & State>, rules: Rules<Specs>): Measures<Kinds>;
}

/**
 * A bot for collect, as a plug-in exports it.
 *
 * @internal
 */
export type BotPlugin = Bot & { readonly kind: "bot" };

/**
 * A strategy for the haunt, as a plug-in exports it.
 *
 * @internal
 */
export type StrategyPlugin = Strategy & { readonly kind: "strategy" };

/**
 * A game, as a plug-in exports it.
 *
 * @internal
 */
export type GamePlugin<
  Specs extends GameRules = GameRules,
  Kinds extends MeasureKinds = MeasureKinds,
> = GameSpec<Specs, Kinds> & { readonly kind: "game" };

/** Anything that a plug-in's module exports. */
export type Plugin = BotPlugin | StrategyPlugin | GamePlugin;
