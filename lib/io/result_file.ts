import { dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { exists, openFile, PARTIAL } from "./paths.ts";
import { requireWrite } from "./permissions.ts";
import { cannotWrite, writing } from "./system_error.ts";
import { writeAll } from "./write_all.ts";

/** Refuses to go on if any of these results exists. */
export function refuseToOverwrite(paths: readonly string[]): void {
  const taken = paths.find(exists);
  if (taken === undefined) return;
  throw new InputError((names) =>
    `${quote(taken)} already exists. Give ${names.of("force")} to replace it.`
  );
}

/**
 * Gives whole `*.partial` files of one folder their names. Once it returns, both their content and
 * their names outlast a power cut.
 */
export function finishFiles(paths: readonly string[]): void {
  for (const path of paths) writing(path, () => sync(path + PARTIAL, { write: true }));
  for (const path of paths) writing(path, () => Deno.renameSync(path + PARTIAL, path));
  if (paths.length > 0) syncFolder(dirname(paths[0]));
}

function syncFolder(folder: string): void {
  try {
    sync(folder, { read: true });
  } catch (error) {
    // Windows and some shared file systems cannot sync a folder, and that is no fault of the disk.
    if (["EIO", "ENOSPC", "EDQUOT"].includes(Object(error).code)) throw cannotWrite(folder, error);
  }
}

function sync(path: string, options: Deno.OpenOptions): void {
  using file = Deno.openSync(path, options);
  file.syncSync();
}

/** A result being written, under its `lockResult`. It is named `*.partial` until it is whole. */
export class ResultFile {
  readonly #path: string;
  readonly #file: Deno.FsFile;

  constructor(path: string) {
    requireWrite(path + PARTIAL);
    this.#path = path;
    try {
      this.#file = openFile(path + PARTIAL, { write: true, create: true, truncate: true });
    } catch (error) {
      // No work is lost yet, so the fault is in what was asked.
      throw new InputError(cannotWrite(path, error).message);
    }
  }

  /** Appends data. */
  write(data: Uint8Array | string): void {
    writing(this.#path, () => writeAll(this.#file, data));
  }

  /** Closes the file and gives it its name. */
  finish(): void {
    // Closed last, as closing would swallow the error of a write that the system had put off.
    using _file = this.#file;
    finishFiles([this.#path]);
  }
}
