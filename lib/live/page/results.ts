import { type Column, valueAt } from "../../experiments/columns.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import { type Summary, summaryOf } from "../../experiments/summary.ts";
import { type SweepTask, tasksOf } from "../../experiments/sweep.ts";
import { Distribution, TextCounts } from "../../report/sweep/distribution.ts";
import { addTotals, type SweepTotals, tallyColumn } from "../../statistics/tally.ts";
import type { Played } from "../worker/many_seeds.ts";

/** A task that has been handed out, and its runs once they are back. */
interface Lent {
  readonly task: SweepTask;
  pieces?: readonly Played[];
}

/** The measures of some runs in a row. */
interface Kept {
  readonly combination: number;
  readonly firstSeed: number;
  readonly columns: Readonly<Record<string, Column>>;
}

/**
 * The runs of an experiment, as workers bring them in. Runs count only in the order of their seeds,
 * so the figures at any moment are those of a smaller batch, and do not favour the quick runs.
 */
export class Results {
  /** How many runs count. */
  runs = 0;
  /** How often each value of a text measure came. */
  readonly texts: ReadonlyMap<string, TextCounts>;
  readonly #experiment: Experiment;
  readonly #totals: SweepTotals = new Map();
  readonly #lent: Lent[] = [];
  readonly #kept: Kept[] = [];
  readonly #unlent: SweepTask[];

  constructor(experiment: Experiment) {
    const { measures, summarized } = experiment;
    this.#experiment = experiment;
    const names = Object.keys(measures).filter((name) => measures[name] === "text");
    this.texts = new Map(names.map((name) => [name, new TextCounts()]));
    this.#unlent = [...tasksOf(experiment)];
    for (const { combination } of this.#unlent) {
      this.#totals.set(combination, summarized.map(() => tallyColumn(new Float64Array())));
    }
  }

  /** At most so many runs to play next. The values of a sweep take turns, so its chart fills evenly. */
  lend(most: number): SweepTask | undefined {
    const next = this.#unlent.shift();
    if (next === undefined) return undefined;
    const { firstSeed, count } = next;
    const task = { ...next, count: Math.min(count, most) };
    if (count > most) {
      this.#unlent.push({ ...next, firstSeed: firstSeed + most, count: count - most });
    }
    this.#lent.push({ task });
    return task;
  }

  /** Takes the runs of a task that was lent. */
  add(task: SweepTask, pieces: readonly Played[]): void {
    this.#lent.find((lent) => lent.task === task)!.pieces = pieces;
    while (this.#lent[0]?.pieces !== undefined) this.#count(this.#lent.shift()!);
  }

  /** The summary of the runs that count. */
  summary(): Promise<Summary> {
    return summaryOf(this.#experiment, { totals: new Map(this.#totals) });
  }

  /** How a numeric measure's values fall, if any run has one. */
  distributionOf(measure: string): Distribution | undefined {
    const { summarized, measures } = this.#experiment;
    const tallies = [...this.#totals.values()].map((totals) => totals[summarized.indexOf(measure)]);
    const min = Math.min(...tallies.map(({ min }) => min));
    const max = Math.max(...tallies.map(({ max }) => max));
    if (!Number.isFinite(max - min)) return undefined;
    const distribution = new Distribution({ min, max, isWhole: measures[measure] !== "real" }, 1);
    // Of equal extremes the first is kept, which must not depend on how the runs were cut up.
    this.#kept.sort((a, b) => a.combination - b.combination);
    for (const { combination, firstSeed, columns: { [measure]: { values } } } of this.#kept) {
      for (let run = 0; run < values.length; run++) {
        if (!Number.isNaN(values[run])) distribution.add(values[run], combination, firstSeed + run);
      }
    }
    return distribution;
  }

  #count({ task, pieces = [] }: Lent): void {
    const { combination } = task;
    let { firstSeed } = task;
    for (const { played, columns, taskTotals: [totals] } of pieces) {
      addTotals(this.#totals, { combination, totals });
      this.#kept.push({ combination, firstSeed, columns });
      for (const [name, counts] of this.texts) {
        for (let run = 0; run < played; run++) counts.add(`${valueAt(columns[name], run) ?? ""}`);
      }
      firstSeed += played;
      this.runs += played;
    }
  }
}
