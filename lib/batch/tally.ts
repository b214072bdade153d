/** Some values' count, sum and sum of squares. They are exact, so their order cannot show. */
export interface Sums {
  readonly runs: number;
  readonly sum: bigint;
  readonly squares: bigint;
}

/** One measure over the runs that have it. */
export interface Totals extends Sums {
  readonly min: number;
  readonly max: number;
  /** Each value less the baseline's for the same seed, over the seeds that have both. */
  readonly differences?: Sums;
}

/** A combination's totals, one for each summarized measure. One that it lacks has no runs. */
export type CombinationTotals = readonly Totals[];

/** The totals of some combinations, by their numbers. */
export type SweepTotals = Map<number, CombinationTotals>;

/** Adds up a column, and its differences from the baseline's column for the same seeds. */
export function tallyColumn(values: Float64Array, baseline?: Float64Array): Totals {
  const { runs, sum, squares, min, max } = tally(values);
  return { runs, sum, squares, min, max, differences: baseline && tally(values, baseline) };
}

function tally(values: Float64Array, baseline?: Float64Array): Totals {
  let runs = 0, sum = 0, squares = 0, min = Infinity, max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = baseline === undefined ? values[i] : values[i] - baseline[i];
    if (Number.isNaN(value)) continue;
    runs++;
    sum += value;
    squares += value * value;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  // The squares only grow, and bound all else: if they end up safe, nothing was rounded.
  if (Number.isSafeInteger(squares)) {
    return { runs, min, max, sum: BigInt(sum), squares: BigInt(squares) };
  }
  const exact = { sum: 0n, squares: 0n };
  for (let i = 0; i < values.length; i++) {
    const other = baseline?.[i] ?? 0;
    if (Number.isNaN(values[i] - other)) continue;
    const value = BigInt(values[i]) - BigInt(other);
    exact.sum += value;
    exact.squares += value * value;
  }
  return { runs, min, max, ...exact };
}

/** The totals of two sets of runs together. */
export function joinTotals(a: Totals, b: Totals): Totals {
  const differences = a.differences && b.differences && joinSums(a.differences, b.differences);
  return {
    ...joinSums(a, b),
    min: Math.min(a.min, b.min),
    max: Math.max(a.max, b.max),
    differences,
  };
}

function joinSums(a: Sums, b: Sums): Sums {
  return { runs: a.runs + b.runs, sum: a.sum + b.sum, squares: a.squares + b.squares };
}

/** Adds `more` into `totals`. */
export function addTotals(totals: SweepTotals, more: Iterable<[number, CombinationTotals]>): void {
  for (const [combination, added] of more) {
    const joined = totals.get(combination)?.map((held, i) => joinTotals(held, added[i]));
    totals.set(combination, joined ?? added);
  }
}
