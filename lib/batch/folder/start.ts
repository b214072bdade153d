import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { exists, PARTIAL, pathIn } from "../../io/paths.ts";
import { refuseToOverwrite } from "../../io/result_file.ts";
import { writing } from "../../io/system_error.ts";
import { differenceOf } from "./difference.ts";
import { countRuns, type Experiment } from "../experiment.ts";
import { storedTable, tablePath } from "./layout.ts";
import { verifyFolder, verifyTables } from "./verify.ts";
import { type BatchRecord, type Checkpoint, readRecord, RECORD_FILE } from "./record.ts";
import { TABLES, tablesOf } from "../tables.ts";

/** What to do about a batch that is in the folder already. */
export type Existing = "refuse" | "replace" | "resume";

/** A batch that is to be written. */
export interface StartOptions {
  readonly experiment: Experiment;
  readonly existing: Existing;
  readonly signal?: AbortSignal;
}

/**
 * Readies a locked folder for a batch, and says where that goes on from: the verified work of an
 * earlier process, or else nothing. Every refusal comes before the first change.
 */
export async function findStart(
  folder: string,
  { experiment, existing, signal }: StartOptions,
): Promise<Checkpoint | "finished" | undefined> {
  const recordPath = pathIn(folder, RECORD_FILE), isUnfinished = exists(recordPath + PARTIAL);
  const tables = [...TABLES, "summary" as const].map((name) => tablePath(folder, name));
  const paths = [...tables, recordPath].flatMap((path) => [path + PARTIAL, path]);
  if (existing === "replace") {
    // The record goes last, so that a crash in between leaves a batch that is seen to be damaged.
    for (const path of paths.filter(exists)) writing(path, () => Deno.removeSync(path));
    return undefined;
  }
  if (!isUnfinished && (existing === "refuse" || !exists(recordPath))) {
    refuseToOverwrite(paths.toReversed());
    return undefined;
  }
  const record = readRecord(isUnfinished ? recordPath + PARTIAL : recordPath);
  const difference = differenceOf(record.experiment, experiment);
  if (difference !== undefined) {
    throw new InputError(
      `${quote(folder)} holds a different experiment: ${difference}. ` +
        "Give another --out, or --force to replace it.",
    );
  }
  if (!isUnfinished) {
    await verifyFolder(folder, { record, signal });
    return "finished";
  }
  // Once all is played, the process may have died while it gave the tables their names.
  const own = [...tablesOf(experiment), "summary" as const].map((name) => tablePath(folder, name));
  const isPlayed = record.played === countRuns(experiment);
  const named = own.filter((path) => isPlayed && exists(path) && !exists(path + PARTIAL));
  refuseStrays([...tables, recordPath].filter((path) => !named.includes(path)));
  if (record.played === 0) return undefined;
  if (existing === "resume") return await reopen(folder, { record, named, signal });
  throw new InputError(
    `${quote(folder)} holds this batch, unfinished. ` +
      "Give --resume to go on, or --force to start again.",
  );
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
  { record, named, signal }: { record: BatchRecord; named: string[]; signal?: AbortSignal },
): Promise<Checkpoint> {
  const tables = tablesOf(record.experiment).map((name) =>
    storedTable(record, { folder, name, isPartial: !named.includes(tablePath(folder, name)) })
  );
  const crc32 = await verifyTables(tables, signal);
  for (const path of named) writing(path, () => Deno.renameSync(path, path + PARTIAL));
  return { played: record.played, bytes: record.bytes, crc32 };
}
