// A question keeps NAME.json and its tables in a folder, so that several can share one.
import { requireWrite } from "../io/permissions.ts";
import { isBatchFolder } from "./folder/layout.ts";
import { readStoredText, refuseNewerFormat } from "./stored_file.ts";
import { sha256Of } from "../io/sha256.ts";
import { InputError } from "../engine/errors.ts";
import { listed, quote } from "../engine/text.ts";
import { entriesIn, exists, isFolder, pathIn } from "../io/paths.ts";
import { refuseToOverwrite, writeResults } from "../io/result_file.ts";
import { lockResult } from "../io/result_file_lock.ts";
import { QUESTIONS } from "../questions/all.ts";
import type { AnswerRecord } from "../questions/answer.ts";

/** The version of a record's format. Raise it only with a migration from the one before. */
const ANSWER_FORMAT = 1;

/** The paths of a question's files: its tables, and then its record. */
function pathsOf(
  folder: string,
  { question, tables }: { question: string; tables: readonly string[] },
): string[] {
  return [...tables.map((name) => `${name}.csv`), `${question}.json`].map((name) =>
    pathIn(folder, name)
  );
}

/** Keeps a question's files in a folder for this process, or refuses before any work. */
export function reserveFolder(
  folder: string,
  { question, tables, isForced }: {
    question: string;
    tables: readonly string[];
    isForced: boolean;
  },
): Disposable {
  using held = new DisposableStack();
  held.use(lockResult(pathIn(folder, `${question}.json`)));
  if (isBatchFolder(folder)) {
    throw new InputError(`${quote(folder)} holds a batch. Give ${question} another folder.`);
  }
  if (!isForced) refuseToOverwrite(pathsOf(folder, { question, tables }));
  return held.move();
}

/**
 * Refuses to begin a batch in a folder of questions' answers, as a page shows one or the other. A
 * batch that is there already can still be finished.
 */
export function refuseAnswers(folder: string, command: "batch" | "merge"): void {
  requireWrite(folder);
  const questions = answersIn(folder);
  if (questions === undefined) return;
  throw new InputError(
    `${quote(folder)} holds the answer of ${questions}. Give ${command} another folder.`,
  );
}

/** The questions whose answers a folder holds, as a list in words, unless it holds a batch. */
export function answersIn(folder: string): string | undefined {
  if (!exists(folder) || !isFolder(folder) || isBatchFolder(folder)) return undefined;
  const records = recordsAmong(entriesIn(folder).map(({ name }) => name));
  return listed(records.map((name) => name.replace(".json", ""))) || undefined;
}

/** Writes an answer into its reserved folder, and returns the paths of its files. */
export async function saveAnswer(
  folder: string,
  { record, csv }: { record: AnswerRecord; csv: Readonly<Record<string, string>> },
): Promise<string[]> {
  const content = { format: ANSWER_FORMAT, ...record };
  const text = JSON.stringify({ ...content, sha256: await checksum(content) }, null, 2);
  const texts = [...Object.values(csv), `${text}\n`];
  const paths = pathsOf(folder, { question: record.question, tables: Object.keys(csv) });
  writeResults(Object.fromEntries(paths.map((path, i) => [path, texts[i]])));
  return paths;
}

/** The records among the names of a folder's files. One that has no table is somebody else's. */
export function recordsAmong(names: readonly string[]): string[] {
  return Object.keys(QUESTIONS).filter((question) => names.includes(`${question}.csv`))
    .map((question) => `${question}.json`).filter((record) => names.includes(record));
}

/** Reads an answer's record, however it is spelt, and refuses one whose values were changed. */
export async function readAnswer(path: string): Promise<AnswerRecord> {
  const text = await readStoredText(path);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // It then fails its checksum.
  }
  const { sha256, ...content } = Object(data);
  refuseNewerFormat(content, { path, newest: ANSWER_FORMAT });
  if (sha256 === await checksum(content)) return content;
  throw new InputError((names) =>
    `${quote(path)} is damaged, or is not as lockstep wrote it. ` +
    `Ask again, with ${names.of("force")}.`
  );
}

/** It goes by the values, and not by the order of their keys. */
function checksum(content: object): Promise<string> {
  const text = JSON.stringify(content, (_, value) => {
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]]));
  });
  return sha256Of(text);
}
