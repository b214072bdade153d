import { grouped } from "../../engine/text.ts";

const MOST_DECIMALS = 8, MOST_PLAIN = 1e15;

/** An estimate and its 95% interval. With one run it has no bounds. */
export interface Interval {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** What numbers stand for. A difference has a sign, and one of shares is in percentage points. */
export interface Quantity {
  readonly isShare?: boolean;
  readonly isDifference?: boolean;
}

/** Writes numbers for reading. */
export type Format = (value: number) => string;

/** Writes numbers down to the digit of `unit`. A share that is short of all never reads 100%. */
export function formatTo(unit: number, { isShare, isDifference }: Quantity = {}): Format {
  const scale = isShare ? 100 : 1, place = Math.floor(Math.log10(scale * unit) + 1e-9);
  const decimals = Math.max(0, -place), suffix = isShare && !isDifference ? "%" : "";
  const digitsOf = (size: number): string => {
    if (decimals > MOST_DECIMALS || size >= MOST_PLAIN) {
      const digits = Math.floor(Math.log10(size)) - place;
      return size === 0 ? "0" : size.toExponential(Math.max(0, Math.min(digits, 15)));
    }
    const [whole, fraction] = size.toFixed(decimals).split(".");
    return grouped(BigInt(whole)) + (fraction ? `.${fraction}` : "");
  };
  return (value) => {
    const text = digitsOf(Math.abs(scale * value)), least = 10 ** -decimals;
    if (suffix && value > 0 && Number(text) === 0) return `<${digitsOf(least)}%`;
    if (suffix && value < 1 && Number(text) === 100) return `>${digitsOf(100 - least)}%`;
    return `${value < 0 ? "−" : value > 0 && isDifference ? "+" : ""}${text}${suffix}`;
  };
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

/** A number by itself: four digits or all those left of the point, and no idle zeros. */
export function figure(value: number, quantity: Quantity = {}): string {
  return formatTo(Math.abs(value) / 1_000 || 1, quantity)(value)
    .replace(/(\.\d*?[1-9])0+(?!\d)|\.0+(?!\d)/, "$1");
}

/** An estimate in words: `4.85 (4.61 to 5.09)`. */
export function describeEstimate({ value, low, high }: Interval, format: Format): string {
  return format(value) + (low === undefined ? "" : ` (${format(low)} to ${format(high!)})`);
}

/** The smallest of 1, 2 and 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((step) => Number(`${step}e${power}`)).find((step) => step >= least)!;
}

/** Round numbers at equal steps that enclose some estimates, and how to write them. */
export function scaleFor(
  estimates: readonly Interval[],
  { steps = 5, ...quantity }: Quantity & { steps?: number } = {},
): { ticks: number[]; format: Format } {
  let least = quantity.isDifference ? 0 : Infinity, most = -least;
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
  const step = roundStep((most - least) / steps), first = Math.floor(least / step + 1e-9);
  const length = Math.ceil(most / step - 1e-9) - first + 1;
  const ticks = Array.from({ length }, (_, i) => (first + i) * step);
  return { ticks, format: formatTo(step, quantity) };
}
