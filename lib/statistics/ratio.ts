// The interval of a ratio of two means, by Fieller's method: it holds every ratio r for which the
// values x - r y could have a mean of 0. Unlike an estimate give or take its error, that stays right
// when the denominator is itself unsure, and then has no bounds.
//
// The test takes the squares of x - r y about 0, and not about their mean, so a handful of values
// can never rule a ratio out. It also allows for values that are too rare to have come.
import type { Interval } from "./interval.ts";
import { t975 } from "./student.ts";

// The spread counts this many more pairs, as far from the ratio as the largest value is from 0.
const UNSEEN_PAIRS = 2;

/** Adds up pairs, for the part of the mean of `y` that the mean of `x` is. */
export class PartOfWhole {
  #count = 0;
  #x = 0;
  #y = 0;
  #xx = 0;
  #xy = 0;
  #yy = 0;
  #largest = 0;

  /** Counts a pair. Its squares must be numbers. */
  add(x: number, y: number): void {
    this.#count++;
    this.#x += x;
    this.#y += y;
    this.#xx += x * x;
    this.#xy += x * y;
    this.#yy += y * y;
    this.#largest = Math.max(this.#largest, Math.abs(x), Math.abs(y));
  }

  /** Multiplies all the pairs so far, as when their unit changes. */
  scale(factor: number): void {
    this.#x *= factor;
    this.#y *= factor;
    this.#xx *= factor * factor;
    this.#xy *= factor * factor;
    this.#yy *= factor * factor;
    this.#largest *= factor;
  }

  /**
   * The part, from 0 to 1. There is none if the mean of `y` is not clearly above 0. Each pair that
   * is `lost` may have been as large as any seen, and all of them may lie on one side.
   */
  interval({ lost }: { lost: number }): Required<Interval> | undefined {
    if (this.#count < 2) return undefined;
    const tt = t975(this.#count - 1) ** 2;
    // The ratios that pass are those where a r^2 - 2 b r + c is at most 0.
    const a = this.#y ** 2 - tt * this.#yy;
    const b = this.#x * this.#y - tt * this.#xy;
    const c = this.#x ** 2 - tt * (this.#xx + UNSEEN_PAIRS * this.#largest ** 2);
    if (this.#y <= 0 || a <= 0) return undefined;
    const margin = Math.sqrt(Math.max(0, b * b - a * c)) / a + lost * this.#largest / this.#y;
    const value = this.#x / this.#y;
    // Luck can carry an estimate past 0 or 1. Its interval then comes back with it, whole.
    const overshoot = value - withinWhole(value);
    return {
      value: withinWhole(value),
      low: withinWhole(b / a - margin - Math.max(0, overshoot)),
      high: withinWhole(b / a + margin - Math.min(0, overshoot)),
    };
  }
}

function withinWhole(part: number): number {
  return Math.max(0, Math.min(1, part));
}
