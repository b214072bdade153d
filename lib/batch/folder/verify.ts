// Holds a folder's files against its record and against each other. Nothing here writes.
import { Buffer } from "node:buffer";
import { InputError } from "../../engine/errors.ts";
import { grouped, quote } from "../../engine/text.ts";
import { AbortPoller } from "../../io/abort_poller.ts";
import { PARTIAL } from "../../io/paths.ts";
import { type StoredTable, storedTable } from "./layout.ts";
import { blocksOf, checksumOf, lengthOf } from "../../io/bytes.ts";
import type { BatchRecord } from "./record.ts";
import { RunReader } from "./run_reader.ts";
import { verifySummary } from "./stored_summary.ts";
import { type ByTable, tablesOf } from "../../experiments/tables.ts";

// What a disk or a copy leaves of a block that it has lost.
const ZEROED_BYTES = Buffer.alloc(64);

// A spreadsheet keeps six digits of a number that is very large or very small.
const ROUNDING = 1e-5;

/** Refuses a finished folder unless its tables have the batch's bytes, and its summary the values. */
export async function verifyFolder(
  folder: string,
  { record, signal }: { record: BatchRecord; signal?: AbortSignal },
): Promise<void> {
  const tables = tablesOf(record.experiment).map((name) => storedTable(record, { folder, name }));
  await verifyTables(tables, signal);
  await verifySummary(folder, { record, runs: tables[0], signal });
}

/** Refuses a batch's tables, runs first, unless they have its bytes. Returns their checksums. */
export async function verifyTables(
  tables: readonly StoredTable[],
  signal?: AbortSignal,
): Promise<ByTable<number>> {
  const checksums: ByTable<number> = {};
  for (const table of tables) {
    const { name, path, length, checksum } = table;
    const size = lengthOf(path);
    if (path.endsWith(PARTIAL) ? size < length : size !== length) {
      throw changed(path, `it has ${grouped(size)} bytes, but its batch wrote ${grouped(length)}`);
    }
    checksums[name] = await checksumOf(table, signal);
    if (checksum === undefined) {
      await refuseZeroedBlock(table, signal);
      await verifyRows(table, { runs: tables[0], signal });
    } else if (checksum !== checksums[name]) {
      throw changed(path, "its checksum is not the one in batch.json");
    }
  }
  return checksums;
}

/**
 * All that can be asked of a table without a checksum: that it has every run's rows, whole and in
 * order, and that a run's ticks end with its measures.
 */
export async function verifyRows(
  table: StoredTable,
  { runs, signal }: { runs?: StoredTable; signal?: AbortSignal } = {},
): Promise<void> {
  using reader = new RunReader(table);
  using results = runs && table.name === "ticks" ? new RunReader(runs) : undefined;
  const poller = new AbortPoller(signal);
  const last = [...reader.cells];
  const isSavedAgain = table.content !== undefined || runs?.content !== undefined;
  const kinds = Object.values(table.experiment.measures);
  const agrees = (cell: number | undefined, i: number): boolean =>
    cell === last[i] ||
    (isSavedAgain && kinds[i] === "real" && isRoundingOf(cell!, last[i]!));
  const endRun = (): void => {
    if (!results?.next() || results.cells.every(agrees)) return;
    throw changed(table.path, `seed ${results.seed} does not end as it does in runs.csv`);
  };
  for (const task of reader.tasks()) {
    results?.begin(task);
    await reader.forEach(() => {
      if (reader.index === 0 && reader.seed > task.firstSeed) endRun();
      for (let i = 0; i < last.length; i++) last[i] = reader.cells[i];
    }, poller);
    endRun();
  }
}

/** Whether two real numbers are as near as one may be to itself after it was saved again. */
export function isRoundingOf(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a);
}

async function refuseZeroedBlock(
  { path, length }: StoredTable,
  signal?: AbortSignal,
): Promise<void> {
  for await (const block of blocksOf({ path, from: 0, to: length }, new AbortPoller(signal))) {
    const isZeroed = Buffer.from(block.buffer, 0, block.length).includes(ZEROED_BYTES);
    if (isZeroed) throw changed(path, "a block of it is all zeros");
  }
}

/** The error for a table that is not as its batch wrote it. */
export function changed(path: string, sign: string): InputError {
  return new InputError((names) =>
    `${quote(path)} has been changed: ${sign}. Copy it again, or play its batch again with ` +
    `${names.of("force")}.`
  );
}
