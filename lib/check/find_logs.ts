import { basename } from "node:path";
import { isClassicFileName } from "../engine/classic.ts";
import { entriesIn, exists, PARTIAL, pathIn, withoutPartial } from "../io/paths.ts";

/** What a folder holds, as paths in the order in which they are checked. */
export interface Listing {
  /** The files named as classic logs are, lowest id first. */
  readonly classic: readonly string[];
  /** The other tables, which may be event logs. */
  readonly tables: readonly string[];
  readonly folders: readonly string[];
}

/** Whether a file is named as a classic log is, whole or not. */
export function isNamedClassic(path: string): boolean {
  return isClassicFileName(wholeName(path));
}

/** Lists a folder, less what is hidden and what an archiver or a spreadsheet left there. */
export function listFolder(folder: string): Listing {
  const files: string[] = [], folders: string[] = [];
  for (const entry of entriesIn(folder)) {
    if (/^\.|^~\$|^__MACOSX$/.test(entry.name)) continue;
    const path = pathIn(folder, entry.name);
    const { isFile, isDirectory } = entry.isSymlink ? targetOf(path) : entry;
    // Beside a whole log, a partial one is what is left of another run.
    const isLeftOver = isNamedClassic(path) && path.endsWith(PARTIAL) &&
      exists(withoutPartial(path));
    if (isFile && !isLeftOver) files.push(path);
    if (isDirectory && !entry.isSymlink) folders.push(path);
  }
  const idOf = (path: string): number => parseInt(wholeName(path).slice("log_".length));
  return {
    classic: files.filter(isNamedClassic).sort((a, b) => idOf(a) - idOf(b)),
    tables: files.filter((path) => !isNamedClassic(path) && /\.[ct]sv$/i.test(wholeName(path))),
    folders,
  };
}

// A broken link counts as a file, so that if it is named like a log, reading it says what is wrong.
function targetOf(link: string): { isFile: boolean; isDirectory: boolean } {
  try {
    return Deno.statSync(link);
  } catch {
    return { isFile: true, isDirectory: false };
  }
}

function wholeName(path: string): string {
  return withoutPartial(basename(path));
}
