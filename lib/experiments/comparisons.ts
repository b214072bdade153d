import { isClear } from "../statistics/difference.ts";
import type { Interval } from "../statistics/interval.ts";
import type { Experiment } from "./experiment.ts";
import type { SummaryRow } from "./summary.ts";
import { Sweep } from "./sweep.ts";

/** A row's mean, with its interval. */
export function meanIn(
  { mean, ciLow, ciHigh }: Pick<SummaryRow, "mean" | "ciLow" | "ciHigh">,
): Interval {
  return { value: mean, low: ciLow, high: ciHigh };
}

/** A row's difference from its baseline. */
export interface Comparison extends Interval {
  /** The runs with a value, on the side that has fewer. */
  readonly seeds: number;
  /** Whether it is more than luck, though it is one of all its measure's differences. */
  readonly isClear: boolean;
}

/** The differences among one measure's rows, by combination. Tables and pages go by these. */
export function comparisonsOf(
  rows: readonly SummaryRow[],
  experiment: Experiment,
): Map<number, Comparison> {
  const sweep = new Sweep(experiment);
  const runsOf = new Map(rows.map(({ combination, runs }) => [combination, runs]));
  const compared = rows.filter(({ diff }) => diff !== undefined);
  return new Map(compared.map(({ combination, runs, diff, diffLow, diffHigh }) => {
    const interval = { value: diff!, low: diffLow, high: diffHigh };
    const seeds = Math.min(runs, runsOf.get(sweep.baselineOf(combination))!);
    const among = compared.length;
    return [combination, { ...interval, seeds, isClear: isClear(interval, { among, seeds }) }];
  }));
}
