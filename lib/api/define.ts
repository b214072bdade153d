import type { MeasureKinds } from "../engine/data.ts";
import type { GameSpec } from "../engine/game.ts";
import type { Rules } from "../engine/rule_spec.ts";
import type { Bot } from "../games/collect/bot.ts";
import type { Strategy } from "../games/haunt/strategy.ts";
import type { GamePlugin, GameRules } from "../plugins/definition.ts";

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
 * @param bot Its name and how it chooses.
 * @returns The definition.
 */
export function defineBot(bot: Bot): Bot & { readonly kind: "bot" } {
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
 * @param strategy Its name and its three answers.
 * @returns The definition.
 */
export function defineStrategy(strategy: Strategy): Strategy & { readonly kind: "strategy" } {
  return marked(strategy, "strategy");
}

/**
 * Defines a whole game. Export it from a module to use it with `--plugin`.
 *
 * @example
 * ```ts
 * import { defineGame, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const coins = defineGame({
 *   name: "coins",
 *   number: 4,
 *   summary: "toss a coin",
 *   rules: { tosses: { kind: "whole", default: 10, min: 1, max: 100, help: "tosses to make" } },
 *   columns: [],
 *   measures: { heads: "whole" },
 *   actors: () => 1,
 *   setup: () => ({ heads: 0 }),
 *   choose: (_state, { random }) => random.draw(2),
 *   apply(state, { choices }) {
 *     state.heads += choices[0];
 *   },
 *   isOver: (state, rules) => state.tick >= rules.tosses,
 *   measure: ({ heads }) => ({ heads }),
 * });
 * const { measures } = await play(coins, { seed: 1, rules: { tosses: 100 } });
 * assert.ok(measures.heads > 30 && measures.heads < 70);
 * ```
 *
 * @param game Its rules, columns and measures, and how it is played.
 * @returns The definition, which also gives the other functions the game's types.
 */
export function defineGame<
  const Specs extends GameRules,
  const Kinds extends MeasureKinds,
  World extends object,
  Choice,
  Prepared = Rules<Specs>,
>(game: GameSpec<Specs, Kinds, World, Choice, Prepared>): GamePlugin<Specs, Kinds> {
  return marked(game, "game");
}

// A copy that keeps the prototype, since a class's methods live there.
function marked<T extends object, const Kind>(value: T, kind: Kind): T & { kind: Kind } {
  return Object.assign(Object.create(Object.getPrototypeOf(value)), value, { kind });
}
