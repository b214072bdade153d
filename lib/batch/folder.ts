import { InputError } from "../engine/errors.ts";
import { counted, grouped, quote } from "../engine/text.ts";
import { exists, PARTIAL, pathIn } from "../io/paths.ts";
import { requireRead } from "../io/permissions.ts";
import { countRuns, type Experiment, type Table } from "./experiment.ts";
import { type BatchRecord, readFolderText, readRecord, RECORD_FILE } from "./record.ts";
import { parseSummary, type SummaryRow } from "./summary_rows.ts";
import { Sweep } from "./sweep.ts";

/** A finished batch, as its folder has it. */
export interface BatchFolder {
  readonly path: string;
  readonly experiment: Experiment;
  /** Its combinations. */
  readonly sweep: Sweep;
  /** The rows of its summary, by combination. */
  readonly summary: readonly SummaryRow[];
}

/** Where a folder has one of its tables. */
export function tablePath(folder: string, table: Table | "summary"): string {
  return pathIn(folder, `${table}.csv`);
}

/** Whether a folder holds a batch, finished or not. */
export function isBatchFolder(path: string): boolean {
  requireRead(path);
  return [RECORD_FILE, RECORD_FILE + PARTIAL].some((name) => exists(pathIn(path, name)));
}

/** Opens a finished batch, with no plug-in loaded. `RunReader` reads its runs. */
export function openBatchFolder(path: string): BatchFolder {
  const { experiment } = readFinishedRecord(path), name = tablePath(path, "summary");
  const summary = parseSummary(readFolderText(name), { experiment, name });
  return { path, experiment, sweep: new Sweep(experiment), summary };
}

/** The record of a finished batch. Anything else is refused, with what to do about it. */
export function readFinishedRecord(folder: string): BatchRecord {
  if (!isBatchFolder(folder)) {
    const cause = exists(folder) ? `it has no ${RECORD_FILE}` : "there is no such folder";
    throw new InputError(`${quote(folder)} is not a batch folder: ${cause}.`);
  }
  const path = pathIn(folder, RECORD_FILE);
  if (!exists(path + PARTIAL)) return readRecord(path);
  const { experiment, played } = readRecord(path + PARTIAL), { shard } = experiment;
  const what = shard ? `, shard ${shard.index}/${shard.count},` : "";
  throw new InputError(
    `${quote(folder)}${what} is unfinished, with ${grouped(played)} of ` +
      `${counted(countRuns(experiment), "run")}. Give its batch command again with --resume.`,
  );
}
