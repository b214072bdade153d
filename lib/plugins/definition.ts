import type { MeasureKinds } from "../engine/data.ts";
import type { GameSpec } from "../engine/game.ts";
import type { PlayerSpec } from "../engine/players.ts";
import type { ChoiceRule, SwitchRule, WholeRule } from "../engine/rule_spec.ts";

/**
 * The rules that a plug-in's game can declare, by key.
 *
 * @internal
 */
export type GameRules = Readonly<Record<string, WholeRule | SwitchRule | ChoiceRule>>;

/**
 * A bot or a strategy, as a plug-in exports it.
 *
 * @internal
 */
export type PlayerPlugin = PlayerSpec & { readonly kind: "bot" | "strategy" };

/**
 * A game, as a plug-in exports it.
 *
 * @internal
 */
export type GamePlugin<
  Specs extends GameRules = GameRules,
  Kinds extends MeasureKinds = MeasureKinds,
> = GameSpec<Specs, Kinds, object, unknown, unknown> & { readonly kind: "game" };

/** Anything that a plug-in's module exports. */
export type Plugin = PlayerPlugin | GamePlugin;
