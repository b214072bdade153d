import { crc32 } from "node:zlib";
import { InputError } from "../../engine/errors.ts";
import { listed, quote } from "../../engine/text.ts";
import type { Experiment } from "../experiment.ts";
import { summaryRows } from "../summary.ts";
import { parseSummary, type SummaryRow } from "../summary_rows.ts";
import { Sweep } from "../sweep.ts";
import { type StoredTable, tablePath } from "./layout.ts";
import { type BatchRecord, readFolderText } from "./record.ts";
import { recount } from "./recount.ts";

/** A finished folder's summary, unless it has a figure that does not follow from these runs. */
export async function readSummary(
  folder: string,
  { record, runs, signal }: { record: BatchRecord; runs: StoredTable; signal?: AbortSignal },
): Promise<SummaryRow[]> {
  const { experiment } = record, name = tablePath(folder, "summary"), text = readFolderText(name);
  const stored = parseSummary(text, { experiment, name });
  if (runs.checksum !== undefined && crc32(text) === record.crc32?.summary) return stored;

  const totals = await recount(runs, signal);
  const rows = await summaryRows(experiment, totals);
  // Version 1.0 gave a difference of shares the interval of any other mean.
  const formerRows = record.crc32 ? rows : await summaryRows(withoutShares(experiment), totals);
  for (let i = 0; i < Math.max(rows.length, stored.length); i++) {
    const row = rows[i] ?? stored[i], isReal = experiment.measures[row.measure] === "real";
    const agrees = (figure: keyof SummaryRow): boolean =>
      isSameFigure([rows[i], stored[i]], { figure, isReal }) ||
      figure.startsWith("diff") && isSameFigure([formerRows[i], stored[i]], { figure, isReal });
    const figures = Object.keys(row) as (keyof SummaryRow)[];
    if (!figures.every(agrees)) throw disagreement(row, { folder, experiment });
  }
  return rows;
}

function disagreement(
  { combination, measure }: SummaryRow,
  { folder, experiment }: { folder: string; experiment: Experiment },
): InputError {
  const sweep = new Sweep(experiment);
  const key = sweep.key(combination).map((cell, i) => `${sweep.columns[i]} ${cell}`);
  return new InputError(
    `In ${quote(folder)}, summary.csv and runs.csv disagree on ${measure}` +
      `${key.length > 0 ? `, for ${listed(key)}` : ""}. ` +
      "One of them has been changed since the batch wrote it.",
  );
}

function withoutShares(experiment: Experiment): Experiment {
  const kinds = Object.entries(experiment.measures)
    .map(([name, kind]) => [name, kind === "binary" ? "whole" : kind]);
  return { ...experiment, measures: Object.fromEntries(kinds) };
}

function isSameFigure(
  [row, other]: (SummaryRow | undefined)[],
  { figure, isReal }: { figure: keyof SummaryRow; isReal: boolean },
): boolean {
  const a = row?.[figure], b = other?.[figure];
  if (typeof a !== "number" || typeof b !== "number" || figure === "runs") return a === b;
  // Real runs that were rounded can turn the last digit of their summary.
  return isNear(a, b) || (isReal && Math.abs(a - b) <= 1e-5 * Math.max(-row!.min, row!.max));
}

/** Whether two numbers agree in the nine digits or so that a spreadsheet keeps of a fraction. */
export function isNear(a?: number, b?: number): boolean {
  return a === b || (!Number.isInteger(a) && Math.abs(a! - b!) <= 1e-8 * Math.abs(a!));
}
