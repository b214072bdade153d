import { basename, format, sep } from "node:path";
import { WorkError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { disk } from "./disk.ts";
import type { FolderItem, OpenFile, OpenMode } from "./disk_calls.ts";
import { keepLeases } from "./lease.ts";
import { requireRead } from "./permissions.ts";
import { causeOf, reading, writing } from "./system_error.ts";

/** What ends the name of a file that is not yet whole. */
export const PARTIAL = ".partial";

/** The name that a file has once it is whole. */
export function withoutPartial(name: string): string {
  return name.endsWith(PARTIAL) ? name.slice(0, -PARTIAL.length) : name;
}

/** A name inside a folder. `join` would resolve `..`, which goes astray after a symbolic link. */
export function pathIn(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : format({ dir: folder, base: name });
}

/** Whether anything has that path. */
export function exists(path: string): boolean {
  try {
    disk.lstat(path);
    return true;
  } catch {
    return false;
  }
}

/** Whether a path that the user gave is a folder. It must exist, or be `-` for standard input. */
export function isFolder(path: string): boolean {
  if (path === "-") return false;
  requireRead(path);
  return reading(path, () => disk.stat(path).isDirectory);
}

/** A folder's files and folders, in an order that is the same on every system. */
export function entriesIn(folder: string): FolderItem[] {
  return reading(folder, () => disk.list(folder))
    .filter(({ name, isFile }) => isFile || kindOf(pathIn(folder, name)) !== "special")
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

/** What is at a path, through any link. A pipe or a device is `special`. */
export function kindOf(path: string): "file" | "folder" | "special" | undefined {
  try {
    const { isFile, isDirectory } = disk.stat(path);
    return isFile ? "file" : isDirectory ? "folder" : "special";
  } catch {
    return undefined; // Whoever opens it is told what is wrong.
  }
}

/** The path that is the same for a file and for every link to it. */
export function realPathOf(path: string): string {
  return reading(path, () => disk.realPath(path));
}

/** Removes a result. */
export function removeFile(path: string): void {
  try {
    keepLeases();
    disk.remove(path);
  } catch (error) {
    throw new WorkError(`Cannot remove ${quote(path)}: ${causeOf(error)}.`);
  }
}

/** Gives a whole result the name of a partial one again. */
export function makePartial(path: string): void {
  writing(path, () => disk.rename(path, path + PARTIAL));
}

/** Opens a file that lockstep named, and not the user. A pipe there would wait for ever. */
export function openFile(path: string, mode: OpenMode = "read"): OpenFile {
  if (kindOf(path) === "special") {
    throw new Error(`${basename(path)} is a pipe or a device, not a file`);
  }
  return disk.open(path, mode);
}
