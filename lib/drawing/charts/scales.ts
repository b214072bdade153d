import { log10 } from "../../engine/math.ts";
import { figure, type Format, formatTo, type Quantity } from "../../engine/figures.ts";
import type { Estimate } from "./data.ts";

// A scale reaches past its values, and is cut into steps, so it needs room at both ends of a double.
const LEAST_DRAWN = 1e-304;
const MOST_DRAWN = 1e304;
const MOST_TICKS = 12;
const MOST_DOTS = 24;

/** The numbers along a side of a chart. */
export interface Side {
  readonly ticks: readonly number[];
  readonly format: Format;
}

/** The side along the bottom, which may reach past its ticks. */
export interface HorizontalSide extends Side {
  readonly domain: readonly [least: number, most: number];
  readonly isLog?: boolean;
  /** Whether its ticks are round numbers at equal steps, and not the values that are drawn. */
  readonly isRound?: boolean;
}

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
  estimates: readonly Estimate[],
  { steps = 6, ...quantity }: Quantity & { steps?: number } = {},
): Side {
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

/**
 * The side for some rising values. Those such as 1, 2, 4, 8 and 16 are spread by their ratios, or
 * the first would run together.
 */
export function sideOf(values: readonly number[]): HorizontalSide {
  const first = values[0];
  const last = values.at(-1)!;
  const middle = values[values.length >> 1];
  const isLog = values.length > 3 && first > 0 && last >= 16 * first &&
    middle - first < (last - first) / 5;
  const domain = [first, last] as const;
  if (!isLog && values.length > MOST_TICKS) {
    return roundSide(domain, values.every(Number.isInteger));
  }
  const isTelling = new Set(values.map((value) => figure(value))).size === values.length;
  return { domain, isLog, ticks: values, format: isTelling ? (value) => figure(value) : String };
}

/** The ticks of a side whose labels do not run into each other. */
export function ticksWithRoom(
  { ticks, format, isRound }: HorizontalSide,
  { position, widthOf }: { position(value: number): number; widthOf(text: string): number },
): number[] {
  const hasRoom = (a: number, b: number): boolean =>
    position(b) - position(a) >= 8 + (widthOf(format(a)) + widthOf(format(b))) / 2;
  return isRound ? evenlyApart(ticks, hasRoom) : apart(ticks, hasRoom);
}

/** Which of a curve's rising values get a symbol: all, or about ten if they are dense. */
export function markedValues(values: readonly number[]): { marked: Set<number>; isDense: boolean } {
  const gap = (values.at(-1)! - values[0]) / 9;
  const isDense = values.length > MOST_DOTS;
  return { marked: new Set(isDense ? apart(values, (a, b) => b - a >= gap) : values), isDense };
}

/** The first and the last of some rising numbers, and those between that are far enough apart. */
export function apart(
  values: readonly number[],
  isFarEnough: (before: number, after: number) => boolean,
): number[] {
  const kept = values.slice(0, 1);
  const last = values.at(-1)!;
  for (const value of values.slice(1)) {
    const isClear = isFarEnough(kept.at(-1)!, value) &&
      (value === last || isFarEnough(value, last));
    if (isClear) kept.push(value);
  }
  return kept;
}

/** Every nth of some rising numbers, for the least n that keeps them far enough apart. */
function evenlyApart(
  values: readonly number[],
  isFarEnough: (before: number, after: number) => boolean,
): number[] {
  for (let n = 1; n < values.length; n++) {
    const kept = Array.from({ length: Math.ceil(values.length / n) }, (_, i) => values[i * n]);
    if (kept.slice(1).every((value, i) => isFarEnough(kept[i], value))) return kept;
  }
  return values.slice(0, 1);
}

/** A side with round ticks inside its domain. */
export function roundSide(domain: HorizontalSide["domain"], isWhole: boolean): HorizontalSide {
  const [least, most] = domain;
  const slack = (most - least) / 1e9;
  const { ticks, format } = scaleFor([{ value: least, high: most }], { steps: 7 });
  const inside = ticks.filter((tick) => tick >= least - slack && tick <= most + slack);
  if (!isWhole) return { domain, isRound: true, ticks: inside, format };
  return { domain, isRound: true, ticks: inside.filter(Number.isInteger), format: formatTo(1) };
}
