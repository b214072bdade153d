import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { exists, PARTIAL } from "../io/paths.ts";
import { cannotWrite, writing } from "../io/system_error.ts";
import { writeAll } from "../io/write_all.ts";

/** A table that is appended to as `*.partial`, perhaps by one process after another. */
export class GrowingTable implements Disposable {
  readonly #path: string;
  readonly #file: Deno.FsFile;
  #length: number;

  /** Opens the table, and cuts off whatever follows its first `length` bytes. */
  constructor(path: string, length: number) {
    this.#path = path;
    this.#length = length;
    // An earlier process may have died while it gave the tables their names.
    if (exists(path)) writing(path, () => Deno.renameSync(path, path + PARTIAL));
    const file = writing(path, () => Deno.openSync(path + PARTIAL, { write: true, create: true }));
    this.#file = file;
    if (file.statSync().size < length) {
      file.close();
      throw new InputError(
        `${quote(path + PARTIAL)} has lost some of its rows. Give --force to start again.`,
      );
    }
    writing(path, () => file.truncateSync(length));
    file.seekSync(length, Deno.SeekMode.Start);
  }

  /** The bytes that it holds. */
  get length(): number {
    return this.#length;
  }

  /** Appends bytes. */
  write(bytes: Uint8Array): void {
    writing(this.#path, () => writeAll(this.#file, bytes));
    this.#length += bytes.length;
  }

  /** Waits until all that has been written is on the disk. Writing may go on meanwhile. */
  async sync(): Promise<void> {
    try {
      // A handle of its own, as Deno does one thing at a time with each.
      using file = await Deno.open(this.#path + PARTIAL, { write: true });
      await file.syncData();
    } catch (error) {
      throw cannotWrite(this.#path, error);
    }
  }

  /** Gives the table its name. */
  finish(): void {
    writing(this.#path, () => Deno.renameSync(this.#path + PARTIAL, this.#path));
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }
}
