import { valueAt } from "../batch/columns.ts";
import { design } from "../batch/design.ts";
import type { Axis } from "../batch/experiment.ts";
import { playTasks, workersFor } from "../batch/play.ts";
import { tasksOf } from "../batch/sweep.ts";
import { InputError } from "../engine/errors.ts";
import type { Cell } from "../engine/game.ts";
import { quote } from "../engine/text.ts";
import type { Plugin } from "../plugins/definition.ts";
import { requireModules } from "../plugins/load.ts";
import { checkOptions, loadGame } from "./prepare.ts";
import type { GameRef, MeasuresOf, RulesOf, VariedOf } from "./types.ts";

/**
 * Plays many seeds on every core, and yields the runs in order: by combination, then by seed.
 * Memory stays flat, and leaving the loop ends the work.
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
  const { rules: given = {}, vary = {}, runs, firstSeed, jobs, signal } = options;
  const loaded = await loadGame(game, options.plugins), { plugins } = loaded;
  if (jobs !== undefined && jobs > 1) requireModules(plugins, `jobs: ${jobs}`);
  for (const [name, value] of Object.entries({ rules: given, vary })) {
    if (Object(value) === value && !Array.isArray(value)) continue;
    throw new InputError(`The option ${name} must be an object, not ${quote(value)}.`);
  }
  const axes = Object.entries<Axis["values"] | undefined>(vary)
    .flatMap(([rule, values]) => values === undefined ? [] : [{ rule, values }]);
  const experiment = design(loaded.game, { given, vary: axes, runs, firstSeed });
  const workers = workersFor(jobs, { isLocal: plugins.hasDefinitions });
  const job = { game: experiment.game, rules: experiment.rules, measures: experiment.measures };
  const names = Object.keys(job.measures);
  for await (const part of playTasks(tasksOf(experiment), { job, plugins, workers, signal })) {
    const rules = Object.freeze(part.rules);
    for (let run = 0; run < part.count; run++) {
      signal?.throwIfAborted();
      const measures: Record<string, Cell> = {};
      for (const name of names) {
        const value = valueAt(part.columns[name], run);
        if (value !== undefined) measures[name] = value;
      }
      // The game declares the types of what is yielded.
      yield { seed: part.firstSeed + run, rules, measures } as never;
    }
  }
}
