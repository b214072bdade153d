import { type Sample, unitNear } from "./interval.ts";

// Values up to this many units can be squared and added up.
const MOST_UNITS = 2 ** 64;

/**
 * The mean and the spread of values of any size, in one pass, by Welford's method. It is quicker than
 * an exact tally, but its last digits depend on the order of the values.
 */
export class Moments {
  #count = 0;
  #min = Infinity;
  #max = -Infinity;
  #unit = Number.MIN_VALUE;
  /** The sum of the values, and of their squares about their mean, in units. */
  #sum = 0;
  #squares = 0;

  /** The moments of these values. */
  static of(values: Iterable<number>): Moments {
    const moments = new Moments();
    for (const value of values) moments.add(value);
    return moments;
  }

  /** What is known of the values so far, if there are any. */
  get sample(): Sample | undefined {
    const count = this.#count;
    if (count === 0) return undefined;
    const min = this.#min;
    const max = this.#max;
    if (min === max) return { count, mean: min, sd: 0, min, max };
    const sd = Math.sqrt(Math.max(0, this.#squares) / (count - 1)) * this.#unit;
    return { count, mean: this.#sum / count * this.#unit, sd, min, max };
  }

  /** Counts a value. */
  add(value: number): void {
    if (Math.abs(value) > this.#unit * MOST_UNITS) this.#changeUnit(unitNear(value));
    if (value < this.#min) this.#min = value;
    if (value > this.#max) this.#max = value;
    this.#join(1, value / this.#unit);
  }

  /** Counts all the values of another. */
  addAll(other: Moments): void {
    if (other.#count === 0) return;
    if (other.#unit > this.#unit) this.#changeUnit(other.#unit);
    const ratio = other.#unit / this.#unit;
    this.#min = Math.min(this.#min, other.#min);
    this.#max = Math.max(this.#max, other.#max);
    this.#squares += other.#squares * ratio * ratio;
    this.#join(other.#count, other.#sum * ratio);
  }

  #join(count: number, sum: number): void {
    if (this.#count > 0) {
      const gap = sum / count - this.#sum / this.#count;
      this.#squares += gap * gap * (count * this.#count / (count + this.#count));
    }
    this.#count += count;
    this.#sum += sum;
  }

  #changeUnit(unit: number): void {
    const ratio = this.#unit / unit;
    this.#sum *= ratio;
    this.#squares *= ratio * ratio;
    this.#unit = unit;
  }
}
