import { type Format, formatTo, type Quantity } from "../engine/figures.ts";
import { grouped } from "../engine/text.ts";
import type { Interval } from "./interval.ts";

/** The key to a table of one measure's differences. */
export const STAR_MEANING =
  "A * marks a clear difference: luck alone gives a measure any * less than 1 time in 20.";

/** Up to this many runs, the interval of a bell curve's mean is usually wider than Student's. */
export const FEW_RUNS = 12;

/** Why the intervals of so few runs look odd. */
export const FEW_RUNS_NOTE =
  "The intervals allow for rare values that so few runs may miss. 30 runs narrow them a lot.";

/** What stands in place of the interval of that many runs, which all agree. One run has nothing. */
export function sameInAll(runs: number): string {
  return runs > 1 ? `the same in all ${grouped(runs)} runs` : "";
}

/** One precision for estimates that stand together: two digits of their usual margin. */
export function formatFor(estimates: readonly Interval[], quantity: Quantity = {}): Format {
  const margins = estimates.map(({ low = 0, high = 0 }) => (high - low) / 2)
    .filter((margin) => margin > 0).sort((a, b) => a - b);
  const values = estimates.map(({ value }) => Math.abs(value));
  if (margins.length === 0 && values.every(Number.isInteger)) {
    return formatTo(quantity.isShare ? 0.01 : 1, quantity);
  }
  const largest = values.reduce((a, b) => Math.max(a, b), 0);
  const unit = margins.length > 0 ? margins[margins.length >> 1] / 10 : largest / 1_000;
  return formatTo(quantity.isShare ? Math.min(unit, 0.001) : unit, quantity);
}

/** An estimate in words: `4.85 (4.61 to 5.09)`. */
export function describeEstimate(interval: Interval, format: Format): string {
  const ends = describeEnds(interval, format);
  return format(interval.value) + (ends && ` (${ends})`);
}

/** An interval's ends in words, `4.61 to 5.09`, or nothing if it has none. */
export function describeEnds({ low, high }: Interval, format: Format): string {
  return low === undefined || high === undefined ? "" : `${format(low)} to ${format(high)}`;
}

/** Pads a column of those, so that their upper ends line up. */
export function alignEnds(column: readonly string[]): string[] {
  const highs = column.map((ends) => ends.split(" to ")[1] ?? "");
  const width = Math.max(...highs.map(({ length }) => length));
  return column.map((ends, i) => ends.replace(/ to .*/, ` to ${highs[i].padStart(width)}`));
}
