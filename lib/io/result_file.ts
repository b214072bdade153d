import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { exists, PARTIAL } from "./paths.ts";
import { requireWrite } from "./permissions.ts";
import { cannotWrite, causeOf, writing } from "./system_error.ts";
import { writeAll } from "./write_all.ts";

/** Makes a folder for results, if it is not there yet. */
export function makeFolder(folder: string): void {
  requireWrite(folder);
  try {
    Deno.mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = error instanceof Deno.errors.AlreadyExists;
    const cause = isFile ? "it is a file, not a folder" : causeOf(error);
    throw new InputError(`Cannot write to ${quote(folder)}: ${cause}.`);
  }
}

/** Refuses to go on if any of these results exists. */
export function refuseToOverwrite(paths: readonly string[]): void {
  const taken = paths.find(exists);
  if (taken === undefined) return;
  throw new InputError(`${quote(taken)} already exists. Give --force to replace it.`);
}

/** A result being written. It is named `*.partial` until it is whole. */
export class ResultFile {
  readonly #path: string;
  readonly #file: Deno.FsFile;

  constructor(path: string) {
    requireWrite(path + PARTIAL);
    this.#path = path;
    try {
      this.#file = Deno.openSync(path + PARTIAL, { write: true, create: true, truncate: true });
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
    writing(this.#path, () => {
      this.#file.syncSync();
      this.#file.close();
      Deno.renameSync(this.#path + PARTIAL, this.#path);
    });
  }
}
