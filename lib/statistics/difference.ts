// Differences of two means, and the one test of whether a difference is more than luck.
import { pow } from "../engine/math/power.ts";
import { type Interval, type Reach, reachOf, type Sample, unitNear } from "./interval.ts";
import { widening } from "./student.ts";

// Two means that differ in a handful of seeds look more closely tied than they are. Their
// correlation is lowered as if this many more seeds had been unrelated.
const UNRELATED_SEEDS = 3;

/** One of two means that are compared, with the reach of its own interval. */
export interface Side extends Pick<Sample, "count" | "min" | "max"> {
  readonly reach: Reach | undefined;
}

/** How two means are tied by the seeds that they share. */
export interface Overlap {
  /** The correlation of the two means. */
  readonly correlation: number;
  /** The seeds that have a value on both sides. */
  readonly count: number;
}

/**
 * The reach of `own` less `other`, where some seeds have a value on one side only, and so cannot be
 * paired. This is the method of variance estimates recovery: each end is put together from the ends
 * of the two means' own intervals that pull that way, as two correlated errors add up.
 */
export function partlyPairedReach(
  [own, other]: readonly [Side, Side],
  overlap: Overlap,
): Reach | undefined {
  if (own.reach === undefined && other.reach === undefined) return undefined;
  const span = Math.max(own.max, other.max) - Math.min(own.min, other.min);
  const a = own.reach ?? constantReach(own.count, span);
  const b = other.reach ?? constantReach(other.count, span);
  if (a === undefined || b === undefined) return undefined;
  const correlation = overlap.correlation * overlap.count / (overlap.count + UNRELATED_SEEDS);
  const combined = (first: number, second: number): number => {
    const unit = unitNear(Math.max(first, second));
    const x = first / unit;
    const y = second / unit;
    return unit * Math.sqrt(x * x + y * y - 2 * correlation * x * y);
  };
  const reach = { below: combined(a.below, b.above), above: combined(a.above, b.below) };
  return Number.isNaN(reach.below + reach.above) ? undefined : reach;
}

/** Values that all agree may hide others, as often as would go unseen, and as far off as any seen. */
function constantReach(count: number, span: number): Reach | undefined {
  if (count < 2) return undefined;
  const margin = span * (1 - pow(0.025, 1 / count));
  return { below: margin, above: margin };
}

/**
 * Whether a difference is clear: luck alone would make any of `among` such differences look as
 * large in under one try of twenty. Its interval must miss 0, even when widened for that many.
 */
export function isClear(
  difference: Interval,
  { among, seeds }: { among: number; seeds: number },
): boolean {
  const reach = reachOf(difference);
  if (reach === undefined || seeds < 2) return false;
  const towardsZero = difference.value > 0 ? reach.below : reach.above;
  return Math.abs(difference.value) > towardsZero * widening(among, seeds - 1);
}
