// Every plug-in imports this module, on every thread, so what plays a batch is loaded on first use.
import type { NamedRow } from "../experiments/summary.ts";
import type { Cell } from "../engine/data.ts";
import { InputError } from "../engine/errors.ts";
import { checkRecord } from "../engine/rules.ts";
import type { Plugin } from "../plugins/definition.ts";
import type { GameRequest } from "../requests/resolve.ts";
import type { GameRef, MeasureOf, MeasuresOf, RulesOf, VariedOf } from "./types.ts";

/**
 * The options of a batch.
 *
 * @internal
 */
export interface BatchOptions<G extends GameRef> {
  /** The number of seeds to run for each combination of rules. The default is 10,000. */
  runs?: number;
  /** The first seed. The default is 0. */
  firstSeed?: number;
  /** The rules that differ from the defaults in every run. */
  rules?: RulesOf<G>;
  /** A parameter sweep: the values of each varied rule. The first rule changes slowest. */
  vary?: VariedOf<G>;
  /** `"seeded"` runs simulated threads, and adds the measures `raced` and `deadlocked`. */
  threads?: "seeded";
  /** The locking scheme of those threads. It can also be varied. */
  locks?: string;
  /** Plug-ins: definitions, or their modules' paths or URLs. Worker threads need modules. */
  plugins?: readonly (Plugin | string | URL)[];
  /** The number of worker threads, by default one per core. It never changes the results. */
  jobs?: number;
  /** Runs only one of `count` parts of the batch. `index` starts at 1. */
  shard?: { index: number; count: number };
  /** The folder or `batch.json` of an earlier batch, which supplies the options that you omit. */
  from?: string;
  /** Stops the batch, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/**
 * The options of a batch and its summary.
 *
 * @internal
 */
export interface SummaryOptions<G extends GameRef> extends BatchOptions<G> {
  /** One value of one varied rule. The other values get paired differences from it. */
  baseline?: RulesOf<G>;
  /** The measures to summarize. The default is every numeric measure. */
  measures?: readonly MeasureOf<G>[];
  /** A folder to write the batch to, with every run. */
  out?: string;
  /** With `out`, the most detailed table to write; the default is `"runs"`. */
  rows?: "runs" | "ticks" | "events";
  /** The first timestamp of each run's events, in ISO 8601. */
  start?: string;
  /** Resumes the batch in `out`, or starts it if it has not begun. */
  resume?: boolean;
  /** Overwrites existing results in `out`. */
  force?: boolean;
  /** A callback that receives the number of runs finished so far. */
  onProgress?(progress: { played: number; total: number }): void;
  /** A callback for warnings about the summary. The default is `console.warn`. */
  warn?(message: string): void;
}

/**
 * Runs many seeds on every core, and yields the runs in order: by combination, then by seed. Memory
 * use does not grow with the number of runs. Breaking out of the loop stops the batch.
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
 * @param options The seeds, the rules and the sweep.
 * @returns Each run's seed, varied rules and measures.
 */
export async function* batch<const G extends GameRef>(
  game: G,
  options: BatchOptions<G> = {},
): AsyncGenerator<{ seed: number; rules: RulesOf<G>; measures: MeasuresOf<G> }, void, undefined> {
  const { planBatch, warnOfChanges } = await import("../requests/batch.ts");
  const { playTasks } = await import("../batch/play.ts");
  const { valueAt } = await import("../experiments/columns.ts");
  const { tasksOf } = await import("../experiments/sweep.ts");
  const { SEEDS_OPTIONS } = await import("../options/shared.ts");
  // The other options are about a summary or a folder.
  const { vary, runs, shard, from } = (await import("../options/batch.ts")).BATCH_OPTIONS;
  const known = { vary, runs, shard, from, ...SEEDS_OPTIONS };
  const plan = await planBatch(game, { request: options as GameRequest, options: known });
  const { experiment, how } = plan;
  await warnOfChanges(plan, console.warn);
  const job = { game: experiment.game, rules: experiment.rules, measures: experiment.measures };
  for await (const result of playTasks(tasksOf(experiment), { ...how, job })) {
    const rules = Object.freeze(result.rules);
    const columns = Object.entries(result.columns);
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
 * Runs a batch, and returns each measure's mean with its 95% confidence interval. These are the
 * rows of `summary.csv`.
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
 * @param options The seeds, the rules, the sweep and the baseline.
 * @returns A row for each combination and measure. A missing figure is `undefined`.
 */
export async function summarize<const G extends GameRef>(
  game: G,
  options: SummaryOptions<G> = {},
): Promise<NamedRow<RulesOf<G>>[]> {
  checkRecord(options, "The options");
  const { onProgress, warn = console.warn, ...request } = options;
  if (request.rows !== undefined && request.out === undefined) {
    throw new InputError("rows needs out, the folder to write them to.");
  }
  const { finishBatch, planBatch } = await import("../requests/batch.ts");
  const { playExperiment } = await import("../batch/play_experiment.ts");
  const { countRuns } = await import("../experiments/experiment.ts");
  const { namedRows } = await import("../experiments/summary.ts");
  const plan = await planBatch(game, { request: request as GameRequest });
  const total = countRuns(plan.experiment);
  const play: typeof playExperiment = async function* (experiment, how) {
    let played = how.skip ?? 0;
    for await (const piece of playExperiment(experiment, how)) {
      played += piece.played;
      onProgress?.({ played, total });
      yield piece;
    }
  };
  const { summary } = await finishBatch(plan, { play, warn });
  return namedRows(summary, plan.experiment) as NamedRow<RulesOf<G>>[];
}
