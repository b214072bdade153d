import { crc32 } from "node:zlib";
import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { exists } from "../../io/paths.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import { readFinishedRecord, type StoredTable, storedTable, tablePath } from "./layout.ts";
import { bytesOnDisk, checksumOf, lengthOf } from "../../io/bytes.ts";
import { findEdit, hasReals, OTHER_VALUES } from "./coarse_checksum.ts";
import type { BatchRecord } from "./record.ts";
import { respell } from "./respell.ts";
import { type FolderSummary, readSummary } from "./stored_summary.ts";
import { changed, verifyRows } from "./verify.ts";
import { headerOf } from "../../experiments/tables.ts";

const MAX_RESPELT_BYTES = 2 ** 29;

/** A finished batch, as its folder has it. `RunReader` reads its tables. */
export interface BatchFolder {
  readonly experiment: Experiment;
  /** What the measures mean that are not built in. */
  readonly meanings: ReadonlyMap<string, string>;
  readonly summary: FolderSummary;
  readonly runs: StoredTable;
  /** Its ticks, if it wrote them and they have not been removed. */
  readonly ticks?: StoredTable;
  /** The tables that are not as they were written, where the folder cannot tell rounding from an edit. */
  readonly doubtful: readonly string[];
}

/** Opens a finished batch by its values, however they are now spelt. No plug-in is loaded. */
export async function openBatchFolder(folder: string): Promise<BatchFolder> {
  const record = await readFinishedRecord(folder);
  const { experiment } = record;
  const open = (name: "runs" | "ticks"): Promise<StoredTable> =>
    openTable(storedTable(record, { folder, name }));
  const runs = await open("runs");
  const summary = await readSummary(folder, { record, runs });
  const hasTicks = experiment.rows === "ticks" && exists(tablePath(folder, "ticks"));
  const ticks = hasTicks ? await open("ticks") : undefined;
  if (ticks && isUnverified(ticks)) await verifyRows(ticks, { runs });
  const doubtful = [runs, ticks ?? []].flat().filter(isDoubtful)
    .map(({ name }) => `${name}.csv`);
  return {
    experiment,
    meanings: new Map(Object.entries(record.meanings ?? {})),
    summary,
    runs,
    ticks,
    doubtful,
  };
}

/** Opens only the runs of a finished batch. The summary is read only if nothing else vouches for them. */
export async function openRuns(
  folder: string,
  { record, signal }: { record: BatchRecord; signal?: AbortSignal },
): Promise<StoredTable> {
  const runs = await openTable(storedTable(record, { folder, name: "runs" }), signal);
  if (isUnverified(runs)) await readSummary(folder, { record, runs, signal });
  return runs;
}

/** Whether an opened table's real numbers may have lost digits, as it was saved again. */
export function isRounded({ experiment, name, content, checksum }: StoredTable): boolean {
  return content !== undefined && checksum === undefined && hasReals(experiment, name);
}

/** Whether an opened table is not as it was written, and nothing tells that from an edit. */
export function isDoubtful(table: StoredTable): boolean {
  return table.content !== undefined && isUnverified(table);
}

function isUnverified({ checksum, coarse }: StoredTable): boolean {
  return checksum === undefined && coarse === undefined;
}

/** The table as its batch spelt it. It keeps its checksum only if that vouches for its values. */
async function openTable(table: StoredTable, signal?: AbortSignal): Promise<StoredTable> {
  const { experiment, name, path, length, checksum, coarse } = table;
  const size = lengthOf(path);
  if (size === length) {
    const isAsWritten = checksum === undefined
      ? hasHeader(table)
      : checksum === await checksumOf(table, signal);
    if (isAsWritten) return table;
  }
  if (size > MAX_RESPELT_BYTES) {
    throw new InputError(
      `${quote(path)} is not as its batch wrote it, and is over the limit of 512 MiB for a ` +
        "table that was saved again.",
    );
  }
  const content = respell(table);
  if (checksum === crc32(content)) return { ...table, content };
  const rounded = { ...table, content, checksum: undefined };
  // An earlier release's folder has only its other files to hold rounded numbers against.
  if (coarse === undefined && (checksum === undefined || hasReals(experiment, name))) {
    return rounded;
  }
  const edit = coarse === undefined ? OTHER_VALUES : await findEdit(rounded, coarse);
  if (edit === undefined) return rounded;
  // A row that is missing or doubled can be named, which a checksum cannot do.
  await verifyRows(rounded);
  throw changed(path, edit);
}

function hasHeader({ experiment, name, path }: StoredTable): boolean {
  const header = headerOf(experiment, name);
  const start = bytesOnDisk(path).subarray(0, header.length);
  return new TextDecoder().decode(start) === header;
}
