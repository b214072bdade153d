import { basename } from "node:path";
import { printable } from "../engine/text.ts";
import { entriesIn, exists, pathIn } from "../io/paths.ts";
import { reading } from "../io/system_error.ts";
import { openLines } from "../input/log/line_reader.ts";
import type { Bytes } from "./archive/packed.ts";
import type { Entry, EntryOptions } from "./entries.ts";
import { isArchive, isLitter, isNamedCompressed, mayBeLog } from "./file_names.ts";
import { entryOfBytes } from "./packed_entries.ts";

/** A file or a folder on disk. The file `-` is standard input. */
export function onDisk(
  path: string,
  { kind, ...options }: EntryOptions & { kind: "file" | "folder" | "link" },
): Entry {
  const name = basename(path);
  if (kind !== "file") {
    const identity = (): string => reading(path, () => Deno.realPathSync(path));
    const list = (): Entry[] => listDisk(path, options);
    return { kind, name, path, mayLeadAnywhere: kind === "link", identity, list };
  }
  if (isArchive(name) || isNamedCompressed(name)) {
    return entryOfBytes(() => bytesOnDisk(path), { name, path, ...options });
  }
  return { kind, name, path, open: () => openLines(path) };
}

/** What a folder on disk holds. */
export function listDisk(folder: string, options: EntryOptions = {}): Entry[] {
  return entriesIn(folder).filter(({ name }) => !isLitter(name)).map((entry): Entry => {
    const { name, isDirectory, isSymlink } = entry;
    const path = pathIn(folder, name);
    const mayHoldLogs = isDirectory || isArchive(name) || mayBeLog(name);
    if (mayHoldLogs && name.includes("\ufffd") && !exists(path)) {
      const problem = `${printable(path)}: cannot open it, as its name is not UTF-8. ` +
        "Rename it, or check the archive that it came in.";
      return { kind: "lost", name, path, problem };
    }
    const kind = isDirectory ? "folder" : isSymlink && leadsToFolder(path) ? "link" : "file";
    return onDisk(path, { ...options, kind });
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
