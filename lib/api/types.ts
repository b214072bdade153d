import type { MeasureKinds, Measures } from "../engine/data.ts";
import type { GivenRules, Rules, TypedRuleSpecs } from "../engine/rule_spec.ts";
import type * as builtIn from "../games/built_in.ts";
import type { GamePlugin, ProgramPlugin } from "../plugins/definition.ts";

/**
 * The built-in games, by name.
 *
 * @internal
 */
export type BuiltIn = typeof builtIn;

/**
 * A built-in game's name, or what `defineGame` or `defineProgram` returned.
 *
 * @internal
 */
export type GameRef = keyof BuiltIn | GamePlugin | ProgramPlugin;

/**
 * A game's rules and measures, as it declares them.
 *
 * @internal
 */
export type Declared<G extends GameRef> = G extends keyof BuiltIn ? BuiltIn[G]
  : Required<Extract<G, GamePlugin | ProgramPlugin>>;

/**
 * A game's measures, whether or not they depend on its rules.
 *
 * @internal
 */
export type KindsOf<Declaration> = Extract<Declaration, MeasureKinds>;

/** The rules that can be set for a game: `RulesOf<"haunt">`. */
export type RulesOf<G extends GameRef> = GivenRules<Declared<G>["rules"]> & {
  readonly [parameter: `${string}.${string}`]: number | string | boolean | undefined;
};

/** The measures of a game: `MeasuresOf<"haunt">`. */
export type MeasuresOf<G extends GameRef> = Measures<KindsOf<Declared<G>["measures"]>>;

/**
 * The name of one of a game's measures, or of one that seeded threads add.
 *
 * @internal
 */
export type MeasureOf<G extends GameRef> = keyof MeasuresOf<G> & string | "raced" | "deadlocked";

/**
 * A list of values for each varied rule.
 *
 * @internal
 */
export type VariedOf<G extends GameRef> =
  & {
    readonly [Key in keyof RulesOf<G>]?: readonly Extract<
      RulesOf<G>[Key],
      number | string | boolean
    >[];
  }
  & ("locks" extends keyof Declared<G>["rules"] ? unknown : { readonly locks?: readonly string[] });

/**
 * The values of a player's parameters, if it declares any.
 *
 * @internal
 */
export type ParametersOf<Specs extends TypedRuleSpecs> = [Specs] extends [never] ? void
  : Rules<Specs>;
