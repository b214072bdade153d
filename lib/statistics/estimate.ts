// The one import of the library of special functions, which compiles WebAssembly as it loads.
import cephes from "cephes";
import type { MeasureKind } from "../engine/data.ts";
import type { Sums } from "./tally.ts";

/** The point below which 97.5% of the normal distribution lies. */
export const Z_975 = 1.959963984540054;

// From here on the library loses digits, and it stops at 2^31, while the first term of the series
// in 1 / freedom is good to eleven decimals.
const MANY_DEGREES = 1_000_000;

/** The point below which 97.5% of Student's t distribution lies. */
export function t975(freedom: number): number {
  if (freedom < MANY_DEGREES) return cephes.stdtri(freedom, 0.975);
  return Z_975 + (Z_975 ** 3 + Z_975) / (4 * freedom);
}

/** How much wider a 95% interval must be to hold for that many at once, by Bonferroni's bound. */
export function widening(intervals: number, freedom: number): number {
  return cephes.stdtri(freedom, 1 - 0.025 / intervals) / t975(freedom);
}

/** A figure with six decimals, or six digits if it is real and small. Too few runs give none. */
export type Figure = string | undefined;

/** A mean, the sample standard deviation and the mean's 95% interval. */
export interface Estimate {
  readonly mean: Figure;
  readonly sd?: Figure;
  readonly low?: Figure;
  readonly high?: Figure;
}

/** A measure's mean, with the interval that suits its kind. */
export function estimate(totals: Sums, kind: MeasureKind): Estimate {
  if (kind === "real") return estimateReal(totals);
  return kind === "binary" ? estimateShare(totals) : estimateMean(totals);
}

/** The mean of a measure's differences from the baseline, with the interval that suits its kind. */
export function estimateDifference(differences: Sums, kind: MeasureKind): Estimate {
  return kind === "binary" ? estimateShareDifference(differences) : estimate(differences, kind);
}

/** The mean of whole numbers, with Student's t interval. */
function estimateMean(totals: Sums): Estimate {
  const { runs, sum, squares } = totals, n = BigInt(runs);
  const mean = sum * FINE / n;
  if (runs === 1) return { mean: rounded(mean) };
  // The subtraction is exact, so a large mean costs a small deviation no digits.
  const sd = Math.sqrt(Number(n * squares - sum * sum) / (runs * (runs - 1)));
  const margin = fine(t975(runs - 1) * sd / Math.sqrt(runs));
  return {
    mean: rounded(mean),
    sd: rounded(fine(sd)),
    low: rounded(mean - margin),
    high: rounded(mean + margin),
  };
}

/** The mean of any numbers, however large or small, with Student's t interval. */
function estimateReal({ runs, shift, sum, squares }: Sums): Estimate {
  const n = BigInt(runs), unit = 1n << BigInt(shift), mean = timesTwoTo(...divide(sum, n * unit));
  if (runs === 1) return { mean: significant(mean) };
  const [variance, power] = divide(n * squares - sum * sum, n * (n - 1n) * unit * unit);
  const sd = timesTwoTo(Math.sqrt(variance), power / 2);
  const margin = sd * (t975(runs - 1) / Math.sqrt(runs));
  return {
    mean: significant(mean),
    sd: significant(sd),
    low: significant(mean - margin),
    high: significant(mean + margin),
  };
}

/** The mean of a measure that is 0 or 1, with Wilson's interval. */
function estimateShare(totals: Sums): Estimate {
  const { runs } = totals, hits = Number(totals.sum), zz = Z_975 ** 2;
  const centre = (hits + zz / 2) / (runs + zz);
  const margin = Z_975 * Math.sqrt(hits * (runs - hits) / runs + zz / 4) / (runs + zz);
  const low = rounded(fine(centre - margin)), high = rounded(fine(centre + margin));
  return { ...estimateMean(totals), low, high };
}

/**
 * The mean of differences that are -1, 0 or 1, with Bonett and Price's (2012) interval. It adds one
 * seed that went each way, and so has some width even where no seed differed.
 */
function estimateShareDifference(differences: Sums): Estimate {
  const runs = differences.runs + 2, centre = Number(differences.sum) / runs;
  const differing = (Number(differences.squares) + 2) / runs;
  const margin = Z_975 * Math.sqrt((differing - centre * centre) / runs);
  const low = Math.max(-1, centre - margin), high = Math.min(centre + margin, 1);
  return { ...estimateMean(differences), low: rounded(fine(low)), high: rounded(fine(high)) };
}

// Figures are worked out in fixed point: a double would lose the decimals of a mean above 2^33.
const FINE = 10n ** 18n, MILLIONTH = FINE / 1_000_000n;

function fine(value: number): bigint {
  return BigInt(Math.round(value * Number(FINE)));
}

function rounded(value: bigint): string {
  const millionths = ((value < 0n ? -value : value) + MILLIONTH / 2n) / MILLIONTH;
  const digits = String(millionths).padStart(7, "0");
  return `${value < 0n && millionths > 0n ? "-" : ""}${digits.slice(0, -6)}.${digits.slice(-6)}`;
}

/** A quotient as a double and an even power of 2, since the square of a double may not be one. */
function divide(dividend: bigint, divisor: bigint): [number, number] {
  const bitsOf = (value: bigint): number => 4 * value.toString(16).length;
  const power = bitsOf(dividend) - bitsOf(divisor) - 80;
  return [Number((dividend << BigInt(-power)) / divisor), power];
}

// In two steps, as the power alone may be out of range.
function timesTwoTo(value: number, power: number): number {
  return value * 2 ** Math.floor(power / 2) * 2 ** Math.ceil(power / 2);
}

function significant(value: number): Figure {
  if (!Number.isFinite(value)) return undefined;
  return value !== 0 && Math.abs(value) < 0.1 ? value.toPrecision(6) : value.toFixed(6);
}
