// A question keeps NAME.json and its tables in a folder, so that several can share one.
import { createHash } from "node:crypto";
import { isBatchFolder } from "../batch/folder/layout.ts";
import { readFolderText } from "../batch/folder/record.ts";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { pathIn } from "../io/paths.ts";
import { refuseToOverwrite } from "../io/result_file.ts";
import { lockResult } from "../io/result_file_lock.ts";
import { ResultFiles } from "../io/result_files.ts";
import type { Answer } from "./answer.ts";
import { csvFilesOf } from "./csv_files.ts";

/** The version of a record's format. Raise it only with a migration from the one before. */
const ANSWER_FORMAT = 1;

/** The files that each question writes, its record last. */
const FILES: Record<Answer["question"], readonly string[]> = {
  tune: ["tune.csv", "tune.json"],
  effects: ["effects.csv", "effects.json"],
  find: ["find.csv", "find.json"],
  tournament: ["tournament.csv", "pairings.csv", "tournament.json"],
};

/** Keeps a question's files in a folder for this process, or refuses before any work. */
export function reserveFolder(
  folder: string,
  { question, isForced }: { question: Answer["question"]; isForced: boolean },
): Disposable {
  using held = new DisposableStack();
  held.use(lockResult(pathIn(folder, `${question}.json`)));
  if (isBatchFolder(folder)) {
    throw new InputError(`${quote(folder)} holds a batch. Give ${question} another folder.`);
  }
  if (!isForced) refuseToOverwrite(FILES[question].map((name) => pathIn(folder, name)));
  return held.move();
}

/** Writes an answer into its reserved folder, and returns the paths of its files. */
export function saveAnswer(folder: string, answer: Answer): string[] {
  const files = new ResultFiles(folder), content = { format: ANSWER_FORMAT, ...answer };
  for (const [name, csv] of Object.entries(csvFilesOf(answer))) files.write(`${name}.csv`, csv);
  const record = JSON.stringify({ ...content, sha256: checksum(content) }, null, 2);
  files.write(`${answer.question}.json`, `${record}\n`);
  files.finish();
  return FILES[answer.question].map((name) => pathIn(folder, name));
}

/** The records among the names of a folder's files. One that has no table is somebody else's. */
export function recordsAmong(names: readonly string[]): string[] {
  return Object.keys(FILES).filter((question) => names.includes(`${question}.csv`))
    .map((question) => `${question}.json`).filter((record) => names.includes(record));
}

/** Reads an answer's record, however it is spelt, and refuses one whose values were changed. */
export function readAnswer(path: string): Answer {
  const text = readFolderText(path);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // It then fails its checksum.
  }
  const { sha256, ...content } = Object(data);
  if (content.format > ANSWER_FORMAT) {
    throw new InputError(
      `${quote(path)} is in format ${quote(content.format)}. Use a newer lockstep.`,
    );
  }
  if (sha256 === checksum(content)) return content;
  throw new InputError(
    `${quote(path)} is damaged, or is not as lockstep wrote it. Ask again, with --force.`,
  );
}

/** It goes by the values, and not by the order of their keys. */
function checksum(content: object): string {
  const text = JSON.stringify(content, (_, value) => {
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]]));
  });
  return createHash("sha256").update(text).digest("hex");
}
