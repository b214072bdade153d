import { InputError } from "../engine/errors.ts";
import { deepFreeze } from "../engine/plain_data.ts";
import { Match } from "../engine/match.ts";
import { type Choices, Reducer, type Run, type Step } from "../engine/reducer.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { resolveRules } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";
import { isDefinition } from "../plugins/check_definition.ts";
import type { Plugin } from "../plugins/definition.ts";
import { catalogWith } from "../plugins/catalog_with.ts";
import { StateCheck } from "../plugins/state_check.ts";
import { checkOptions, checkSeed, gameNameOf } from "../requests/prepare.ts";
import type { GameRef, MeasuresOf, RulesOf } from "./types.ts";

/**
 * Starts a run at tick 0. Step through it with {@linkcode choose} and {@linkcode reduce}.
 *
 * @example
 * ```ts
 * import { start } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { run } = start("continents", { seed: 1, rules: { players: 30, shareA: 100 } });
 * assert.equal(run.state.tick, 0);
 * assert.equal(run.measures.queued_a, 10);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The seed, the rules that differ from the defaults, and any definitions they name.
 * @returns The run at tick 0, and the events of its setup.
 */
export function start<const G extends GameRef>(
  game: G,
  options: { seed: number; rules?: RulesOf<G>; plugins?: readonly Plugin[] },
): Step<MeasuresOf<G>> {
  checkOptions(options, ["seed", "rules", "plugins"]);
  const { seed, rules = {}, plugins = [] } = options;
  const definitions = isDefinition(game) ? [...plugins, game] : plugins;
  const reducer = reducerFor({ game: gameNameOf(game), rules }, definitions);
  return reducer.start(checkSeed(seed)) as Step<MeasuresOf<G>>;
}

/**
 * Returns every actor's choice for the next tick, without changing the run.
 *
 * @example
 * ```ts
 * import { choose, start } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { run } = start("haunt", { seed: 1 });
 * assert.deepEqual(choose(run), choose(run));
 * ```
 *
 * @param run A run that is not over.
 * @param options The plug-ins that the run needs, including the game if you defined it.
 * @returns The choices, for {@linkcode reduce}.
 */
export function choose<M>(run: Run<M>, options: { plugins?: readonly Plugin[] } = {}): Choices {
  checkOptions(options, ["plugins"]);
  return reducerFor(checkRun(run), options.plugins).choose(run as Run);
}

/**
 * Advances a run by one tick. It is a pure function, and does not change its arguments.
 *
 * @example
 * ```ts
 * import { choose, reduce, start } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * let { run } = start("haunt", { seed: 42 });
 * while (!run.isOver) {
 *   run = JSON.parse(JSON.stringify(run)); // A run can be saved at any tick.
 *   run = reduce(run, choose(run)).run;
 * }
 * assert.equal(run.measures.ticks, 63);
 * ```
 *
 * @param run A run that is not over.
 * @param choices What {@linkcode choose} returned for that run.
 * @param options The plug-ins that the run needs, including the game if you defined it.
 * @returns The next run, and the tick's events.
 */
export function reduce<M>(
  run: Run<M>,
  choices: Choices,
  options: { plugins?: readonly Plugin[] } = {},
): Step<M> {
  checkOptions(options, ["plugins"]);
  const reducer = reducerFor(checkRun(run), options.plugins);
  const step = reducer.reduce(run as Run, choices);
  new StateCheck(reducer.match, { seed: run.seed, from: run.state.tick }).see(step.run.state, true);
  return step as Step<M>;
}

function checkRun<M>(run: Run<M>): Run<M> {
  const { game, seed, state, streams, run: inner } = Object(run);
  const isRun = typeof game === "string" && Number.isInteger(seed) && Array.isArray(streams);
  if (isRun && Number.isInteger(state?.tick)) return run;
  if (inner === undefined) throw new InputError(`This is not a run: ${quote(run)}.`);
  throw new InputError("This is what start or reduce returned. Give the run in it: step.run");
}

// Every tick of a run carries the same frozen rules, so they find its reducer again.
const reducers = new WeakMap<object, { game: string; plugins: Plugin[]; reducer: Reducer }>();

function reducerFor(
  { game: name, rules: given }: { game: string; rules: GivenRules },
  plugins: readonly Plugin[] = [],
): Reducer {
  const known = reducers.get(given);
  const isSame = known?.game === name && known.plugins.length === plugins.length &&
    known.plugins.every((plugin, i) => plugin === plugins[i]);
  if (isSame) return known.reducer;
  const game = catalogWith(plugins).game(name);
  const rules = deepFreeze(resolveRules(game, given));
  const reducer = new Reducer(new Match(game, rules));
  reducers.set(rules, { game: name, plugins: [...plugins], reducer });
  return reducer;
}
