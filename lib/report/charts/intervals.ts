import { log10 } from "../../engine/math.ts";
import { type Format, formatTo, type Quantity } from "../../engine/figures.ts";
import type { Interval } from "../../statistics/interval.ts";

// A scale reaches past its values, and is cut into steps, so it needs room at both ends of a double.
const LEAST_DRAWN = 1e-304;
const MOST_DRAWN = 1e304;

/** Whether a scale can hold these values, and a sum of that many terms of their size. */
export function isDrawable(values: readonly number[], { terms = 1 } = {}): boolean {
  const size = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return size === 0 || (size >= LEAST_DRAWN && size <= MOST_DRAWN && Number.isFinite(size * terms));
}

/** The smallest of 1, 2 and 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = Math.floor(log10(least));
  return [1, 2, 5, 10].map((step) => Number(`${step}e${power}`)).find((step) => step >= least)!;
}

/** Round numbers at equal steps that enclose some estimates, and how to write them. */
export function scaleFor(
  estimates: readonly Interval[],
  { steps = 6, ...quantity }: Quantity & { steps?: number } = {},
): { ticks: number[]; format: Format } {
  let least = quantity.isDifference ? 0 : Infinity;
  let most = -least;
  for (const { value, low = value, high = value } of estimates) {
    least = Math.min(least, low);
    most = Math.max(most, high);
  }
  // A scale needs some extent, but may not take it from below 0, or from above all the runs.
  if (most - least <= 1e-12 * Math.abs(most)) {
    const room = quantity.isShare ? 0.05 : Math.abs(most) / 10 || 1;
    if (least !== 0) least -= Math.min(room, Math.abs(least));
    most = quantity.isShare ? Math.min(1, most + room) : most + room;
  }
  const areCounts = !quantity.isShare &&
    estimates.every(({ value, high }) => Number.isInteger(value) && high === undefined);
  const step = roundStep(Math.max((most - least) / steps, areCounts ? 1 : 0));
  const first = Math.floor(least / step + 1e-9);
  const length = Math.ceil(most / step - 1e-9) - first + 1;
  const ticks = Array.from({ length }, (_, i) => (first + i) * step);
  return { ticks, format: formatTo(step, quantity) };
}
