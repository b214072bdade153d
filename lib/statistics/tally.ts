/** Some values' count, sum and sum of squares. They are exact, so their order cannot show. */
export interface Sums {
  readonly runs: number;
  /** The values were multiplied by 2 to this power, which made them all whole. */
  readonly shift: number;
  readonly sum: bigint;
  readonly squares: bigint;
}

/** Some values' sums and extremes. */
export interface Tally extends Sums {
  readonly min: number;
  readonly max: number;
}

/** One measure beside the baseline's, seed by seed. */
export interface Pairs {
  /** Each value less the baseline's, over the seeds that have both. */
  readonly differences: Tally;
  /** The values of the seeds that have one on this side only. */
  readonly ownAlone: Sums;
  /** The values of the seeds that have one on the baseline's side only. */
  readonly baselineAlone: Sums;
}

/** One measure over the runs that have it. */
export interface Totals extends Tally {
  readonly pairs?: Pairs;
}

/** A combination's totals, one for each summarized measure. One that it lacks has no runs. */
export type CombinationTotals = readonly Totals[];

/** The totals of some combinations, by their numbers. */
export type SweepTotals = Map<number, CombinationTotals>;

/** Adds up a column, and compares it with the baseline's column for the same seeds. */
export function tallyColumn(values: Float64Array, baseline?: Float64Array): Totals {
  const own = tally(values);
  if (baseline === undefined) return own;
  const others = baseline.subarray(0, values.length);
  const differences = tally(values, others);
  const alone = (column: Float64Array, partner: Float64Array): Sums => {
    const isAllPaired = differences.runs === values.length;
    return sumExactly(isAllPaired ? NONE : column.filter((_, i) => Number.isNaN(partner[i])));
  };
  const ownAlone = alone(values, others);
  return { ...own, pairs: { differences, ownAlone, baselineAlone: alone(others, values) } };
}

const NONE = new Float64Array();

/** Adds up the values, less the baseline's if there is one. */
function tally(values: Float64Array, baseline?: Float64Array): Tally {
  let runs = 0;
  let sum = 0;
  let squares = 0;
  let min = Infinity;
  let max = -Infinity;
  let isWhole = true;
  for (let i = 0; i < values.length; i++) {
    const own = values[i];
    const other = baseline === undefined ? 0 : baseline[i];
    const value = own - other;
    if (Number.isNaN(value)) continue;
    runs++;
    sum += value;
    squares += value * value;
    if (value < min) min = value;
    if (value > max) max = value;
    if (own !== Math.floor(own) || other !== Math.floor(other)) isWhole = false;
  }
  // The squares only grow, and bound all else: if they end up safe, nothing was rounded.
  const sums = isWhole && Number.isSafeInteger(squares)
    ? { runs, shift: 0, sum: BigInt(sum), squares: BigInt(squares) }
    : sumExactly(values, baseline);
  return { ...sums, min, max };
}

function sumExactly(values: Float64Array, baseline?: Float64Array): Sums {
  let runs = 0;
  let shift = 0;
  let sum = 0n;
  let squares = 0n;
  for (let i = 0; i < values.length; i++) {
    const own = values[i];
    const other = baseline?.[i] ?? 0;
    if (Number.isNaN(own - other)) continue;
    const needed = Math.max(shiftOf(own), shiftOf(other));
    if (needed > shift) ({ shift, sum, squares } = shifted({ runs, shift, sum, squares }, needed));
    const value = scaled(own, shift) - scaled(other, shift);
    runs++;
    sum += value;
    squares += value * value;
  }
  return { runs, shift, sum, squares };
}

// A double has at most 1,074 binary places, and moving its point rounds nothing.
const STEP_BITS = 64;
const STEP = 2 ** STEP_BITS;

/** A power of 2 that makes a number whole. */
function shiftOf(value: number): number {
  return Number.isInteger(value) ? 0 : STEP_BITS + shiftOf(value * STEP);
}

/** A number times 2 to a power that makes it whole. */
function scaled(value: number, shift: number): bigint {
  if (!Number.isInteger(value)) return scaled(value * STEP, shift - STEP_BITS);
  return BigInt(value) << BigInt(shift);
}

/** The same sums with a larger shift. */
export function shifted({ runs, shift: from, sum, squares }: Sums, shift: number): Sums {
  const bits = BigInt(shift - from);
  return { runs, shift, sum: sum << bits, squares: squares << 2n * bits };
}

/** The totals of two sets of runs together. */
export function joinTotals(a: Totals, b: Totals): Totals {
  if (a.pairs === undefined || b.pairs === undefined) return joinTallies(a, b);
  const pairs = {
    differences: joinTallies(a.pairs.differences, b.pairs.differences),
    ownAlone: joinSums(a.pairs.ownAlone, b.pairs.ownAlone),
    baselineAlone: joinSums(a.pairs.baselineAlone, b.pairs.baselineAlone),
  };
  return { ...joinTallies(a, b), pairs };
}

function joinTallies(a: Tally, b: Tally): Tally {
  return { ...joinSums(a, b), min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
}

function joinSums(first: Sums, second: Sums): Sums {
  const shift = Math.max(first.shift, second.shift);
  const a = shifted(first, shift);
  const b = shifted(second, shift);
  return { runs: a.runs + b.runs, shift, sum: a.sum + b.sum, squares: a.squares + b.squares };
}

/** Adds the totals of more runs of one combination. */
export function addTotals(
  all: SweepTotals,
  { combination, totals }: { combination: number; totals: CombinationTotals },
): void {
  const joined = all.get(combination)?.map((held, i) => joinTotals(held, totals[i]));
  all.set(combination, joined ?? totals);
}
