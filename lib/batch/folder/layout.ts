import { InputError } from "../../engine/errors.ts";
import { counted, grouped, quote } from "../../engine/text.ts";
import { exists, PARTIAL, pathIn } from "../../io/paths.ts";
import { requireRead } from "../../io/permissions.ts";
import { countRuns, type Experiment, type Table } from "../../experiments/experiment.ts";
import { tablesOf } from "../../experiments/tables.ts";
import { type BatchRecord, type CoarseChecksum, readRecord, RECORD_FILE } from "./record.ts";

/** One of a folder's tables, and what its record says that the table holds. */
export interface StoredTable {
  readonly experiment: Experiment;
  readonly name: Table;
  readonly path: string;
  /** The runs and the bytes that count. More may follow in a file that is not finished. */
  readonly played: number;
  readonly length: number;
  /** The CRC-32 of those bytes. Version 1.0 recorded none. */
  readonly checksum?: number;
  /** What tells rounding from an edit, if it has real measures. */
  readonly coarse?: CoarseChecksum;
  /** The bytes as the batch wrote them, if the file has since been spelt in another way. */
  readonly content?: Uint8Array;
}

/** Where a folder has one of its tables. */
export function tablePath(folder: string, table: Table | "summary"): string {
  return pathIn(folder, `${table}.csv`);
}

/** The paths of a finished batch's files. */
export function filesOf(folder: string, experiment: Experiment): string[] {
  const tables = ["summary" as const, ...tablesOf(experiment)];
  return [pathIn(folder, RECORD_FILE), ...tables.map((name) => tablePath(folder, name))];
}

/** The table of that name, as a record tells of it. */
export function storedTable(
  { experiment, played, bytes, crc32, coarse }: BatchRecord,
  { folder, name, isPartial }: { folder: string; name: Table; isPartial?: boolean },
): StoredTable {
  const path = tablePath(folder, name) + (isPartial ? PARTIAL : "");
  const checksums = { checksum: crc32?.[name], coarse: coarse?.[name] };
  return { experiment, name, path, played, length: bytes[name]!, ...checksums };
}

/** Whether a folder holds a batch, finished or not. */
export function isBatchFolder(path: string): boolean {
  requireRead(path);
  return [RECORD_FILE, RECORD_FILE + PARTIAL].some((name) => exists(pathIn(path, name)));
}

/** Where a batch's folder has its record, which is partial until the batch is finished. */
export function findRecord(folder: string): string {
  if (!isBatchFolder(folder)) {
    const cause = exists(folder) ? `it has no ${RECORD_FILE}` : "there is no such folder";
    throw new InputError(`${quote(folder)} is not a batch folder: ${cause}.`);
  }
  const path = pathIn(folder, RECORD_FILE);
  return exists(path + PARTIAL) ? path + PARTIAL : path;
}

/** The record of a finished batch. Anything else is refused, with what to do about it. */
export async function readFinishedRecord(folder: string): Promise<BatchRecord> {
  const path = findRecord(folder);
  const record = await readRecord(path);
  const { experiment, played } = record;
  const { shard } = experiment;
  if (!path.endsWith(PARTIAL)) return record;
  const what = shard ? `, shard ${shard.index}/${shard.count},` : "";
  throw new InputError((names) =>
    `${quote(folder)}${what} is unfinished, with ${grouped(played)} of ` +
    `${counted(countRuns(experiment), "run")}. ` +
    `${names.either("Play its batch", "Give its batch command")} again with ${names.of("resume")}.`
  );
}

/** The record of a finished batch that is more than one of its shards, for the command `use`. */
export async function readWholeRecord(
  folder: string,
  use: "report" | "compare",
): Promise<BatchRecord> {
  const record = await readFinishedRecord(folder);
  const { shard } = record.experiment;
  if (shard === undefined || shard.count === 1) return record;
  throw new InputError((names) =>
    `${quote(folder)} is only shard ${shard.index} of ${shard.count}. Join the shards with ` +
    `${names.either("merge", "lockstep merge DIR... --out DIR")}, and ${use} that folder.`
  );
}
