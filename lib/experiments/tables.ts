import type { MeasureKinds } from "../engine/data.ts";
import { COMMON_COLUMNS } from "../log/columns.ts";
import type { Experiment, Table } from "./experiment.ts";
import { Sweep } from "./sweep.ts";

/** Something for each of some tables. */
export type ByTable<T> = { [Name in Table]?: T };

/** Every table that has rows for each run. */
export const TABLES: readonly Table[] = ["runs", "ticks", "events"];

/** The columns of a summary, after those of the varied rules. */
export const SUMMARY_COLUMNS: readonly string[] = [
  "measure",
  "runs",
  "mean",
  "sd",
  "ci_low",
  "ci_high",
  "min",
  "max",
];

/** The tables that a batch folder holds beside the summary. */
export function tablesOf({ rows }: Experiment): Table[] {
  return rows === "runs" ? ["runs"] : ["runs", rows];
}

/** The names of the measures that have a mean. */
export function numericMeasures(measures: MeasureKinds): string[] {
  return Object.keys(measures).filter((name) => measures[name] !== "text");
}

/** Whether `--measure` has left some of those out of the summary. */
export function isNarrowed({ measures, summarized }: Experiment): boolean {
  return summarized.length < numericMeasures(measures).length;
}

/** A table's header row, with its line end. No column's name needs quotes. */
export function headerOf(experiment: Experiment, table: Table | "summary"): string {
  return `${columnsOf(experiment, table).join(",")}\n`;
}

/** The names of a table's columns. */
export function columnsOf(experiment: Experiment, table: Table | "summary"): string[] {
  const measures = Object.keys(experiment.measures);
  const differences = experiment.baseline ? ["diff", "diff_low", "diff_high"] : [];
  const columns = {
    summary: [...SUMMARY_COLUMNS, ...differences],
    runs: ["seed", ...measures],
    ticks: ["seed", "tick", ...measures],
    events: [...COMMON_COLUMNS, ...experiment.columns],
  };
  return [...new Sweep(experiment).columns, ...columns[table]];
}
