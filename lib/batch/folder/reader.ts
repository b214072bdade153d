import { crc32 } from "node:zlib";
import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { exists } from "../../io/paths.ts";
import type { Experiment } from "../experiment.ts";
import { readFinishedRecord, type StoredTable, storedTable, tablePath } from "./layout.ts";
import { blocksOf, checksumOf, lengthOf } from "./bytes.ts";
import { respell } from "./respell.ts";
import { type FolderSummary, readSummary } from "./stored_summary.ts";
import { changed, verifyRows } from "./verify.ts";
import { headerOf } from "../tables.ts";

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
}

/** Opens a finished batch by its values, however they are now spelt. No plug-in is loaded. */
export async function openBatchFolder(folder: string): Promise<BatchFolder> {
  const record = readFinishedRecord(folder), { experiment } = record;
  const open = (name: "runs" | "ticks"): Promise<StoredTable> =>
    openTable(storedTable(record, { folder, name }));
  const runs = await open("runs"), summary = await readSummary(folder, { record, runs });
  const hasTicks = experiment.rows === "ticks" && exists(tablePath(folder, "ticks"));
  const ticks = hasTicks ? await open("ticks") : undefined;
  if (ticks && ticks.checksum === undefined) await verifyRows(ticks, { runs });
  return {
    experiment,
    meanings: new Map(Object.entries(record.meanings ?? {})),
    summary,
    runs,
    ticks,
  };
}

/** The table as its batch spelt it. It keeps its checksum only if that vouches for its values. */
async function openTable(table: StoredTable): Promise<StoredTable> {
  const { experiment, path, length, checksum } = table, size = lengthOf(path);
  if (size === length) {
    const isAsWritten = checksum === undefined
      ? await hasHeader(table)
      : checksum === await checksumOf(table);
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
  // Saving again rounds real numbers, which leaves the other files to check them against.
  if (checksum === undefined || Object.values(experiment.measures).includes("real")) {
    return { ...table, content, checksum: undefined };
  }
  // A row that is missing or doubled can be named, which a checksum cannot do.
  await verifyRows({ ...table, content });
  throw changed(path, "its values do not give the checksum in batch.json");
}

async function hasHeader({ experiment, name, path }: StoredTable): Promise<boolean> {
  const header = headerOf(experiment, name);
  const [start] = await Array.fromAsync(blocksOf({ path, from: 0, to: header.length }));
  return new TextDecoder().decode(start) === header;
}
