import type { MeasureKinds } from "../engine/data.ts";
import { InputError } from "../engine/errors.ts";
import type { EventMeasure } from "../engine/event_measures.ts";
import type { GameSpec } from "../engine/game.ts";
import type { ProgramSpec } from "../engine/program.ts";
import type { Rules, TypedRuleSpecs, WholeRule } from "../engine/rule_spec.ts";
import type { Random } from "../engine/stream.ts";
import { quote } from "../engine/text.ts";
import type { OpenTurn } from "../engine/turns/look_ahead.ts";
import type { Bot } from "../games/collect/plain/bot.ts";
import type { Strategy } from "../games/haunt/plain/strategy.ts";
import type {
  GameName,
  GamePlugin,
  MeasurePlugin,
  PlayerPlugin,
  ProgramPlugin,
} from "../plugins/definition.ts";
import type { ParametersOf } from "./types.ts";

/**
 * Defines a bot for collect. Export it from a module to use it with `--plugin`.
 *
 * @example
 * ```ts
 * import { defineBot, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const sleeper = defineBot({ name: "sleeper", choose: () => "stay" });
 * const rules = { bots: "sleeper+greedy" };
 * const { measures } = await play("collect", { seed: 1, rules, plugins: [sleeper] });
 * assert.equal(measures.score_1, 0);
 * ```
 *
 * @param bot The bot's name and its `choose` method.
 * @returns The definition.
 */
export function defineBot<const Specs extends TypedRuleSpecs = never>(
  bot: Bot<ParametersOf<Specs>> & { readonly parameters?: Specs; readonly game?: undefined },
): Bot<ParametersOf<Specs>> & { readonly kind: "bot" };
/**
 * Defines a bot for a game with turns. Export it from a module to use it with `--plugin`.
 *
 * @param bot The bot's game and name, and a `choose` method that returns a legal move.
 * @returns The definition.
 */
export function defineBot<const Specs extends TypedRuleSpecs, Move, View>(bot: {
  readonly name: string;
  readonly game: string | GamePlugin<TypedRuleSpecs, MeasureKinds, Move, View>;
  readonly parameters?: Specs;
  choose(turn: OpenTurn<View, Move>, random: Random, parameters: Rules<Specs>): NoInfer<Move>;
}): PlayerPlugin;
export function defineBot(bot: { readonly name: string }): PlayerPlugin {
  return marked(bot, "bot");
}

/**
 * Defines a strategy for the haunt. Export it from a module to use it with `--plugin`.
 *
 * @example
 * ```ts
 * import { defineStrategy, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const timid = defineStrategy({
 *   name: "timid",
 *   device: (view) => view.device,
 *   door: (view, random) => random.draw(view.doors.length),
 *   turnBack: () => true,
 * });
 * const { events } = await play("haunt", { seed: 1, rules: { strategy: "timid" }, plugins: [timid] });
 * assert.ok(events.every(({ action }) => action !== "swap"));
 * ```
 *
 * @param strategy The strategy's name, and its `device`, `door` and `turnBack` methods.
 * @returns The definition.
 */
export function defineStrategy<const Specs extends TypedRuleSpecs = never>(
  strategy: Strategy<ParametersOf<Specs>> & { readonly parameters?: Specs },
): Strategy<ParametersOf<Specs>> & { readonly kind: "strategy" } {
  return marked(strategy, "strategy");
}

/**
 * Defines an extra measure for any game, computed from the game's events. Export it from a module
 * to use it with `--plugin`.
 *
 * @example
 * ```ts
 * import { defineMeasure, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const firstFind = defineMeasure({
 *   name: "first_find",
 *   game: "haunt",
 *   kind: "whole",
 *   update: (first, { action, tick }) => first ?? (action === "collect" ? tick : undefined),
 * });
 * const { measures, events } = await play("haunt", { seed: 42, plugins: [firstFind] });
 * const { tick } = events.find(({ action }) => action === "collect")!;
 * assert.equal(Reflect.get(measures, "first_find"), tick);
 * ```
 *
 * @param measure The measure's game, name and kind, and its `update` method.
 * @returns The definition.
 */
export function defineMeasure<Kept = number | undefined>(
  measure: EventMeasure<Kept> & { readonly game: GameName },
): MeasurePlugin {
  return { kind: "measure", name: anObject(measure).name, game: measure.game, measure };
}

/**
 * Defines a model or a game. Export it from a module to use it with `--plugin`.
 *
 * @example
 * ```ts
 * import { defineGame, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const coins = defineGame({
 *   name: "coins",
 *   rules: { tosses: { kind: "whole", default: 10, min: 1, max: 100, help: "tosses to make" } },
 *   measures: { heads: "whole" },
 *   setup: () => ({ heads: 0 }),
 *   apply(state, { random }) {
 *     state.heads += random.draw(2);
 *   },
 *   isOver: (state, rules) => state.tick >= rules.tosses,
 *   measure: ({ heads }) => ({ heads }),
 * });
 * const { measures } = await play(coins, { seed: 1, rules: { tosses: 100 } });
 * assert.ok(measures.heads > 30 && measures.heads < 70);
 * ```
 *
 * @param game The game's rules (parameters), measures (outputs) and methods.
 * @returns The definition. Pass it to {@linkcode play} or {@linkcode batch} for typed results.
 */
export function defineGame<
  const Specs extends TypedRuleSpecs,
  const Kinds extends MeasureKinds,
  World extends object,
  Choice,
  Prepared = Rules<Specs>,
  View = World,
  Turns = unknown,
>(
  game: GameSpec<Specs, Kinds, World, Choice, Prepared, View> & { readonly turns?: Turns },
): GamePlugin<
  unknown extends Turns ? Specs
    : Specs & { bots: { kind: "choice"; help: string; values: string[] } },
  Kinds,
  Choice,
  View
> {
  return marked(game, "game") as never;
}

/**
 * Defines a threaded program, to run or to explore. Export it from a module to use it with
 * `--plugin`.
 *
 * @example
 * ```ts
 * import { defineProgram, explore } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const counter = defineProgram({
 *   name: "counter",
 *   shared: () => ({ count: 0 }),
 *   threads: 2,
 *   run(shared) {
 *     shared.count += 1;
 *   },
 *   atEnd: (shared) => shared.count === 2,
 * });
 * const { verdict, steps } = await explore(counter);
 * assert.deepEqual([verdict, steps], ["failed", 4]);
 * ```
 *
 * @param program The shared memory, the threads' code, and the conditions to check.
 * @returns The definition. Pass it to {@linkcode play} or {@linkcode explore} for typed results.
 */
export function defineProgram<
  Shared extends object,
  const Specs extends TypedRuleSpecs = Record<never, never>,
  const Kinds extends MeasureKinds = Record<never, never>,
>(
  program: ProgramSpec<Specs, Kinds, Shared>,
): ProgramPlugin<
  Specs & { steps: WholeRule },
  Kinds & { failed: "binary"; deadlocked: "binary" }
> {
  return marked(program, "program") as never;
}

// A copy that keeps the prototype, since a class's methods live there.
function marked<T extends object, const Kind>(value: T, kind: Kind): T & { kind: Kind } {
  return Object.assign(Object.create(Object.getPrototypeOf(anObject(value))), value, { kind });
}

function anObject<T>(value: T): T {
  if (typeof value === "object" && value !== null) return value;
  throw new InputError(`A definition is made from an object, not from ${quote(value)}.`);
}
