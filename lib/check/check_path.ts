import { dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { Budget } from "./budget.ts";
import { Check } from "./check.ts";
import type { Entry, EntryOptions } from "./entries.ts";
import { entryAt } from "./entry_at.ts";
import { isHidden } from "./file_names.ts";
import { byStudent, unwrapped } from "./students.ts";
import type { CheckOptions, Verdict } from "./verdict.ts";

// One student's endless loop must not hold up the class, or take all the memory.
const MAX_STUDENT_ROWS = 1_000_000;

/** Checks a log, or the logs of a folder or an archive; `-` is standard input. */
export function checkPath(path: string, options: CheckOptions): Promise<Verdict> {
  return new Check(options).verdictOf(async (check) => {
    const entry = await entryAt(path, options);
    if (entry.kind !== "file") return check.entry(entry);
    // A batch's folder says which runs its events must have.
    const isBatch = entry.name === "events.csv";
    const beside = isBatch ? await listPath(dirname(path), options).catch(() => []) : [];
    return check.file(entry, { beside });
  });
}

/**
 * Checks each entry of a folder or an archive as one student's work. If they cannot be listed, or
 * not all of them, there is a verdict for the path, which has no name.
 */
export async function* checkEach(
  path: string,
  options: CheckOptions,
): AsyncGenerator<{ name?: string; verdict: Verdict }> {
  const forStudent = { maxRows: MAX_STUDENT_ROWS, ...options, needsWholeGame: true };
  let entries: Entry[] = [];
  const listing = await new Check(options).verdictOf(async () => {
    entries = byStudent(await listPath(path, options));
  });
  if (listing.status === "unreadable") return yield { verdict: listing };
  let count = 0;
  for (const entry of entries) {
    const check = new Check(forStudent);
    const verdict = await check.verdictOf(() => check.entry(entry));
    if (isHidden(entry.name) && !check.mayHaveLogs) continue;
    count++;
    yield { name: entry.name || undefined, verdict };
  }
  if (count > 0) return;
  const error = new InputError(`${printable(path)}: there is nothing in it.`);
  yield { verdict: await new Check(options).verdictOf(() => Promise.reject(error)) };
}

async function listPath(path: string, options: EntryOptions): Promise<Entry[]> {
  const folder = await entryAt(path, options);
  const budget = new Budget("class");
  if (!("list" in folder)) {
    throw new InputError((names) =>
      `${printable(path)}: ${names.of("each")} needs a folder or an archive, not a file.`
    );
  }
  const entries = await folder.list(budget);
  return folder.kind === "archive" ? await unwrapped(entries, budget) : entries;
}
