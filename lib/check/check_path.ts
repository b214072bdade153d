import { dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { Budget } from "./budget.ts";
import { Check, type CheckOptions, type Verdict } from "./check.ts";
import { type Entry, entryAt, unwrapped } from "./entries.ts";

// One student's endless loop must not hold up the class, or take all the memory.
const MAX_STUDENT_ROWS = 1_000_000;

/** Checks a log, or the logs of a folder or an archive; `-` is standard input. */
export function checkPath(path: string, options: CheckOptions): Promise<Verdict> {
  return new Check(options).verdictOf(async (check) => {
    const entry = await entryAt(path);
    if (entry.kind !== "file") return check.folder(entry);
    // A batch's folder says which runs its events must have.
    const beside = entry.name === "events.csv" ? await listPath(dirname(path)).catch(() => []) : [];
    return check.file(entry, { beside });
  });
}

/**
 * Checks each entry of a folder or an archive as one student's work. If they cannot be listed, the
 * one verdict is that of the path, and has no name.
 */
export async function* checkEach(
  path: string,
  options: CheckOptions,
): AsyncGenerator<{ name?: string; verdict: Verdict }> {
  let entries: Entry[] = [];
  const listing = await new Check(options).verdictOf(async () => {
    entries = await listPath(path);
    if (entries.length === 0) throw new InputError(`${printable(path)}: there is nothing in it.`);
  });
  if (listing.status === "unreadable") yield { verdict: listing };
  for (const entry of entries) {
    const verdict = await new Check({ maxRows: MAX_STUDENT_ROWS, ...options }).verdictOf((check) =>
      entry.kind === "file" ? check.file(entry, { isWhole: true }) : check.folder(entry)
    );
    yield { name: entry.name, verdict };
  }
}

async function listPath(path: string): Promise<Entry[]> {
  const folder = await entryAt(path), budget = new Budget("class");
  if (folder.kind === "file") {
    throw new InputError(`${printable(path)}: --each needs a folder or an archive, not a file.`);
  }
  const entries = await folder.list(budget);
  return folder.kind === "archive" ? await unwrapped(entries, budget) : entries;
}
