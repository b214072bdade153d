// Sobol's indices of a measure's mean, from Saltelli's design. Each of Jansen's squares is here the
// product of two differences that were played on other seeds. Luck in one is unrelated to luck in
// the other, so it adds nothing to the product's mean, however few the runs are.
import { Z_975 } from "../../statistics/estimate.ts";
import type { Point } from "../rule_space.ts";

/** A point's mean on the first half of a sample's seeds, and on the second. */
export type Halves = readonly [number, number];

/** The points of one sample: `a`, `b`, and then `a` with each of `b`'s values in turn. */
export function samplePoints(a: Point, b: Point): Point[] {
  return [a, b, ...b.map((value, i) => a.with(i, value))];
}

/** Adds up samples, and keeps none. */
export class SobolSums {
  samples = 0;
  readonly #first: Ratio[];
  readonly #total: Ratio[];
  readonly #variance = new Ratio();
  #noise = 0;

  constructor(dimensions: number) {
    this.#first = Array.from({ length: dimensions }, () => new Ratio());
    this.#total = Array.from({ length: dimensions }, () => new Ratio());
  }

  /** Adds the means at a sample's points. */
  add([a, b, ...mixed]: readonly Halves[]): void {
    const variance = product(minus(a, b), minus(a, b)) / 2;
    this.samples++;
    this.#variance.add(variance, 1);
    this.#noise += ((a[0] - a[1]) ** 2 + (b[0] - b[1]) ** 2) / 4;
    mixed.forEach((c, i) => {
      const change = minus(c, a), total = product(change, change) / 2;
      this.#total[i].add(total, variance);
      this.#first[i].add(product(change, minus(b, a)) - total, variance);
    });
  }

  /** Luck's share of the variance of single runs, if each half had that many. */
  luck(runs: number): number {
    const noise = runs * this.#noise / this.samples;
    return noise && noise / (noise + Math.max(0, this.#variance.estimate().value));
  }

  /** The indices of a dimension. */
  indices(dimension: number): Record<`${"first" | "total"}${"" | "Low" | "High"}`, number> {
    const [first, firstLow, firstHigh] = this.#share(this.#first[dimension]);
    const [total, totalLow, totalHigh] = this.#share(this.#total[dimension]);
    return { first, firstLow, firstHigh, total, totalLow, totalHigh };
  }

  #share(ratio: Ratio): number[] {
    // If the points differ by no more than luck explains, there is nothing to share out.
    if (!(this.#variance.estimate().low > 0)) return [0, 0, ratio.isAllZero ? 0 : 1];
    const { value, low, high } = ratio.estimate();
    return [value, low, high].map((share) => Math.max(0, Math.min(1, share)));
  }
}

/** The ratio of two means, with the interval of the delta method. */
class Ratio {
  #x = 0;
  #y = 0;
  #xx = 0;
  #xy = 0;
  #yy = 0;

  get isAllZero(): boolean {
    return this.#xx === 0;
  }

  add(x: number, y: number): void {
    this.#x += x;
    this.#y += y;
    this.#xx += x * x;
    this.#xy += x * y;
    this.#yy += y * y;
  }

  estimate(): { value: number; low: number; high: number } {
    const value = this.#x / this.#y;
    const squares = this.#xx - 2 * value * this.#xy + value * value * this.#yy;
    const margin = Z_975 * Math.sqrt(Math.max(0, squares)) / this.#y;
    return { value, low: value - margin, high: value + margin };
  }
}

function minus(a: Halves, b: Halves): Halves {
  return [a[0] - b[0], a[1] - b[1]];
}

function product(a: Halves, b: Halves): number {
  return (a[0] * b[1] + a[1] * b[0]) / 2;
}
