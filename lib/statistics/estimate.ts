// The figures of a summary, from exact totals.
import type { MeasureKind } from "../engine/data.ts";
import { type Overlap, partlyPairedReach, type Side } from "./difference.ts";
import { type Fraction, sixDecimals, squareRoot, subtract, toNumber } from "./fraction.ts";
import { intervalAround, type Reach, type Sample } from "./interval.ts";
import { meanReach } from "./mean.ts";
import { shareDifferenceReach, shareReach } from "./share.ts";
import { Z_975 } from "./student.ts";
import { type Pairs, shifted, type Sums, type Tally, type Totals } from "./tally.ts";

// The same real difference, reached from other values, may differ by this part of their size.
const ROUNDING = 4 * Number.EPSILON;

/** A figure with six decimals, or six digits if it is real and small. Some runs give none. */
export type Figure = string | undefined;

/** A mean and the ends of its 95% interval. */
export interface Estimate {
  readonly mean: Figure;
  readonly low?: Figure;
  readonly high?: Figure;
}

/** The exact mean of some values. */
export function meanOf({ runs, shift, sum }: Sums): Fraction {
  return { numerator: sum, denominator: BigInt(runs) << BigInt(shift) };
}

/** What is known of a tally's values. There must be some. */
export function sampleOf(tally: Tally): Sample {
  const { runs, shift, min, max } = tally;
  const pairs = BigInt(runs) * BigInt(runs - 1);
  const variance = { numerator: scatterOf(tally), denominator: pairs << BigInt(2 * shift) };
  const sd = runs === 1 ? 0 : squareRoot(variance);
  return { count: runs, mean: toNumber(meanOf(tally)), sd, min, max };
}

/** The reach of the interval that suits a measure's kind. */
export function reachFor(sample: Sample, kind: MeasureKind): Reach | undefined {
  return kind === "binary" ? shareReach(sample.mean, sample.count) : meanReach(sample);
}

/** A measure's mean, its interval, and the sample standard deviation. */
export function estimate(tally: Tally, kind: MeasureKind): Estimate & { readonly sd: Figure } {
  const sample = sampleOf(tally);
  const { mean, low, high } = written(meanOf(tally), { kind, reach: reachFor(sample, kind) });
  const sd = kind === "real" ? significant(sample.sd) : sixDecimals(ZERO, sample.sd);
  return { mean, sd: sample.count > 1 ? sd : undefined, low, high };
}

/** How far a measure's mean is above the baseline's. Both must have runs, and `own` its pairs. */
export function estimateDifference(
  own: Totals,
  { baseline, kind }: { baseline: Tally; kind: MeasureKind },
): Estimate {
  const pairs = own.pairs!;
  const sideOf = (tally: Tally): Side => {
    const sample = sampleOf(tally);
    return { ...sample, reach: reachFor(sample, kind) };
  };
  const size = sizeOf(own, baseline);
  const reach = pairs.ownAlone.runs + pairs.baselineAlone.runs === 0
    ? pairedReach(pairs.differences, { kind, size })
    : partlyPairedReach([sideOf(own), sideOf(baseline)], overlapOf(pairs, [own, baseline]));
  return written(subtract(meanOf(own), meanOf(baseline)), { kind, reach });
}

/** The reach of the mean of differences seed by seed, between values up to that size. */
export function pairedReach(
  differences: Tally,
  { kind, size }: { kind: MeasureKind; size: number },
): Reach | undefined {
  const sample = sampleOf(differences);
  const { count, mean, sd, min, max } = sample;
  if (kind === "binary") {
    return shareDifferenceReach({ mean, seeds: count, margin: Z_975 * sd / Math.sqrt(count) });
  }
  return kind === "real" && isLastDigit(max - min, size) ? undefined : meanReach(sample);
}

/** Whether an amount is no more than the last digit of real values up to that size. */
export function isLastDigit(amount: number, size: number): boolean {
  return Math.abs(amount) <= ROUNDING * size;
}

/** The largest size of any value in two tallies. */
export function sizeOf(a: Tally, b: Tally): number {
  return Math.max(a.max, -a.min, b.max, -b.min);
}

/** A mean and the ends of its interval, as a summary writes them. */
export function written(
  mean: Fraction,
  { kind, reach }: { kind: MeasureKind; reach: Reach | undefined },
): Estimate {
  if (kind === "real") {
    const value = toNumber(mean);
    const { low, high } = intervalAround(value, Number.isFinite(value) ? reach : undefined);
    return { mean: significant(value), low: significant(low), high: significant(high) };
  }
  return {
    mean: sixDecimals(mean),
    low: reach && sixDecimals(mean, -reach.below),
    high: reach && sixDecimals(mean, reach.above),
  };
}

const ZERO: Fraction = { numerator: 0n, denominator: 1n };

function significant(value: number | undefined): Figure {
  if (value === undefined || !Number.isFinite(value)) return undefined;
  return value !== 0 && Math.abs(value) < 0.1 ? value.toPrecision(6) : value.toFixed(6);
}

/** The count times the sum of squares about the mean. It is exact, however large the mean. */
function scatterOf({ runs, sum, squares }: Sums): bigint {
  return BigInt(runs) * squares - sum * sum;
}

/**
 * Two means vary together by the sum, over the seeds that have both, of the products of the two
 * values' distances from those means.
 */
function overlapOf(pairs: Pairs, sides: readonly [own: Sums, baseline: Sums]): Overlap {
  const all = [...sides, pairs.ownAlone, pairs.baselineAlone, pairs.differences];
  const shift = Math.max(...all.map((sums) => sums.shift));
  const [x, y, xAlone, yAlone, differences] = all.map((sums) => shifted(sums, shift));
  const xRuns = BigInt(x.runs);
  const yRuns = BigInt(y.runs);
  const squares = x.squares - xAlone.squares + y.squares - yAlone.squares;
  const products = (squares - differences.squares) / 2n;
  const covariance = xRuns * yRuns * products -
    xRuns * y.sum * (x.sum - xAlone.sum) -
    yRuns * x.sum * (y.sum - yAlone.sum) +
    BigInt(differences.runs) * x.sum * y.sum;
  const denominator = xRuns * yRuns * scatterOf(x) * scatterOf(y);
  const size = denominator === 0n ? 0 : squareRoot({ numerator: covariance ** 2n, denominator });
  return { correlation: covariance < 0n ? -size : size, count: differences.runs };
}
