import { iterateBatch } from "../batch/iterate.ts";
import type { Plugin } from "../plugins/definition.ts";
import { requireModules } from "../plugins/load.ts";
import { checkOptions, loadGame } from "./prepare.ts";
import type { GameRef, MeasuresOf, RulesOf, VariedOf } from "./types.ts";

/**
 * Plays many seeds on every core, and yields the runs in order: by combination, then by seed.
 * Memory stays flat, and leaving the loop ends the workers.
 *
 * @example
 * ```ts
 * import { batch } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const solved = new Map([[1, 0], [8, 0]]);
 * for await (const { rules, measures } of batch("haunt", { runs: 200, vary: { hunters: [1, 8] } })) {
 *   solved.set(rules.hunters!, solved.get(rules.hunters!)! + measures.solved);
 * }
 * assert.ok(solved.get(8)! > solved.get(1)!);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The experiment, and how to play it.
 * @returns Each run's seed, varied rules and measures.
 */
export async function* batch<const G extends GameRef>(
  game: G,
  options: {
    /** The seeds to play for each combination; the default is 10,000. */
    runs?: number;
    /** The first of them; the default is 0. */
    firstSeed?: number;
    /** The rules that differ from the defaults in every run. */
    rules?: RulesOf<G>;
    /** The values of each varied rule. The first rule changes slowest. */
    vary?: VariedOf<G>;
    /** Definitions, or the paths or URLs of modules that export them. Workers need modules. */
    plugins?: readonly (Plugin | string | URL)[];
    /** How many workers play; the default is one a core. It never changes a result. */
    jobs?: number;
    /** Stops the batch, which then throws the signal's reason. */
    signal?: AbortSignal;
  } = {},
): AsyncGenerator<{ seed: number; rules: RulesOf<G>; measures: MeasuresOf<G> }, void, undefined> {
  checkOptions(options, ["runs", "firstSeed", "rules", "vary", "plugins", "jobs", "signal"]);
  const { jobs = 1 } = options, loaded = await loadGame(game, options.plugins);
  if (jobs > 1) requireModules(loaded.plugins, `jobs: ${jobs}`);
  const runs = iterateBatch(loaded.game, { ...options as object, plugins: loaded.plugins });
  yield* runs as AsyncGenerator<never>; // The game declares the types of what it yields.
}
