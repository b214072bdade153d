import type { Cell } from "../engine/game.ts";
import { ExactSum } from "./exact_sum.ts";
import type { Experiment } from "./experiment.ts";

/** One measure over some runs. It is exact, so the order in which runs are added cannot show. */
export interface Totals {
  readonly runs: number;
  readonly min: number;
  readonly max: number;
  readonly sum: bigint;
  readonly squares: bigint;
  /** The sum of each value times the baseline's value for the same seed. */
  readonly products: bigint;
}

/** A combination's totals, one for each summarized measure. One that it lacks has no runs. */
export type CombinationTotals = readonly Totals[];

/** The totals of some combinations, by their numbers. */
export type SweepTotals = Map<number, CombinationTotals>;

/** Adds up the runs of one combination, and allocates nothing for a run. */
export class Tally {
  readonly #measures: MeasureTally[];

  constructor({ measures, summarized }: Experiment) {
    const names = Object.keys(measures);
    this.#measures = summarized.map((name) => new MeasureTally(names.indexOf(name)));
  }

  /** Adds a run: its cells under the experiment's measures, and those of its baseline's run. */
  add(cells: readonly Cell[], baseline?: readonly Cell[]): void {
    const measures = this.#measures;
    for (let i = 0; i < measures.length; i++) {
      const measure = measures[i], value = cells[measure.column];
      if (typeof value !== "number") continue;
      measure.add(value, baseline === undefined ? 0 : (baseline[measure.column] ?? 0) as number);
    }
  }

  /** What the runs so far add up to. */
  totals(): CombinationTotals {
    return this.#measures.map((measure) => measure.totals());
  }
}

// Up to this size a product is below 2^38, so doubles hold the sums of this many runs exactly.
const MAX_SMALL = 2 ** 19, RUNS_A_CARRY = 2 ** 14;

class MeasureTally {
  readonly column: number;
  #runs = 0;
  #min = Infinity;
  #max = -Infinity;
  #runsUncarried = 0;
  // The sums of small values since the last carry. -0 has V8 store them as doubles at once.
  #sum = -0;
  #squares = -0;
  #products = -0;
  readonly #exact = { sum: new ExactSum(), squares: new ExactSum(), products: new ExactSum() };

  constructor(column: number) {
    this.column = column;
  }

  add(value: number, partner: number): void {
    if (value < this.#min) this.#min = value;
    if (value > this.#max) this.#max = value;
    if (Math.abs(value) < MAX_SMALL && Math.abs(partner) < MAX_SMALL) {
      this.#sum += value;
      this.#squares += value * value;
      this.#products += value * partner;
    } else {
      this.#exact.sum.add(value, 1);
      this.#exact.squares.add(value, value);
      this.#exact.products.add(value, partner);
    }
    if (++this.#runsUncarried === RUNS_A_CARRY) this.#carry();
  }

  totals(): Totals {
    this.#carry();
    const { sum, squares, products } = this.#exact;
    const sums = { sum: sum.value, squares: squares.value, products: products.value };
    return { runs: this.#runs, min: this.#min, max: this.#max, ...sums };
  }

  #carry(): void {
    this.#exact.sum.add(this.#sum, 1);
    this.#exact.squares.add(this.#squares, 1);
    this.#exact.products.add(this.#products, 1);
    this.#runs += this.#runsUncarried;
    this.#runsUncarried = 0;
    this.#sum = this.#squares = this.#products = 0;
  }
}

/** Adds `more` into `totals`. */
export function addTotals(totals: SweepTotals, more: SweepTotals): void {
  for (const [combination, added] of more) {
    const sums = totals.get(combination)?.map((held, i) => ({
      runs: held.runs + added[i].runs,
      min: Math.min(held.min, added[i].min),
      max: Math.max(held.max, added[i].max),
      sum: held.sum + added[i].sum,
      squares: held.squares + added[i].squares,
      products: held.products + added[i].products,
    }));
    totals.set(combination, sums ?? added);
  }
}
