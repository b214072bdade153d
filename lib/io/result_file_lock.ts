import { dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { takeLease } from "./lease.ts";
import { openFile } from "./paths.ts";
import { requireWrite } from "./permissions.ts";
import { causeOf } from "./system_error.ts";

/**
 * Makes the folder of a result, and keeps other processes from writing that result or refuses. It
 * is the operating system's lock on `PATH.lock`, so it ends with its process however that ends,
 * and a file that is left behind locks nothing. Other results in the folder stay free. On a file
 * system without `flock`, as on some clusters, it is a lease in `PATH.lease`.
 */
export function lockResult(path: string): Disposable {
  makeFolder(dirname(path));
  let lockPath = `${path}.lock`;
  try {
    let lock = takeLock(lockPath);
    if (lock === "unsupported") lock = takeLease(lockPath = `${path}.lease`);
    if (lock === undefined) throw new Error("another process is writing there");
    return lock;
  } catch (error) {
    throw new InputError(`Cannot lock ${quote(lockPath)}: ${causeOf(error)}.`);
  }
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

/** The operating system's lock, unless another process has it. */
function takeLock(path: string): Disposable | "unsupported" | undefined {
  using held = new DisposableStack();
  const file = held.use(openFile(path, { read: true, write: true, create: true }));
  try {
    if (!file.tryLockSync(true)) return undefined;
  } catch {
    remove(path);
    return "unsupported";
  }
  // An owner that ended between our opening and our locking has removed the file that we hold.
  if (!isAt(file, path)) return undefined;
  held.defer(() => remove(path));
  return held.move();
}

function isAt(file: Deno.FsFile, path: string): boolean {
  try {
    return Deno.statSync(path).ino === file.statSync().ino;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}

function remove(path: string): void {
  try {
    Deno.removeSync(path);
  } catch {
    // The folder is gone or broken, and the work has its own error to report about that.
  }
}
