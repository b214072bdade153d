import { dirname } from "node:path";
import { InputError, messageOf } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { disk } from "./disk.ts";
import type { OpenFile } from "./disk_calls.ts";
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

/** How a result is opened. */
export interface ResultFileOptions {
  /** How many bytes of an earlier process's work it goes on from. The rest is cut off. */
  readonly keptBytes?: number;
  /** Whether work has begun. Until then, a file that cannot be made is a fault in what was asked. */
  readonly isUnderWay?: boolean;
}

/** A result being written, under its `lockResult`. It is named `*.partial` until it is whole. */
export class ResultFile implements Disposable {
  /** The name that it gets once it is whole. */
  readonly path: string;
  #length: number;
  #file?: OpenFile;

  constructor(path: string, { keptBytes = 0, isUnderWay = false }: ResultFileOptions = {}) {
    requireWrite(path + PARTIAL);
    this.path = path;
    this.#length = keptBytes;
    try {
      writing(path, () => this.#open({ create: true }).truncate(keptBytes));
    } catch (error) {
      this.close();
      throw isUnderWay ? error : new InputError(messageOf(error));
    }
  }

  /**
   * Closes whole files of one folder, and gives them their names. Once it returns, both their
   * content and their names outlast a power cut.
   */
  static finishAll(files: readonly ResultFile[]): void {
    for (const file of files) {
      // Closed last, as closing would swallow the error of a write that the system had put off.
      using _closing = file;
      writing(file.path, () => file.#open().sync());
    }
    for (const { path } of files) writing(path, () => disk.rename(path + PARTIAL, path));
    if (files.length > 0) syncFolder(dirname(files[0].path));
  }

  /** How many bytes it holds. */
  get length(): number {
    return this.#length;
  }

  /** Appends data. */
  write(data: Uint8Array | string): void {
    const offset = this.#length;
    this.#length += writing(this.path, () => writeAll(this.#open(), data, { offset }));
  }

  /** Waits until all that has been written is on the disk. Writing may go on meanwhile. */
  async sync(): Promise<void> {
    try {
      await disk.syncData(this.path + PARTIAL);
    } catch (error) {
      throw cannotWrite(this.path, error);
    }
  }

  /** Closes the file and gives it its name. */
  finish(): void {
    ResultFile.finishAll([this]);
  }

  /** Closes the file, still partial. A later write opens it again. */
  close(): void {
    this.#file?.[Symbol.dispose]();
    this.#file = undefined;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #open({ create = false } = {}): OpenFile {
    return this.#file ??= openFile(this.path + PARTIAL, create ? "create" : "write");
  }
}

/** Writes the texts of finished work, by path, into one folder. None is named until all are whole. */
export function writeResults(texts: Readonly<Record<string, string>>): void {
  using held = new DisposableStack();
  const files = Object.entries(texts).map(([path, text]) => {
    const file = held.use(new ResultFile(path, { isUnderWay: true }));
    file.write(text);
    return file;
  });
  ResultFile.finishAll(files);
}

function syncFolder(folder: string): void {
  try {
    using handle = disk.open(folder, "read");
    handle.sync();
  } catch (error) {
    // Windows and some shared file systems cannot sync a folder, and that is no fault of the disk.
    if (["EIO", "ENOSPC", "EDQUOT"].includes(Object(error).code)) throw cannotWrite(folder, error);
  }
}
