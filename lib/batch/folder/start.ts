import { InputError } from "../../engine/errors.ts";
import { spell } from "../../engine/names.ts";
import { quote } from "../../engine/text.ts";
import { exists, makePartial, PARTIAL, pathIn, removeFile } from "../../io/paths.ts";
import { refuseToOverwrite } from "../../io/result_file.ts";
import { differenceOf } from "./difference.ts";
import { countRuns, type Experiment } from "../../experiments/experiment.ts";
import { storedTable, tablePath } from "./layout.ts";
import { verifyFolder, verifyTables } from "./verify.ts";
import { type BatchRecord, type Checkpoint, readRecord, RECORD_FILE } from "./record.ts";
import { TABLES, tablesOf } from "../../experiments/tables.ts";

/** What to do about a batch that is in the folder already. */
export type Existing = "refuse" | "replace" | "resume";

/** A batch that is to be written. */
export interface StartOptions {
  readonly experiment: Experiment;
  readonly existing: Existing;
  readonly signal?: AbortSignal;
}

/** Refuses a folder for all that shows at a glance. Returns the record of any work to go on from. */
export async function inspectFolder(
  folder: string,
  { experiment, existing }: StartOptions,
): Promise<BatchRecord | undefined> {
  if (existing === "replace") return undefined;
  const recordPath = pathIn(folder, RECORD_FILE);
  const isUnfinished = exists(recordPath + PARTIAL);
  if (!isUnfinished && (existing === "refuse" || !exists(recordPath))) {
    refuseToOverwrite(allPaths(folder).toReversed());
    return undefined;
  }
  const record = await readRecord(isUnfinished ? recordPath + PARTIAL : recordPath);
  const difference = differenceOf(record.experiment, experiment);
  if (difference !== undefined) {
    throw new InputError((names) =>
      `${quote(folder)} holds a different experiment: ${spell(difference, names)}. ` +
      `Give another ${names.of("out")}, or ${names.of("force")} to replace it.`
    );
  }
  if (!isUnfinished) return record;
  const named = namedTables(folder, record);
  refuseStrays(finishedPaths(folder).filter((path) => !named.includes(path)));
  if (record.played === 0) return undefined;
  if (existing === "resume") return record;
  throw new InputError((names) =>
    `${quote(folder)} holds this batch, unfinished. ` +
    `Give ${names.of("resume")} to go on, or ${names.of("force")} to start again.`
  );
}

/**
 * Readies a locked folder for a batch, and says where that goes on from: the verified work of an
 * earlier process, or else nothing. Every refusal comes before the first change.
 */
export async function findStart(
  folder: string,
  options: StartOptions,
): Promise<Checkpoint | "finished" | undefined> {
  const { existing, signal } = options;
  const record = await inspectFolder(folder, options);
  if (existing === "replace") {
    for (const path of allPaths(folder).filter(exists)) removeFile(path);
  }
  if (record === undefined) return undefined;
  if (exists(pathIn(folder, RECORD_FILE + PARTIAL))) {
    return await reopen(folder, { record, signal });
  }
  await verifyFolder(folder, { record, signal });
  return "finished";
}

// The record is last, so that a crash amid their removal leaves a batch that is seen to be damaged.
function finishedPaths(folder: string): string[] {
  const tables = [...TABLES, "summary" as const].map((name) => tablePath(folder, name));
  return [...tables, pathIn(folder, RECORD_FILE)];
}

function allPaths(folder: string): string[] {
  return finishedPaths(folder).flatMap((path) => [path + PARTIAL, path]);
}

/** Once all is played, the process may have died while it gave the tables their names. */
function namedTables(folder: string, { experiment, played }: BatchRecord): string[] {
  if (played < countRuns(experiment)) return [];
  return [...tablesOf(experiment), "summary" as const].map((name) => tablePath(folder, name))
    .filter((path) => exists(path) && !exists(path + PARTIAL));
}

function refuseStrays(paths: readonly string[]): void {
  const stray = paths.find(exists);
  if (stray === undefined) return;
  throw new InputError(
    `${quote(stray)} is no part of the unfinished batch beside it. Move it out of the folder.`,
  );
}

async function reopen(
  folder: string,
  { record, signal }: { record: BatchRecord; signal?: AbortSignal },
): Promise<Checkpoint> {
  const named = namedTables(folder, record);
  const tables = tablesOf(record.experiment).map((name) =>
    storedTable(record, { folder, name, isPartial: !named.includes(tablePath(folder, name)) })
  );
  const crc32 = await verifyTables(tables, signal);
  for (const path of named) makePartial(path);
  return { played: record.played, bytes: record.bytes, crc32 };
}
