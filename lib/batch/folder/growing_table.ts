import { crc32 } from "node:zlib";
import { openFile, PARTIAL } from "../../io/paths.ts";
import { cannotWrite, writing } from "../../io/system_error.ts";
import { writeAll } from "../../io/write_all.ts";

/** A table that is appended to as `*.partial`, perhaps by one process after another. */
export class GrowingTable implements Disposable {
  /** How many bytes it holds. */
  length: number;
  /** Their CRC-32. */
  checksum: number;
  readonly #path: string;
  readonly #file: Deno.FsFile;

  /** Opens the table, and cuts off whatever follows its first `length` bytes. */
  constructor(path: string, { length, checksum }: { length: number; checksum: number }) {
    this.#path = path;
    this.length = length;
    this.checksum = checksum;
    this.#file = writing(path, () => openFile(path + PARTIAL, { write: true, create: true }));
    writing(path, () => this.#file.truncateSync(length));
    this.#file.seekSync(length, Deno.SeekMode.Start);
  }

  /** Appends bytes. */
  write(bytes: Uint8Array): void {
    writing(this.#path, () => writeAll(this.#file, bytes));
    this.length += bytes.length;
    this.checksum = crc32(bytes, this.checksum);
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

  [Symbol.dispose](): void {
    this.#file.close();
  }
}
