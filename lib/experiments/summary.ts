import type { MeasureKind } from "../engine/data.ts";
import { writtenCell } from "../log/csv_cell.ts";
import type { Estimate, Figure } from "../statistics/estimate.ts";
import type { SweepTotals, Tally, Totals } from "../statistics/tally.ts";
import type { Experiment } from "./experiment.ts";
import { type Combination, Sweep, tasksOf } from "./sweep.ts";
import { headerOf } from "./tables.ts";

/**
 * A row of `summary.csv`. An empty cell is `undefined`.
 *
 * @internal
 */
export interface SummaryRow {
  /** The combination's number. */
  readonly combination: number;
  readonly measure: string;
  readonly runs: number;
  readonly mean: number;
  readonly sd?: number;
  readonly ciLow?: number;
  readonly ciHigh?: number;
  readonly min: number;
  readonly max: number;
  readonly diff?: number;
  readonly diffLow?: number;
  readonly diffHigh?: number;
}

/**
 * A row of `summary.csv`, with the varied rules in place of their combination's number.
 *
 * @internal
 */
export type NamedRow<Rules = Combination> = { rules: Rules } & Omit<SummaryRow, "combination">;

/** How a summary's figures are worked out. */
export interface Methods {
  estimate(tally: Tally, kind: MeasureKind): Estimate & { readonly sd: Figure };
  estimateDifference(own: Totals, other: { baseline: Tally; kind: MeasureKind }): Estimate;
}

/** A batch's summary. */
export interface Summary {
  /** The text of `summary.csv`. */
  readonly csv: string;
  /** The very figures that it shows. */
  readonly rows: readonly SummaryRow[];
}

/** Works out the summary of an experiment's totals. */
export async function summaryOf(
  experiment: Experiment,
  { totals, methods }: { totals: SweepTotals; methods?: Methods },
): Promise<Summary> {
  // Loaded last of all, so that no run waits for it.
  const { estimate, estimateDifference } = methods ?? await import("../statistics/estimate.ts");
  const sweep = new Sweep(experiment);
  const lines = [headerOf(experiment, "summary")];
  const rows: SummaryRow[] = [];
  for (const { combination } of tasksOf(experiment)) {
    for (const [index, measure] of experiment.summarized.entries()) {
      const own = totals.get(combination)![index];
      const { runs, min, max } = own;
      if (runs === 0) continue;
      const kind = experiment.measures[measure];
      const { mean, sd, low, high } = estimate(own, kind);
      const baseline = own.pairs && totals.get(sweep.baselineOf(combination))![index];
      const diff = baseline?.runs ? estimateDifference(own, { baseline, kind }) : undefined;

      const key = sweep.key(combination).map(writtenCell);
      const cells = [...key, measure, runs, mean, sd, low, high, min, max];
      if (experiment.baseline !== undefined) cells.push(diff?.mean, diff?.low, diff?.high);
      lines.push(`${cells.join(",")}\n`);
      rows.push({
        combination,
        measure,
        runs,
        mean: Number(mean),
        sd: numberOf(sd),
        ciLow: numberOf(low),
        ciHigh: numberOf(high),
        min,
        max,
        diff: numberOf(diff?.mean),
        diffLow: numberOf(diff?.low),
        diffHigh: numberOf(diff?.high),
      });
    }
  }
  return { csv: lines.join(""), rows };
}

/** A summary's rows, as a program gets them. */
export function namedRows({ rows }: Summary, experiment: Experiment): NamedRow[] {
  const sweep = new Sweep(experiment);
  return rows.map(({ combination, ...row }) => ({ rules: sweep.at(combination), ...row }));
}

/** The number that a figure stands for. */
export function numberOf(figure: Figure): number | undefined {
  return figure === undefined ? undefined : Number(figure);
}
