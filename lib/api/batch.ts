import { valueAt } from "../batch/columns.ts";
import { design } from "../batch/design.ts";
import type { Axis, Baseline, Experiment } from "../batch/experiment.ts";
import { type PlayOptions, playTasks, workersFor } from "../batch/play.ts";
import { playExperiment } from "../batch/play_experiment.ts";
import { summaryOf } from "../batch/summary.ts";
import type { SummaryRow } from "../batch/summary_rows.ts";
import { Sweep, tasksOf } from "../batch/sweep.ts";
import type { SweepTotals } from "../statistics/tally.ts";
import type { Cell } from "../engine/data.ts";
import { InputError } from "../engine/errors.ts";
import { checkRecord } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";
import type { Plugin } from "../plugins/definition.ts";
import { requireModules } from "../plugins/load.ts";
import { checkOptions, loadGame } from "./prepare.ts";
import type { GameRef, MeasuresOf, RulesOf, VariedOf } from "./types.ts";

/**
 * An experiment, and how to play it.
 *
 * @internal
 */
export interface BatchOptions<G extends GameRef> {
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
}

/**
 * An experiment, and what its summary is to show.
 *
 * @internal
 */
export interface SummaryOptions<G extends GameRef> extends BatchOptions<G> {
  /** One varied rule with one of its values, which the others are compared with, seed by seed. */
  baseline?: RulesOf<G>;
  /** The measures to keep; the default is all that are numbers. */
  measures?: readonly (keyof MeasuresOf<G> & string)[];
}

const BATCH_OPTIONS = ["runs", "firstSeed", "rules", "vary", "plugins", "jobs", "signal"];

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
  options: BatchOptions<G> = {},
): AsyncGenerator<{ seed: number; rules: RulesOf<G>; measures: MeasuresOf<G> }, void, undefined> {
  checkOptions(options, BATCH_OPTIONS);
  const { experiment, ...how } = await planBatch(game, options);
  const job = { game: experiment.game, rules: experiment.rules, measures: experiment.measures };
  for await (const result of playTasks(tasksOf(experiment), { ...how, job })) {
    const rules = Object.freeze(result.rules), columns = Object.entries(result.columns);
    for (let run = 0; run < result.count; run++) {
      how.signal?.throwIfAborted();
      const measures: Record<string, Cell> = {};
      for (const [name, column] of columns) {
        const value = valueAt(column, run);
        if (value !== undefined) measures[name] = value;
      }
      // The game declares the types of what is yielded.
      yield { seed: result.firstSeed + run, rules, measures } as never;
    }
  }
}

/**
 * Plays a batch, and gives each measure's mean with its 95% interval: the rows of `summary.csv`.
 *
 * @example
 * ```ts
 * import { summarize } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const [alone, together] = await summarize("haunt", {
 *   runs: 200,
 *   vary: { hunters: [1, 8] },
 *   baseline: { hunters: 1 },
 *   measures: ["solved"],
 * });
 * assert.ok(alone.ciHigh! < together.ciLow! && together.diffLow! > 0);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The experiment, how to play it, and what to compare.
 * @returns A row for each combination and measure. A figure that is an empty cell is `undefined`.
 */
export async function summarize<const G extends GameRef>(
  game: G,
  options: SummaryOptions<G> = {},
): Promise<({ rules: RulesOf<G> } & Omit<SummaryRow, "combination">)[]> {
  checkOptions(options, [...BATCH_OPTIONS, "baseline", "measures"]);
  const { experiment, ...how } = await planBatch(game, options), totals: SweepTotals = new Map();
  for await (const _ of playExperiment(experiment, { ...how, totals }));
  const sweep = new Sweep(experiment);
  return (await summaryOf(experiment, { totals })).rows
    .map(({ combination, ...row }) => ({ rules: sweep.at(combination) as RulesOf<G>, ...row }));
}

async function planBatch<G extends GameRef>(
  ref: G,
  options: SummaryOptions<G>,
): Promise<PlayOptions & { experiment: Experiment }> {
  const { rules: given = {}, vary = {}, measures = [], runs, firstSeed, jobs, signal } = options;
  const { game, plugins } = await loadGame(ref, options.plugins);
  const workers = workersFor(jobs, { isLocal: plugins.hasDefinitions });
  if (jobs !== undefined && jobs > 1) requireModules(plugins, `jobs: ${jobs}`);
  checkRecord(given, "The option rules");
  checkRecord(vary, "The option vary");
  if (!Array.isArray(measures)) {
    throw new InputError(`The option measures must be a list, not ${quote(measures)}.`);
  }
  const axes = Object.entries<Axis["values"] | undefined>(vary)
    .flatMap(([rule, values]) => values === undefined ? [] : [{ rule, values }]);
  const baseline = options.baseline === undefined ? undefined : baselineOf(options.baseline);
  const experiment = design(game, { given, vary: axes, baseline, measures, runs, firstSeed });
  return { experiment, plugins, workers, signal };
}

function baselineOf(option: object): Baseline {
  checkRecord(option, "The option baseline");
  const entries = Object.entries(option);
  if (entries.length === 1) return { rule: entries[0][0], value: entries[0][1] };
  throw new InputError(`The option baseline must name one rule, not ${entries.length}.`);
}
