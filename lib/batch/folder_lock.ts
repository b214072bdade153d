import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { pathIn } from "../io/paths.ts";
import { makeFolder } from "../io/result_file.ts";
import { causeOf } from "../io/system_error.ts";

/**
 * Keeps other processes from writing a folder. It is the operating system's lock on a file, so it
 * ends with its process however that ends, and a file that is left behind locks nothing.
 */
export class FolderLock implements Disposable {
  readonly #path: string;
  readonly #file: Deno.FsFile;

  /** Makes the folder if need be, and locks it or refuses. */
  constructor(folder: string) {
    makeFolder(folder);
    this.#path = pathIn(folder, "batch.lock");
    let file: Deno.FsFile | undefined;
    try {
      file = Deno.openSync(this.#path, { read: true, write: true, create: true });
      if (!file.tryLockSync(true) || !this.#isStillNamed(file)) {
        throw new Error("another process is writing a batch there");
      }
    } catch (error) {
      file?.close();
      throw new InputError(`Cannot write to ${quote(folder)}: ${causeOf(error)}.`);
    }
    this.#file = file;
  }

  [Symbol.dispose](): void {
    try {
      Deno.removeSync(this.#path);
    } catch {
      // The folder is gone or broken, and the work has its own error to report about that.
    }
    this.#file.close();
  }

  // An owner that ended between our opening and our locking has removed the file that we hold.
  #isStillNamed(file: Deno.FsFile): boolean {
    try {
      return Deno.statSync(this.#path).ino === file.statSync().ino;
    } catch {
      return false;
    }
  }
}
