import { InputError, WorkError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { requireWrite } from "./permissions.ts";
import { causeOf } from "./system_error.ts";
import { writeAll } from "./write_all.ts";

/** What ends the name of a file that is not yet whole. */
export const PARTIAL = ".partial";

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
  readonly path: string;
  readonly #file: Deno.FsFile;

  constructor(path: string) {
    requireWrite(path + PARTIAL);
    this.path = path;
    try {
      this.#file = Deno.openSync(path + PARTIAL, { write: true, create: true, truncate: true });
    } catch (error) {
      throw new InputError(this.#failure(error));
    }
  }

  /** Appends data. */
  write(data: Uint8Array | string): void {
    try {
      writeAll(this.#file, data);
    } catch (error) {
      throw new WorkError(this.#failure(error));
    }
  }

  /** Closes the file and gives it its name. */
  finish(): void {
    try {
      this.#file.syncSync();
      this.#file.close();
      Deno.renameSync(this.path + PARTIAL, this.path);
    } catch (error) {
      throw new WorkError(this.#failure(error));
    }
  }

  #failure(error: unknown): string {
    return `Cannot write ${quote(this.path)}: ${causeOf(error)}.`;
  }
}
