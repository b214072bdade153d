// What the name of a file or a folder says of it.
import { basename } from "node:path";
import { isClassicFileName } from "../engine/classic.ts";
import { withoutPartial } from "../io/paths.ts";

const COMPRESSED = /\.(gz|bz2|xz|zst)$/i;

// Those that cannot be unpacked are archives too: they may hold logs, and must not go unmentioned.
const ARCHIVE = /\.(zipx?|g?tar|tgz|taz|tbz2?|txz|tzst|7z|rar|z|lz|lz4|lzma|cab|cpio|z01|001)$/i;

// What is put after the whole name of a copy: logs.zip.bak, logs.tar.gz.1.
const COPY_MARK = /(\.(bak|old|orig|\d{1,2})|~)$/i;

const TABLE = /\.[ct]sv(\.partial)?$/i;
const WORKBOOK = /\.(xls.?|ods|numbers)$/i;

// What an archiver, a spreadsheet or a programmer's tools leave behind.
const LITTER =
  /^(\._|~\$|\.~lock\.|\.Trash)|^(__MACOSX|\.(git|hg|svn|venv|cache|history|ipynb_checkpoints|snapshots?|zfs))$/;

/** What Moodle puts after a student's name and number. */
export const MOODLE_MARK = /_\d+_assignsubmission_/;

/** Whether a file is named as a classic log is, whole or not. */
export function isNamedClassic(path: string): boolean {
  return isClassicFileName(withoutPartial(basename(path)));
}

/** The id in a name such as `log_1.csv`, `log_1 (2).csv` or `log_1.txt`. */
export function idInName(name: string): number | undefined {
  const digits = /^log_(-?\d+)/i.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether a file has to be opened to know that it is no log. Source files and notes need not. */
export function mayBeLog(name: string): boolean {
  const plain = name.replace(COMPRESSED, "");
  if (TABLE.test(plain)) return true;
  return idInName(name) !== undefined && !ARCHIVE.test(plain) && !/\.tar\b/i.test(name);
}

/** Whether a file is named as a spreadsheet saves one. */
export function isSheet(name: string): boolean {
  return TABLE.test(name) || WORKBOOK.test(name);
}

/** Whether a file is named as one that is compressed. */
export function isNamedCompressed(name: string): boolean {
  return COMPRESSED.test(name);
}

/** A course's site renames a second ada.tar.gz to ada.tar-1.gz. A runs.csv.gz is no archive. */
export function isArchive(name: string): boolean {
  const original = name.replace(COPY_MARK, "");
  return ARCHIVE.test(original) || COMPRESSED.test(original) && !mayBeLog(original);
}

/** Whether a name is that of nobody's work. */
export function isLitter(name: string): boolean {
  // An archiver's twin of a file has that file's whole name after the mark.
  return LITTER.test(name) && !/^\._\d+_assignsubmission_/.test(name);
}

/** Whether a name is hidden. Moodle writes a dot for a name that a student does not have. */
export function isHidden(name: string): boolean {
  return /^\.(?! )/.test(name) && !MOODLE_MARK.test(name);
}
