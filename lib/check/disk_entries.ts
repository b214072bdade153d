import { basename } from "node:path";
import { printable } from "../engine/text.ts";
import { entriesIn, exists, kindOf, pathIn, realPathOf } from "../io/paths.ts";
import { bytesOnDisk } from "../io/bytes.ts";
import { openLines } from "../input/line_reader.ts";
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
    const identity = (): string => realPathOf(path);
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
    // A broken link counts as a file, so that if it is named like a log, reading it says why not.
    const kind = isDirectory ? "folder" : isSymlink && kindOf(path) === "folder" ? "link" : "file";
    return onDisk(path, { ...options, kind });
  });
}
