// Means over several combinations of rules. Each combination counts alike, however many of its runs
// have a value: otherwise a rule that only changes which runs have one would seem to move the mean.
//
// All combinations play the same seeds, so their runs share luck, and only seeds are independent.
// Each block of seeds is therefore boiled down to one figure: the pooled mean, moved by that block's
// part of its error. The intervals come from those figures.
import { partlyPairedReach, type Side } from "./difference.ts";
import { type Interval, intervalAround, type Reach, type Sample, unitNear } from "./interval.ts";
import { meanReach, studentMargin } from "./mean.ts";
import { Moments } from "./moments.ts";
import { type SeedMean, seedShareReach, shareDifferenceReach } from "./share.ts";

// Sums of the same values may differ by this part of their size.
const ROUNDING = 1e-12;

// A combination that has lost runs, and is left with fewer than these, shows too little of its luck.
const FEW_VALUES = 10;

/** The runs of one combination, added up by blocks of seeds, in memory that does not grow with them. */
export class SeedBlocks {
  readonly sums: number[];
  readonly counts: number[];

  constructor(blocks: number) {
    this.sums = new Array(blocks).fill(0);
    this.counts = new Array(blocks).fill(0);
  }

  /** Counts a run. */
  add(value: number, seed: number): void {
    const block = seed % this.sums.length;
    this.sums[block] += value;
    this.counts[block]++;
  }

  /** Counts more of the combination's runs. */
  addAll({ sums, counts }: SeedBlocks): void {
    for (let block = 0; block < sums.length; block++) {
      this.sums[block] += sums[block];
      this.counts[block] += counts[block];
    }
  }
}

/** The means of some combinations, added up. */
export class Pool {
  combinations = 0;
  sumOfMeans = 0;
  /** The fewest runs with a value that any of them has. */
  fewestRuns = Infinity;
  /** The size of the largest mean of a block. */
  size = 0;
  /** For each block, the sums of its parts of each combination's runs, and of each mean's error. */
  readonly weights: number[];
  readonly errors: number[];

  constructor(blocks: number) {
    this.weights = new Array(blocks).fill(0);
    this.errors = new Array(blocks).fill(0);
  }

  /** Counts a combination, unless it has no runs. */
  add({ sums, counts }: SeedBlocks): void {
    const runs = sumOf(counts);
    if (runs === 0) return;
    const mean = sumOf(sums) / runs;
    this.combinations++;
    this.sumOfMeans += mean;
    this.fewestRuns = Math.min(this.fewestRuns, runs);
    counts.forEach((count, block) => {
      this.weights[block] += count / runs;
      this.errors[block] += (sums[block] - mean * count) / runs;
      this.size = Math.max(this.size, Math.abs(sums[block]) / Math.max(1, count));
    });
  }

  /** Counts all the combinations of another. */
  addAll(other: Pool): void {
    this.combinations += other.combinations;
    this.sumOfMeans += other.sumOfMeans;
    this.fewestRuns = Math.min(this.fewestRuns, other.fewestRuns);
    this.size = Math.max(this.size, other.size);
    other.weights.forEach((weight, block) => this.weights[block] += weight);
    other.errors.forEach((error, block) => this.errors[block] += error);
  }
}

/** The mean of some combinations' means. */
export class PooledMean {
  readonly value: number;
  /** The seeds that every combination has a value for, at most. It is 0 if they are too few to judge. */
  readonly seeds: number;
  readonly #isShare: boolean;
  readonly #weights: readonly number[];
  readonly #errors: readonly number[];
  readonly #size: number;

  /** There must be a combination in the pool. Each has played that many `runs`. */
  constructor(pool: Pool, { runs, isShare }: { runs: number; isShare: boolean }) {
    const { combinations, fewestRuns } = pool;
    const isThin = combinations > 1 && fewestRuns < Math.min(runs, FEW_VALUES);
    this.value = pool.sumOfMeans / combinations;
    this.seeds = isThin ? 0 : fewestRuns;
    this.#isShare = isShare;
    this.#weights = pool.weights.map((weight) => weight / combinations);
    this.#errors = pool.errors.map((error) => error / combinations);
    this.#size = pool.size;
  }

  /** The mean with its interval. */
  get interval(): Interval {
    return intervalAround(this.value, this.seeds > 0 ? this.#side().reach : undefined);
  }

  /** How far this mean is above another of the same blocks. */
  minus(other: PooledMean): Interval {
    const size = Math.max(this.#size, other.#size);
    const gap = this.value - other.value;
    const value = Math.abs(gap) > ROUNDING * size ? gap : 0;
    if (this.seeds === 0 || other.seeds === 0) return { value };
    if (
      this.#weights.some((weight, block) => Math.abs(weight - other.#weights[block]) > ROUNDING)
    ) {
      const reach = partlyPairedReach([this.#side(), other.#side()], {
        correlation: correlationOf(this.#errors, other.#errors),
        count: this.#weights.filter((weight, block) => weight * other.#weights[block] > 0).length,
      });
      return intervalAround(value, reach);
    }
    const errors = this.#errors.map((error, block) => error - other.#errors[block]);
    const sample = this.#sampleOf(value, { errors, size });
    const reach = this.#isShare ? shareDifferenceReach(this.#bySeed(sample)) : meanReach(sample);
    return intervalAround(value, reach);
  }

  #side(): Side {
    const sample = this.#sampleOf(this.value, { errors: this.#errors, size: this.#size });
    const reach: Reach | undefined = this.#isShare
      ? seedShareReach(this.#bySeed(sample))
      : meanReach(sample);
    return { ...sample, reach };
  }

  /** The figures of the blocks that have runs. Those that differ only by rounding count as equal. */
  #sampleOf(mean: number, { errors, size }: { errors: readonly number[]; size: number }): Sample {
    const present = errors.filter((_, block) => this.#weights[block] > 0);
    const { count, sd, min, max } = Moments.of(present.map((error) => error * present.length))
      .sample!;
    if (max - min <= ROUNDING * size) return { count, mean, sd: 0, min: mean, max: mean };
    return { count, mean, sd, min: mean + min, max: mean + max };
  }

  #bySeed(sample: Sample): SeedMean {
    const margin = sample.count > 1 ? studentMargin(sample) : 0;
    return { mean: sample.mean, seeds: this.seeds, margin };
  }
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** The correlation of two lists whose means are 0. */
function correlationOf(first: readonly number[], second: readonly number[]): number {
  const [x, y] = [first, second].map((values) => {
    const unit = unitNear(Math.max(...values.map(Math.abs)));
    return values.map((value) => value / unit);
  });
  const product = (a: number[], b: number[]): number => sumOf(a.map((value, i) => value * b[i]));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y)) || 0;
}
