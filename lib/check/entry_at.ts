// Finds what a user's path names. It may lead into archives, or to a student of a flat export.
import { basename, dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { exists, isFolder } from "../io/paths.ts";
import { Budget } from "./budget.ts";
import { listDisk, onDisk } from "./disk_entries.ts";
import type { Entry, EntryOptions } from "./entries.ts";
import { isArchive } from "./file_names.ts";
import { byStudent, unwrapped } from "./students.ts";

/** Whether a path names an archive, something in one, or a student of a flat export. */
export function isPacked(path: string): boolean {
  const parent = dirname(path);
  if (exists(path)) return isArchive(basename(path)) && !isFolder(path);
  if (parent === path || path === "-") return false;
  if (isPacked(parent)) return true;
  if (!exists(parent) || !isFolder(parent)) return false;
  return byStudent(listDisk(parent)).some(({ name }) => name === basename(path));
}

/** What a path names; `-` is standard input. */
export async function entryAt(path: string, { nameEncoding }: EntryOptions = {}): Promise<Entry> {
  if (exists(path) || !isPacked(path)) {
    return onDisk(path, { kind: isFolder(path) ? "folder" : "file", nameEncoding });
  }
  const folder = await entryAt(dirname(path), { nameEncoding });
  const budget = new Budget("class");
  const entries = "list" in folder ? await folder.list(budget) : [];
  const find = (entries: Entry[]): Entry | undefined =>
    [...entries, ...byStudent(entries)].find(({ name }) => name === basename(path));
  const entry = find(entries) ?? find(await unwrapped(entries, budget));
  if (entry !== undefined) return entry;
  throw new InputError(`Cannot read ${quote(path)}: no such file or directory.`);
}
