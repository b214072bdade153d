import { dirname } from "node:path";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { disk } from "./disk.ts";
import type { OpenFile } from "./disk_calls.ts";
import { takeLease } from "./lease.ts";
import { exists, openFile } from "./paths.ts";
import { requireWrite } from "./permissions.ts";
import { causeOf } from "./system_error.ts";

/**
 * Makes the folder of a result, and keeps other processes from writing that result or refuses. It
 * is the operating system's lock on `PATH.lock`, so it ends with its process however that ends,
 * and a file that is left behind locks nothing. Other results in the folder stay free. On a file
 * system without `flock`, as on some clusters, and under Node, it is a lease in `PATH.lease`.
 * Each side takes its own before it looks for the other's, so the two keep each other out too.
 */
export function lockResult(path: string): Disposable {
  makeFolder(dirname(path));
  const lockPath = `${path}.lock`;
  const leasePath = `${path}.lease`;
  using held = new DisposableStack();
  const lock = disk.tryLock === undefined ? "unsupported" : claim(lockPath, takeLock);
  if (lock !== "unsupported") held.use(lock);
  if (lock === "unsupported" || exists(leasePath)) held.use(claim(leasePath, takeLease));
  if (disk.tryLock === undefined && exists(lockPath)) {
    throw new InputError(
      `Cannot lock ${quote(lockPath)}: a process under Deno is writing there, or one was killed, ` +
        "and Node cannot tell which. If none is running, remove that file.",
    );
  }
  return held.move();
}

/** Takes a lock of either kind, or refuses with the reason. */
function claim<Lock>(path: string, take: (path: string) => Lock | undefined): Lock {
  try {
    const lock = take(path);
    if (lock === undefined) throw new Error("another process is writing there");
    return lock;
  } catch (error) {
    throw new InputError(`Cannot lock ${quote(path)}: ${causeOf(error)}.`);
  }
}

function makeFolder(folder: string): void {
  requireWrite(folder);
  try {
    disk.makeFolder(folder);
  } catch (error) {
    const isFile = Object(error).code === "EEXIST";
    const cause = isFile ? "it is a file, not a folder" : causeOf(error);
    throw new InputError(`Cannot write to ${quote(folder)}: ${cause}.`);
  }
}

/** The operating system's lock, unless another process has it. */
function takeLock(path: string): Disposable | "unsupported" | undefined {
  using held = new DisposableStack();
  const file = held.use(openFile(path, "create"));
  try {
    if (!disk.tryLock!(file)) return undefined;
  } catch {
    remove(path);
    return "unsupported";
  }
  // An owner that ended between our opening and our locking has removed the file that we hold.
  if (!isAt(file, path)) return undefined;
  held.defer(() => remove(path));
  return held.move();
}

function isAt(file: OpenFile, path: string): boolean {
  try {
    return disk.stat(path).ino === file.stat().ino;
  } catch (error) {
    if (Object(error).code === "ENOENT") return false;
    throw error;
  }
}

function remove(path: string): void {
  try {
    disk.remove(path);
  } catch {
    // The folder is gone or broken, and the work has its own error to report about that.
  }
}
