import { basename } from "node:path";
import { isClassicFileName } from "../engine/classic.ts";
import { withoutPartial } from "../io/paths.ts";
import { type Entry, type FileEntry, TABLE } from "./entries.ts";

/** Whether a file is named as a classic log is, whole or not. */
export function isNamedClassic(path: string): boolean {
  return isClassicFileName(withoutPartial(basename(path)));
}

/** A folder's classic logs, lowest id first. */
export function classicLogsAmong(entries: readonly Entry[]): FileEntry[] {
  const logs = filesAmong(entries).filter(({ name }) => isNamedClassic(name));
  const names = new Set(logs.map(({ name }) => name));
  const idOf = ({ name }: Entry): number => parseInt(name.slice("log_".length));
  // Beside a whole log, a partial one is what is left of another run.
  return logs
    .filter(({ name }) => name === withoutPartial(name) || !names.has(withoutPartial(name)))
    .sort((a, b) => idOf(a) - idOf(b));
}

/** A folder's other tables, which may be event logs. */
export function tablesAmong(entries: readonly Entry[]): FileEntry[] {
  return filesAmong(entries).filter(({ name }) => TABLE.test(name) && !isNamedClassic(name));
}

function filesAmong(entries: readonly Entry[]): FileEntry[] {
  return entries.filter((entry) => entry.kind === "file");
}
