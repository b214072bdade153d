// The one import of the library of special functions, which compiles WebAssembly as it loads.
import { pow } from "../engine/math/power.ts";
import cephes from "cephes";

// Its build for browsers compiles in the background.
await cephes.compiled;

/** The point below which 97.5% of the normal distribution lies. */
export const Z_975 = 1.959963984540054;

// From here on the library loses digits, and it stops at 2^31, while the first term of the series
// in 1 / freedom is good to eleven decimals.
const MANY_DEGREES = 1_000_000;

// A quantile is found by iteration, and a table of many rows asks for the same few again and again.
const MOST_KEPT = 1_024;
const kept = new Map<string, number>();

function quantile(freedom: number, share: number): number {
  const key = `${freedom} ${share}`;
  if (kept.size >= MOST_KEPT) kept.clear();
  if (!kept.has(key)) kept.set(key, cephes.stdtri(freedom, share));
  return kept.get(key)!;
}

/** The point below which 97.5% of Student's t distribution lies. */
export function t975(freedom: number): number {
  if (freedom < MANY_DEGREES) return quantile(freedom, 0.975);
  return Z_975 + (pow(Z_975, 3) + Z_975) / (4 * freedom);
}

/** How much wider a 95% interval must be to hold for that many at once, by Bonferroni's bound. */
export function widening(intervals: number, freedom: number): number {
  if (intervals <= 1) return 1;
  const bounded = Math.min(freedom, MANY_DEGREES);
  return quantile(bounded, 1 - 0.025 / intervals) / t975(bounded);
}
