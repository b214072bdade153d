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
    for (let i = 0; i < measures.length; i++) measures[i].add(cells, baseline);
  }

  /** What the runs so far add up to. */
  totals(): CombinationTotals {
    return this.#measures.map(({ runs, min, max, sum, squares, products }) => (
      { runs, min, max, sum: sum.value, squares: squares.value, products: products.value }
    ));
  }
}

class MeasureTally {
  runs = 0;
  min = Infinity;
  max = -Infinity;
  readonly sum = new ExactSum();
  readonly squares = new ExactSum();
  readonly products = new ExactSum();
  readonly #column: number;

  constructor(column: number) {
    this.#column = column;
  }

  add(cells: readonly Cell[], baseline?: readonly Cell[]): void {
    const value = cells[this.#column], partner = baseline?.[this.#column];
    if (typeof value !== "number") return;
    this.runs++;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    this.sum.add(value, 1);
    this.squares.add(value, value);
    if (typeof partner === "number") this.products.add(value, partner);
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
