// What every chart of a sweep's means must say of the rules that it pools, and where it stops.
import { grouped } from "../../engine/text.ts";
import type { Interval } from "../../statistics/interval.ts";
import { type Change, otherRules, whichValues } from "./changes.ts";
import type { NumericResult } from "./results.ts";

/** An interval as a chart draws it. That of a measure which is never negative stops at 0. */
export function drawable(estimate: Interval, { min, isShare }: NumericResult): Interval {
  const { value, low, high } = estimate;
  if (low === undefined || min < 0) return estimate;
  return { value, low: Math.max(0, low), high: isShare ? Math.min(1, high!) : high };
}

/** The end of a chart's title, if there are varied rules that it does not tell apart. */
export function poolingTitle(
  { changes }: NumericResult,
  drawn: readonly (Change | undefined)[],
): string {
  const pooled = otherRules(changes, drawn);
  return pooled && `, pooled over ${pooled}`;
}

/** Says which rules a chart pools, and how many of its own rule's values it leaves out. */
export function poolingNote(
  { changes }: NumericResult,
  { drawn, count = Infinity }: { drawn: readonly (Change | undefined)[]; count?: number },
): string {
  const pooled = otherRules(changes, drawn);
  const all = drawn[0]?.levels.length ?? 0;
  const some = ` Shows ${count} of ${grouped(all)} values, including those with the lowest and ` +
    "the highest mean.";
  return (pooled && ` Averaged over ${whichValues(drawn[0])} of ${pooled}.`) +
    (count < all ? some : "");
}
