import { requireRead } from "./permissions.ts";
import { reading } from "./system_error.ts";

/** What ends the name of a file that is not yet whole. */
export const PARTIAL = ".partial";

/** The name that a file has once it is whole. */
export function withoutPartial(name: string): string {
  return name.endsWith(PARTIAL) ? name.slice(0, -PARTIAL.length) : name;
}

/** A name inside a folder. Deno takes `/` on every system. */
export function pathIn(folder: string, name: string): string {
  return /[/\\]$/.test(folder) ? folder + name : `${folder}/${name}`;
}

/** Whether anything has that path. */
export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

/** Whether a path that the user gave is a folder. It must exist, or be `-` for standard input. */
export function isFolder(path: string): boolean {
  if (path === "-") return false;
  requireRead(path);
  return reading(path, () => Deno.statSync(path).isDirectory);
}

/** What a folder holds, in an order that is the same on every system. */
export function entriesIn(folder: string): Deno.DirEntry[] {
  const entries = reading(folder, () => [...Deno.readDirSync(folder)]);
  return entries.sort((a, b) => a.name < b.name ? -1 : 1);
}
