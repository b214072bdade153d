import type { MeasureKinds } from "../engine/data.ts";
import type { EventMeasure } from "../engine/event_measures.ts";
import type { GameSpec } from "../engine/game.ts";
import type { PlayerSpec } from "../engine/players.ts";
import type { ProgramSpec } from "../engine/program.ts";
import type { TypedRuleSpecs } from "../engine/rule_spec.ts";

/**
 * The game that a definition adds to: its name, or what `defineGame` returned.
 *
 * @internal
 */
export type GameName = string | { readonly name: string };

/**
 * A bot or a strategy, as a plug-in exports it.
 *
 * @internal
 */
export type PlayerPlugin = PlayerSpec & {
  readonly kind: "bot" | "strategy";
  readonly game?: GameName;
};

/**
 * A measure on a game's events, as a plug-in exports it.
 *
 * @internal
 */
export interface MeasurePlugin {
  /** What kind of definition this is. */
  readonly kind: "measure";
  /** The name of its column. */
  readonly name: string;
  /** The game that it measures. */
  readonly game: GameName;
  /** The measure as it was written, which has a `kind` of its own. */
  readonly measure: EventMeasure;
}

/**
 * A game, as a plug-in exports it.
 *
 * @internal
 */
export type GamePlugin<
  Specs extends TypedRuleSpecs = TypedRuleSpecs,
  Kinds extends MeasureKinds = MeasureKinds,
  Move = unknown,
  View = unknown,
> = GameSpec<Specs, Kinds, object, Move, unknown, View> & { readonly kind: "game" };

/**
 * A threaded program, as a plug-in exports it.
 *
 * @internal
 */
export type ProgramPlugin<
  Specs extends TypedRuleSpecs = TypedRuleSpecs,
  Kinds extends MeasureKinds = MeasureKinds,
> = ProgramSpec<Specs, Kinds> & { readonly kind: "program" };

/** Anything that a plug-in's module exports. */
export type Plugin = PlayerPlugin | MeasurePlugin | GamePlugin | ProgramPlugin;
