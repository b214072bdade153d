import type { Cell } from "../engine/data.ts";
import type { SeedRange } from "../engine/kernel.ts";
import { ruleCell, ruleColumn } from "../log/columns.ts";
import {
  type Axis,
  type Baseline,
  countCombinations,
  type Experiment,
  spanOf,
  type VariedValue,
} from "./experiment.ts";

/** One value for each varied rule, by key. */
export type Combination = Readonly<Record<string, VariedValue>>;

/** The combinations of some varied rules, numbered from 0 and worked out when asked for. */
export class Sweep {
  readonly count: number;
  /** The columns that start every table: `rule_give_up`. */
  readonly columns: readonly string[];
  readonly #axes: readonly (Axis & { readonly stride: number })[];
  readonly #baseline?: Baseline;

  constructor({ vary, baseline }: { vary: readonly Axis[]; baseline?: Baseline }) {
    this.count = countCombinations(vary);
    this.columns = vary.map(({ rule }) => ruleColumn(rule));
    this.#axes = vary.map((axis, i) => ({ ...axis, stride: countCombinations(vary.slice(i + 1)) }));
    this.#baseline = baseline;
  }

  /** The combination with that number. */
  at(combination: number): Combination {
    return Object.fromEntries(this.#axes.map(({ rule, values, stride }) => {
      return [rule, values[Math.floor(combination / stride) % values.length]];
    }));
  }

  /** A combination's cells under `columns`. */
  key(combination: number): Cell[] {
    return Object.values(this.at(combination)).map(ruleCell);
  }

  /** The combination that this one is compared with: itself, if it has the baseline's value. */
  baselineOf(combination: number): number {
    if (this.#baseline === undefined) return combination;
    const { rule, value } = this.#baseline;
    const { values, stride } = this.#axes.find((axis) => axis.rule === rule)!;
    const position = Math.floor(combination / stride) % values.length;
    return combination + (values.indexOf(value) - position) * stride;
  }
}

/** Consecutive seeds of one combination. */
export interface SweepTask extends SeedRange {
  readonly combination: number;
  readonly rules: Combination;
}

/** An experiment's runs after the first `skip`, a combination at a time. */
export function* tasksOf(experiment: Experiment, skip = 0): Generator<SweepTask> {
  const { runs, firstSeed } = experiment;
  const { from, to } = spanOf(experiment);
  const sweep = new Sweep(experiment);
  for (let at = from + skip; at < to;) {
    const offset = at % runs;
    const count = Math.min(runs - offset, to - at);
    const combination = (at - offset) / runs;
    yield { combination, rules: sweep.at(combination), firstSeed: firstSeed + offset, count };
    at += count;
  }
}
