// Sobol's indices of a measure's mean, from Saltelli's design. Each of Jansen's squares is here the
// product of two differences that were played on other seeds. Luck in one is unrelated to luck in
// the other, so it adds nothing to the product's mean, however few the runs are.
import { type Interval, unitNear } from "../../statistics/interval.ts";
import { PartOfWhole } from "../../statistics/ratio.ts";
import type { Point } from "../rule_space.ts";

// Means up to this many units can be raised to the fourth power, and added up.
const MOST_UNITS = 2 ** 32;

/** A point's mean on one half of a sample's seeds, and the runs with a value that it is over. */
export interface Half {
  readonly mean: number;
  readonly runs: number;
}

/** A point's two halves. */
export type Halves = readonly [Half, Half];

/** A figure for each half. */
type Both = readonly [number, number];

/** A dimension's share of the variance: by itself, and with others too. */
export type Indices = Readonly<Record<"first" | "total", Required<Interval>>>;

/** The points of one sample: `a`, `b`, and then `a` with each of `b`'s values in turn. */
export function samplePoints(a: Point, b: Point): Point[] {
  return [a, b, ...b.map((value, i) => a.with(i, value))];
}

/** Adds up samples, and keeps none. Its sums are in a unit that suits the measure's size. */
export class SobolSums {
  samples = 0;
  /** The samples that could not be added, as a point of theirs had no mean. */
  leftOut = 0;
  readonly #parts: readonly Record<keyof Indices, PartOfWhole>[];
  #unit = Number.MIN_VALUE;
  #variance = 0;
  #noise = 0;

  constructor(dimensions: number) {
    this.#parts = Array.from({ length: dimensions }, () => {
      return { first: new PartOfWhole(), total: new PartOfWhole() };
    });
  }

  /** Adds the means at a sample's points. */
  add(points: readonly Halves[]): void {
    const size = Math.max(...points.flat().map(({ mean }) => Math.abs(mean)));
    if (size > this.#unit * MOST_UNITS) this.#changeUnit(unitNear(size));
    const [a, b, ...mixed] = points.map(([first, second]): Both => {
      return [first.mean / this.#unit, second.mean / this.#unit];
    });
    const variance = product(minus(a, b), minus(a, b)) / 2;
    this.samples++;
    this.#variance += variance;
    this.#noise += (runVariance(a, points[0]) + runVariance(b, points[1])) / 2;
    mixed.forEach((c, i) => {
      const change = minus(c, a);
      const total = product(change, change) / 2;
      this.#parts[i].total.add(total, variance);
      this.#parts[i].first.add(product(change, minus(b, a)) - total, variance);
    });
  }

  /** Luck's share of the variance of single runs. */
  get luck(): number {
    return this.#noise && this.#noise / (this.#noise + Math.max(0, this.#variance));
  }

  /** The indices of a dimension. If the points differ no more than by luck, they could be any. */
  indices(dimension: number): Indices {
    const { first, total } = this.#parts[dimension];
    const unknown = { value: 0, low: 0, high: 1 };
    return {
      first: first.interval({ lost: this.leftOut }) ?? unknown,
      total: total.interval({ lost: this.leftOut }) ?? unknown,
    };
  }

  #changeUnit(unit: number): void {
    const factor = (this.#unit / unit) ** 2;
    this.#unit = unit;
    this.#variance *= factor;
    this.#noise *= factor;
    for (const { first, total } of this.#parts) {
      first.scale(factor);
      total.scale(factor);
    }
  }
}

/** The variance of one run at a point, from how its two means differ. */
function runVariance(means: Both, [first, second]: Halves): number {
  return (means[0] - means[1]) ** 2 / (1 / first.runs + 1 / second.runs);
}

function minus(a: Both, b: Both): Both {
  return [a[0] - b[0], a[1] - b[1]];
}

function product(a: Both, b: Both): number {
  return (a[0] * b[1] + a[1] * b[0]) / 2;
}
