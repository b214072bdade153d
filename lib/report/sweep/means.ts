import { type Comparison, comparisonsOf, meanIn } from "../../experiments/comparisons.ts";
import { countCombinations, type Experiment } from "../../experiments/experiment.ts";
import type { SummaryRow } from "../../experiments/summary.ts";
import { Sweep } from "../../experiments/sweep.ts";
import { isClear } from "../../statistics/difference.ts";
import type { Interval } from "../../statistics/interval.ts";
import { Pool, PooledMean, SeedBlocks } from "../../statistics/pooled.ts";

// Blocks enough for an interval to be nearly as good as one from single seeds, in bounded memory.
const LEAST_BLOCKS = 20;
const MOST_BLOCKS = 200;
const MOST_CELLS = 200_000;

/** One measure's mean over any set of combinations. What the summary has is taken from there. */
export class Means {
  /** The summary's row for each combination that has one. */
  readonly rows: ReadonlyMap<number, SummaryRow>;
  /** The summary's differences from the baseline, by combination. */
  readonly comparisons: ReadonlyMap<number, Comparison>;
  /** How many blocks the seeds are dealt into. */
  readonly blocks: number;
  readonly #sweep: Sweep;
  readonly #seeds: number;
  readonly #isShare: boolean;
  readonly #runs: SeedBlocks[] = [];

  constructor(rows: readonly SummaryRow[], experiment: Experiment) {
    const room = Math.floor(MOST_CELLS / countCombinations(experiment.vary));
    this.rows = new Map(rows.map((row) => [row.combination, row]));
    this.comparisons = comparisonsOf(rows, experiment);
    this.blocks = Math.min(experiment.runs, MOST_BLOCKS, Math.max(LEAST_BLOCKS, room));
    this.#sweep = new Sweep(experiment);
    this.#seeds = experiment.runs;
    this.#isShare = experiment.measures[rows[0].measure] === "binary";
  }

  /** Counts a run. */
  add(value: number, combination: number, seed: number): void {
    (this.#runs[combination] ??= new SeedBlocks(this.blocks)).add(value, seed);
  }

  /** The mean of these combinations, which count alike. */
  of(combinations: ReadonlySet<number>): Interval | undefined {
    const rows = this.rowsOf(combinations);
    if (rows.length === 0) return undefined;
    return rows.length > 1 ? this.#pool(rows).interval : meanIn(rows[0]);
  }

  /**
   * How far the mean of some combinations is above that of others, on the same seeds. It is judged
   * as one `among` that many differences.
   */
  difference(
    to: ReadonlySet<number>,
    { from, among }: { from: ReadonlySet<number>; among: number },
  ): Comparison | undefined {
    const own = this.rowsOf(to);
    const other = this.rowsOf(from);
    if (own.length === 0 || other.length === 0) return undefined;
    const [{ combination }] = own;
    const isInSummary = own.length === 1 && other.length === 1 &&
      this.#sweep.baselineOf(combination) === other[0].combination;
    if (isInSummary) return this.comparisons.get(combination);
    const later = this.#pool(own);
    const earlier = this.#pool(other);
    const interval = later.minus(earlier);
    const seeds = Math.min(later.seeds, earlier.seeds);
    const verdict = isClear(interval, { among, seeds: Math.min(seeds, this.blocks) });
    return { ...interval, seeds, isClear: verdict };
  }

  /** The summary's rows for those of the combinations that have one. */
  rowsOf(combinations: ReadonlySet<number>): SummaryRow[] {
    return [...combinations].flatMap((combination) => this.rows.get(combination) ?? []);
  }

  #pool(rows: readonly SummaryRow[]): PooledMean {
    const pool = new Pool(this.blocks);
    for (const { combination } of rows) pool.add(this.#runs[combination]);
    return new PooledMean(pool, { runs: this.#seeds, isShare: this.#isShare });
  }
}
