// Files, folders and archives, alike whether they are on disk or in an archive.
import { basename, dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { entriesIn, exists, isFolder, pathIn } from "../io/paths.ts";
import { reading } from "../io/system_error.ts";
import { LineReader, openLines } from "../log/read/line_reader.ts";
import type { Bytes, Packed } from "./archive.ts";
import { Budget } from "./budget.ts";

// A course's site renames a second ada.tar.gz to ada.tar-1.gz. A runs.csv.gz is no archive.
const ARCHIVE = /\.(zip|tar|tgz)$|(?<!\.[ct]sv)\.gz$/i;

/** The names of files that may be logs. */
export const TABLE = /\.[ct]sv(\.partial)?$/i;

// What is hidden, or what an archiver or a spreadsheet left behind.
const LITTER = /^\.|^~\$|^__MACOSX$/;

/** A file. */
export interface FileEntry {
  readonly kind: "file";
  readonly name: string;
  /** What messages call it. An archive is a folder in it: `class.zip/ada.zip/log_1.csv`. */
  readonly path: string;
  open(budget: Budget): LineReader | Promise<LineReader>;
}

/** A folder, a symbolic link to one, or an archive. */
export interface FolderEntry extends Pick<FileEntry, "name" | "path"> {
  readonly kind: "folder" | "link" | "archive";
  /** What it holds, in an order that is the same on every system. */
  list(budget: Budget): Entry[] | Promise<Entry[]>;
}

export type Entry = FileEntry | FolderEntry;

/** Whether a path names an archive, or something in one. */
export function isPacked(path: string): boolean {
  const parent = dirname(path);
  if (exists(path)) return ARCHIVE.test(path) && !isFolder(path);
  return parent !== path && isPacked(parent);
}

/** What a user's path names. It may lead into archives, and `-` is standard input. */
export async function entryAt(path: string): Promise<Entry> {
  const parent = dirname(path), name = basename(path);
  if (exists(path) || !isPacked(parent)) return onDisk(path, isFolder(path) ? "folder" : "file");
  const folder = await entryAt(parent), budget = new Budget("class");
  const entries = folder.kind === "file" ? [] : await folder.list(budget);
  const find = (entries: Entry[]): Entry | undefined => entries.find((at) => at.name === name);
  const entry = find(entries) ?? find(await unwrapped(entries, budget));
  if (entry !== undefined) return entry;
  throw new InputError(`Cannot read ${quote(path)}: no such file or directory.`);
}

/** An archive's entries, but if they are one folder that has no logs itself, those of that. */
export async function unwrapped(entries: Entry[], budget: Budget): Promise<Entry[]> {
  const [only] = entries;
  if (entries.length !== 1 || only.kind !== "folder") return entries;
  const inner = await only.list(budget);
  return inner.length === 0 || inner.some(({ name }) => /^log_/i.test(name)) ? entries : inner;
}

function onDisk(path: string, kind: "file" | "folder" | "link"): Entry {
  const name = basename(path);
  if (kind !== "file") return { kind, name, path, list: () => listDisk(path) };
  if (ARCHIVE.test(name)) return archive(path, () => bytesOnDisk(path));
  return { kind, name, path, open: () => openLines(path) };
}

function listDisk(folder: string): Entry[] {
  return entriesIn(folder).filter(({ name }) => !LITTER.test(name)).map((entry) => {
    const path = pathIn(folder, entry.name);
    if (entry.isSymlink) return onDisk(path, leadsToFolder(path) ? "link" : "file");
    return onDisk(path, entry.isDirectory ? "folder" : "file");
  });
}

// A broken link counts as a file, so that if it is named like a log, reading it says what is wrong.
function leadsToFolder(link: string): boolean {
  try {
    return Deno.statSync(link).isDirectory;
  } catch {
    return false;
  }
}

// A course's export may be larger than memory.
function bytesOnDisk(path: string): Bytes {
  const { size } = reading(path, () => Deno.statSync(path));
  const subarray = (from: number, to: number): Uint8Array => {
    using file = Deno.openSync(path);
    file.seekSync(from, Deno.SeekMode.Start);
    const bytes = new Uint8Array(Math.max(0, Math.min(to, size) - from));
    for (let at = 0; at < bytes.length;) at += file.readSync(bytes.subarray(at)) ?? Infinity;
    return bytes;
  };
  return { length: size, subarray: (from, to) => reading(path, () => subarray(from, to)) };
}

function archive(path: string, read: (budget: Budget) => Bytes | Promise<Bytes>): FolderEntry {
  const isWanted = (name: string): boolean => TABLE.test(name) || ARCHIVE.test(name);
  return {
    kind: "archive",
    name: basename(path),
    path,
    async list(budget) {
      const { unpack } = await import("./archive.ts");
      const packed = await unpack(await read(budget), { path, budget, isWanted });
      const members = packed.map(({ path, read }) => ({
        parts: path.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part)),
        read: /[/\\]$/.test(path) ? undefined : read,
      }));
      return listPacked(members, { path, level: 0, budget });
    },
  };
}

interface Member extends Pick<Packed, "read"> {
  readonly parts: readonly string[];
}

// The members in one folder of an archive, `level` folders down. They have cost `budget` already.
function listPacked(
  members: readonly Member[],
  { path: folder, level, budget }: { path: string; level: number; budget: Budget },
): Entry[] {
  const inside = members.filter(({ parts }) => parts.length > level && !LITTER.test(parts[level]));
  const byName = [...Map.groupBy(inside, ({ parts }) => parts[level])];
  return byName.sort(([a], [b]) => a < b ? -1 : 1).map(([name, members]): Entry => {
    const path = pathIn(folder, name), { parts, read } = members.at(-1)!;
    if (parts.length > level + 1 || read === undefined) {
      const list = (readersBudget: Budget): Entry[] => {
        const entries = listPacked(members, { path, level: level + 1, budget });
        if (readersBudget !== budget) readersBudget.spend(path, { entries: entries.length });
        return entries;
      };
      return { kind: "folder", name, path, list };
    }
    if (ARCHIVE.test(name)) return archive(path, (budget) => read(path, budget));
    return { kind: "file", name, path, open: async (to) => linesIn(await read(path, to), path) };
  });
}

function linesIn(bytes: Uint8Array, name: string): LineReader {
  let at = 0;
  const readSync = (into: Uint8Array): number | null => {
    const part = bytes.subarray(at, at += into.length);
    into.set(part);
    return part.length || null;
  };
  return new LineReader({ readSync }, name);
}
