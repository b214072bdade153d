import type { Measures } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { COLLECT_RULES, CollectMeasureKinds } from "../games/collect/rules.ts";
import type { CONTINENTS_MEASURES, CONTINENTS_RULES } from "../games/continents/rules.ts";
import type { HAUNT_MEASURES, HAUNT_RULES } from "../games/haunt/rules.ts";
import type { GamePlugin } from "../plugins/definition.ts";

/**
 * The declarations from which the built-in games' types come.
 *
 * @internal
 */
export interface BuiltIn {
  continents: { rules: typeof CONTINENTS_RULES; measures: typeof CONTINENTS_MEASURES };
  collect: { rules: typeof COLLECT_RULES; measures: CollectMeasureKinds };
  haunt: { rules: typeof HAUNT_RULES; measures: typeof HAUNT_MEASURES };
}

/**
 * A built-in game's name, or what `defineGame` returned.
 *
 * @internal
 */
export type GameRef = keyof BuiltIn | GamePlugin;

/**
 * A game's rules and measures, as it declares them.
 *
 * @internal
 */
export type Declared<G extends GameRef> = G extends keyof BuiltIn ? BuiltIn[G]
  : Extract<G, GamePlugin>;

/** The rules that can be set for a game: `RulesOf<"haunt">`. */
export type RulesOf<G extends GameRef> = GivenRules<Declared<G>["rules"]>;

/** The measures of a game: `MeasuresOf<"haunt">`. */
export type MeasuresOf<G extends GameRef> = Measures<Declared<G>["measures"]>;

/**
 * A list of values for each varied rule.
 *
 * @internal
 */
export type VariedOf<G extends GameRef> = {
  readonly [Key in keyof RulesOf<G>]?: readonly Extract<
    RulesOf<G>[Key],
    number | string | boolean
  >[];
};
