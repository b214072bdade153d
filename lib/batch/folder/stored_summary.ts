import { crc32 } from "node:zlib";
import { InputError } from "../../engine/errors.ts";
import { listed, quote } from "../../engine/text.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import { type Summary, summaryOf, type SummaryRow } from "../../experiments/summary.ts";
import { parseSummary } from "./summary_reader.ts";
import { Sweep } from "../../experiments/sweep.ts";
import { type StoredTable, tablePath } from "./layout.ts";
import type { BatchRecord } from "./record.ts";
import { readStoredText } from "../stored_file.ts";
import { recount } from "./recount.ts";

/** What is said beside the figures of a summary that `isOutdated`. */
export const OUTDATED_SUMMARY = "These figures were worked out again from runs.csv. Some differ " +
  "from those in summary.csv, which an earlier version of lockstep wrote.";

/** A finished folder's record and runs. */
interface Finished {
  readonly record: BatchRecord;
  readonly runs: StoredTable;
  readonly signal?: AbortSignal;
}

/** The summary of a folder's runs. */
export interface FolderSummary extends Summary {
  /** Whether `summary.csv` has other figures, which an earlier version worked out. */
  readonly isOutdated: boolean;
}

/** Refuses a `summary.csv` that has a figure which does not follow from the runs. */
export async function verifySummary(folder: string, finished: Finished): Promise<void> {
  const { record, runs } = finished;
  const checksum = crc32(await readStoredText(tablePath(folder, "summary")));
  const isAsWritten = runs.checksum !== undefined && checksum === record.crc32?.summary;
  if (!isAsWritten) await readSummary(folder, finished);
}

/** Works the summary out from the runs, and refuses a `summary.csv` that does not follow from them. */
export async function readSummary(
  folder: string,
  { record, runs, signal }: Finished,
): Promise<FolderSummary> {
  const { experiment } = record;
  const name = tablePath(folder, "summary");
  const stored = parseSummary(await readStoredText(name), { experiment, name });
  const totals = await recount(runs, signal);
  const summary = await summaryOf(experiment, { totals });
  const misfit = firstMisfit(summary.rows, { stored, experiment });
  if (misfit < 0) return { ...summary, isOutdated: false };

  const { VERSION_1_0, VERSION_1_1 } = await import("./former_methods.ts");
  const methods = record.crc32 === undefined ? VERSION_1_0 : VERSION_1_1;
  const former = await summaryOf(experiment, { totals, methods });
  const formerMisfit = firstMisfit(former.rows, { stored, experiment });
  if (formerMisfit < 0) return { ...summary, isOutdated: true };
  // The methods that wrote the file are those that agree with it for longer.
  const at = Math.max(misfit, formerMisfit);
  throw disagreement(summary.rows[at] ?? stored[at], { folder, experiment });
}

/** The position of the first stored row that is not the due one, or -1. */
function firstMisfit(
  due: readonly SummaryRow[],
  { stored, experiment }: { stored: readonly SummaryRow[]; experiment: Experiment },
): number {
  const misfit = due.findIndex((row, i) => {
    const isReal = experiment.measures[row.measure] === "real";
    return i >= stored.length || !isSameRow([row, stored[i]], { isReal });
  });
  return misfit < 0 && stored.length > due.length ? due.length : misfit;
}

function isSameRow([due, stored]: readonly SummaryRow[], { isReal }: { isReal: boolean }): boolean {
  const { combination, measure, runs } = stored;
  if (due.combination !== combination || due.measure !== measure || due.runs !== runs) return false;
  // Real runs that were rounded can turn the last digit of their summary.
  const slack = isReal ? 1e-5 * Math.max(-due.min, due.max) : 0;
  const others = figuresOf(stored, { isReal });
  return figuresOf(due, { isReal })
    .every((figure, i) => isNear(figure, others[i]) || Math.abs(figure! - others[i]!) <= slack);
}

function figuresOf(row: SummaryRow, { isReal }: { isReal: boolean }): (number | undefined)[] {
  const { mean, sd, ciLow, ciHigh, min, max, diff, diffLow, diffHigh } = row;
  // Rounding can also make equal real differences unequal, which gives them an interval.
  const standIn = isReal ? diff : undefined;
  return [mean, sd, ciLow, ciHigh, min, max, diff, diffLow ?? standIn, diffHigh ?? standIn];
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

/** Whether two numbers agree in the nine digits or so that a spreadsheet keeps of a fraction. */
function isNear(a?: number, b?: number): boolean {
  return a === b || (!Number.isInteger(a) && Math.abs(a! - b!) <= 1e-8 * Math.abs(a!));
}
