// Files, folders and archives, alike whether they are on disk or in an archive.
import type { Words } from "../engine/names.ts";
import type { LineReader } from "../input/line_reader.ts";
import type { Budget } from "./budget.ts";

/** What every entry has. */
export interface Named {
  readonly name: string;
  /** What messages call it. An archive is a folder in it: `class.zip/ada.zip/log_1.csv`. */
  readonly path: string;
  /** What whoever reads its verdict should know of it. */
  readonly note?: Words;
}

/** A file. */
export interface FileEntry extends Named {
  readonly kind: "file";
  open(budget: Budget): LineReader | Promise<LineReader>;
}

/** A folder, a symbolic link to one, or an archive. */
export interface FolderEntry extends Named {
  readonly kind: "folder" | "link" | "archive";
  /** Whether it is a link on disk, which may lead to anything of the user's. */
  readonly mayLeadAnywhere?: boolean;
  /** What is the same for a folder and for every link to it. */
  identity?(): unknown;
  /** What it holds, in an order that is the same on every system. */
  list(budget: Budget): Entry[] | Promise<Entry[]>;
}

/** What is known to be in a folder, but cannot be reached. It has no name if that is lost too. */
export interface LostEntry extends Named {
  readonly kind: "lost";
  readonly problem: string;
}

export type Entry = FileEntry | FolderEntry | LostEntry;

/** How entries are read. */
export interface EntryOptions {
  /** The encoding of the names in archives that are not UTF-8, as `TextDecoder` calls it. */
  readonly nameEncoding?: string;
}
