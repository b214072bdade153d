// Means over several combinations of rules. They all play the same seeds, so their runs share luck,
// and only seeds are independent. Each block of seeds is therefore boiled down to one figure: the
// pooled mean, moved by that block's part of its error. The intervals come from those figures.
import { partlyPairedReach, type Side } from "./difference.ts";
import { type Interval, intervalAround, type Reach, type Sample, unitNear } from "./interval.ts";
import { meanReach, studentMargin } from "./mean.ts";
import { Moments } from "./moments.ts";
import { type SeedMean, seedShareReach, shareDifferenceReach } from "./share.ts";

// Sums of the same values may differ by this part of their size.
const ROUNDING = 1e-12;

/** The runs of a measure, added up by blocks of seeds, in memory that does not grow with them. */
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

  /** Counts all the runs of another. */
  addAll({ sums, counts }: SeedBlocks): void {
    for (let block = 0; block < sums.length; block++) {
      this.sums[block] += sums[block];
      this.counts[block] += counts[block];
    }
  }
}

/** The mean of the runs of some combinations. */
export class PooledMean {
  readonly value: number;
  /** The fewest seeds that can have given these runs. */
  readonly seeds: number;
  readonly #isShare: boolean;
  /** Each block's part of the runs, and what it adds to the mean's error. */
  readonly #weights: readonly number[];
  readonly #errors: readonly number[];
  /** The size of the largest mean of a block. */
  readonly #size: number;

  /** There must be a run in the blocks. */
  constructor(
    { sums, counts }: SeedBlocks,
    { combinations, isShare }: { combinations: number; isShare: boolean },
  ) {
    const runs = sumOf(counts);
    this.value = sumOf(sums) / runs;
    this.seeds = sumOf(counts.map((count) => Math.ceil(count / combinations)));
    this.#isShare = isShare;
    this.#weights = counts.map((count) => count / runs);
    this.#errors = sums.map((sum, block) => (sum - this.value * counts[block]) / runs);
    this.#size = Math.max(...sums.map((sum, block) => Math.abs(sum) / Math.max(1, counts[block])));
  }

  /** The mean with its interval. */
  get interval(): Interval {
    return intervalAround(this.value, this.#side().reach);
  }

  /** How far this mean is above another of the same blocks. */
  minus(other: PooledMean): Interval {
    const size = Math.max(this.#size, other.#size);
    const gap = this.value - other.value;
    const value = Math.abs(gap) > ROUNDING * size ? gap : 0;
    if (this.#weights.some((weight, block) => weight !== other.#weights[block])) {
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
