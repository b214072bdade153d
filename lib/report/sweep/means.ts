import { countCombinations, type Experiment } from "../../batch/experiment.ts";
import { t975, widening } from "../../statistics/estimate.ts";
import type { SummaryRow } from "../../batch/summary_rows.ts";
import { Sweep } from "../../batch/sweep.ts";
import type { Interval } from "../charts/intervals.ts";

// Blocks enough for an interval to be nearly as good as one from single seeds, in bounded memory.
const LEAST_BLOCKS = 20, MOST_BLOCKS = 200, MOST_CELLS = 200_000;

/** A mean over some combinations, and what each block of seeds adds to its error. */
interface Pooled {
  readonly value: number;
  readonly runs: number;
  /** How many blocks have a run with a value. */
  readonly blocks: number;
  readonly errors: Float64Array;
}

/**
 * One measure's mean over any set of combinations. All of them play the same seeds, so their runs
 * share luck. Only seeds are independent, so the intervals come from how blocks of seeds differ.
 */
export class Means {
  /** The summary's row for each combination that has one. */
  readonly rows: ReadonlyMap<number, SummaryRow>;
  readonly #experiment: Experiment;
  readonly #isShare: boolean;
  readonly #blocks: number;
  readonly #sums: Float64Array;
  readonly #counts: Float64Array;

  constructor(rows: readonly SummaryRow[], experiment: Experiment) {
    const combinations = countCombinations(experiment.vary);
    const room = Math.max(LEAST_BLOCKS, Math.floor(MOST_CELLS / combinations));
    this.rows = new Map(rows.map((row) => [row.combination, row]));
    this.#experiment = experiment;
    this.#isShare = experiment.measures[rows[0].measure] === "binary";
    this.#blocks = Math.min(experiment.runs, MOST_BLOCKS, room);
    this.#sums = new Float64Array(combinations * this.#blocks);
    this.#counts = new Float64Array(combinations * this.#blocks);
  }

  /** Whether the batch has the seeds to tell a difference from luck at all. */
  get canTest(): boolean {
    return this.#blocks > 1;
  }

  /** Counts a run. */
  add(value: number, combination: number, seed: number): void {
    const cell = combination * this.#blocks + seed % this.#blocks;
    this.#sums[cell] += value;
    this.#counts[cell]++;
  }

  /** The mean of all the runs of these combinations. That of a single one is the summary's. */
  of(combinations: ReadonlySet<number>): Interval | undefined {
    const rows = this.#rowsOf(combinations);
    if (rows.length === 0) return undefined;
    const [{ mean, ciLow, ciHigh }] = rows, first = { value: mean, low: ciLow, high: ciHigh };
    // Where no run differs from another, a share is still only as sure as its seeds make it.
    if (rows.length === 1 || rows.every(({ min, max }) => min === mean && max === mean)) {
      return first;
    }
    return this.#interval(this.#pool(rows), { least: 0 });
  }

  /** How far the mean of some combinations is above that of others, on the same seeds. */
  difference(to: ReadonlySet<number>, from: ReadonlySet<number>): Interval | undefined {
    const [own, other] = [to, from].map((combinations) => this.#rowsOf(combinations));
    if (own.length === 0 || other.length === 0) return undefined;
    const [{ combination, diff, diffLow, diffHigh }] = own, { runs } = this.#experiment;
    const isInSummary = own.length === 1 && other.length === 1 && diff !== undefined &&
      own[0].runs === runs && other[0].runs === runs &&
      new Sweep(this.#experiment).baselineOf(combination) === other[0].combination;
    if (isInSummary) return { value: diff, low: diffLow, high: diffHigh };
    const a = this.#pool(own), b = this.#pool(other);
    const errors = a.errors.map((error, block) => error - b.errors[block]);
    // Sums of the same real values may differ in their last digits.
    const value = Math.abs(a.value - b.value) > 1e-12 * Math.abs(a.value) ? a.value - b.value : 0;
    // As Bonett and Price do, shares count one more run that differs each way.
    const moreVariance = this.#isShare ? 2 / (Math.min(a.runs, b.runs) + 2) ** 2 : 0;
    const blocks = Math.min(a.blocks, b.blocks);
    return this.#interval({ value, blocks, errors }, { least: -1, moreVariance });
  }

  /** Whether a difference is more than luck, if it was picked as the largest of that many. */
  isReal({ value, low, high }: Interval, among: number): boolean {
    if (low === undefined || high === undefined || !this.canTest) return false;
    const margin = value > 0 ? value - low : high - value;
    return Math.abs(value) > margin * widening(among, this.#blocks - 1);
  }

  #rowsOf(combinations: ReadonlySet<number>): SummaryRow[] {
    return [...combinations].flatMap((combination) => this.rows.get(combination) ?? []);
  }

  #pool(rows: readonly SummaryRow[]): Pooled {
    const blocks = this.#blocks, sums = new Float64Array(blocks), counts = new Float64Array(blocks);
    for (const { combination } of rows) {
      for (let block = 0; block < blocks; block++) {
        sums[block] += this.#sums[combination * blocks + block];
        counts[block] += this.#counts[combination * blocks + block];
      }
    }
    const runs = counts.reduce((a, b) => a + b), value = sums.reduce((a, b) => a + b) / runs;
    const errors = sums.map((sum, block) => (sum - value * counts[block]) / runs);
    return { value, runs, blocks: counts.filter((count) => count > 0).length, errors };
  }

  /** For a share, the interval stays between `least` and 1. */
  #interval(
    { value, blocks, errors }: Omit<Pooled, "runs">,
    { least, moreVariance = 0 }: { least: number; moreVariance?: number },
  ): Interval {
    const freedom = blocks - 1;
    if (freedom === 0) return { value };
    const variance = errors.reduce((sum, error) => sum + error ** 2, 0) * blocks / freedom;
    const margin = t975(freedom) * Math.sqrt(variance + moreVariance);
    const low = value - margin, high = value + margin;
    return this.#isShare
      ? { value, low: Math.max(least, low), high: Math.min(1, high) }
      : { value, low, high };
  }
}
