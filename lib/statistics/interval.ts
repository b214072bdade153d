// What every method of this folder gives. Each 95% interval that lockstep shows comes from one of
// them, and `deno task calibrate` counts how often they hold.
import { log2 } from "../engine/math.ts";

/** An estimate and its 95% interval. It has no ends where the runs cannot bound it. */
export interface Interval {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** How far an interval goes from its estimate. A huge estimate would cost its ends these digits. */
export interface Reach {
  readonly below: number;
  readonly above: number;
}

/** What the methods need to know of some independent values. */
export interface Sample {
  readonly count: number;
  readonly mean: number;
  /** The sample standard deviation. It is 0 for one value. */
  readonly sd: number;
  readonly min: number;
  readonly max: number;
}

/** The interval that reaches so far from an estimate, and stays among the finite numbers. */
export function intervalAround(value: number, reach: Reach | undefined): Interval {
  if (reach === undefined) return { value };
  return {
    value,
    low: Math.max(value - reach.below, -Number.MAX_VALUE),
    high: Math.min(value + reach.above, Number.MAX_VALUE),
  };
}

/** How far an interval goes, if it has ends. */
export function reachOf({ value, low, high }: Interval): Reach | undefined {
  if (low === undefined || high === undefined) return undefined;
  return { below: value - low, above: high - value };
}

/** A power of 2 near a number. Values that are divided by it can be squared, and round nothing. */
export function unitNear(value: number): number {
  return value === 0 ? 1 : 2 ** Math.min(Math.floor(log2(Math.abs(value))), 1_023);
}
