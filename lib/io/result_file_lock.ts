import { dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { openFile } from "./paths.ts";
import { requireWrite } from "./permissions.ts";
import { causeOf } from "./system_error.ts";

/**
 * Makes the folder of a result, and keeps other processes from writing that result or refuses. It
 * is the operating system's lock on `PATH.lock`, so it ends with its process however that ends,
 * and a file that is left behind locks nothing. Other results in the folder stay free.
 */
export function lockResult(path: string): Disposable {
  makeFolder(dirname(path));
  const lockPath = `${path}.lock`;
  let file: Deno.FsFile | undefined;
  try {
    file = openFile(lockPath, { read: true, write: true, create: true });
    if (!tryLock(file, lockPath)) throw new Error("another process is writing there");
  } catch (error) {
    file?.close();
    throw new InputError(`Cannot lock ${quote(lockPath)}: ${causeOf(error)}.`);
  }
  return {
    [Symbol.dispose](): void {
      remove(lockPath);
      file.close();
    },
  };
}

function makeFolder(folder: string): void {
  requireWrite(folder);
  try {
    Deno.mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = error instanceof Deno.errors.AlreadyExists;
    const cause = isFile ? "it is a file, not a folder" : causeOf(error);
    throw new InputError(`Cannot write to ${quote(folder)}: ${cause}.`);
  }
}

function tryLock(file: Deno.FsFile, path: string): boolean {
  try {
    // An owner that ended between our opening and our locking has removed the file that we hold.
    return file.tryLockSync(true) && Deno.statSync(path).ino === file.statSync().ino;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    remove(path);
    throw new Error(
      `${causeOf(error)}. Results need a file system that supports locking with flock`,
    );
  }
}

function remove(path: string): void {
  try {
    Deno.removeSync(path);
  } catch {
    // The folder is gone or broken, and the work has its own error to report about that.
  }
}
