import type { Experiment } from "./experiment.ts";
import type { SummaryRow } from "./summary_rows.ts";
import { Sweep, tasksOf } from "./sweep.ts";
import { headerOf } from "./tables.ts";
import type { SweepTotals } from "../statistics/tally.ts";

/** The text of `summary.csv`. None of its cells can need quotes. */
export async function summarize(experiment: Experiment, totals: SweepTotals): Promise<string> {
  // Loaded last of all, so that no run waits for it.
  const { estimate, estimateDifference } = await import("../statistics/estimate.ts");
  const { measures, summarized, baseline } = experiment, sweep = new Sweep(experiment);
  const lines = [headerOf(experiment, "summary")];
  for (const { combination } of tasksOf(experiment)) {
    const key = sweep.key(combination);
    totals.get(combination)!.forEach((own, index) => {
      if (own.runs === 0) return;
      const name = summarized[index];
      const { mean, sd, low, high } = estimate(own, measures[name]);
      const diff = own.differences?.runs
        ? estimateDifference(own.differences, measures[name])
        : undefined;
      const cells = [...key, name, own.runs, mean, sd, low, high, own.min, own.max];
      if (baseline !== undefined) cells.push(diff?.mean, diff?.low, diff?.high);
      lines.push(`${cells.join(",")}\n`);
    });
  }
  return lines.join("");
}

/** The rows of `summary.csv`, with the very figures that it shows. */
export async function summaryRows(
  experiment: Experiment,
  totals: SweepTotals,
): Promise<SummaryRow[]> {
  const { parseSummary } = await import("./summary_rows.ts");
  return parseSummary(await summarize(experiment, totals), { experiment });
}
