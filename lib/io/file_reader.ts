import { disk } from "./disk.ts";
import type { OpenFile } from "./disk_calls.ts";
import { openFile } from "./paths.ts";
import { requireRead } from "./permissions.ts";
import { cannotRead, reading } from "./system_error.ts";

/** Where bytes come from, perhaps only a few at a time. It gives `null` at their end. */
export interface ByteSource {
  readSync(into: Uint8Array): number | null;
  close?(): void;
}

/** Opens a path that the user gave, which may be a pipe; `-` is standard input. */
export function openSource(path: string): ByteSource {
  if (path === "-") return { readSync: disk.readStandardInput };
  requireRead(path);
  const file = reading(path, () => disk.open(path, "read"));
  return { readSync: (into) => file.read(into), close: () => file[Symbol.dispose]() };
}

/** Reads until the buffer is full or the source has ended, and returns the part that was filled. */
export function fill(buffer: Uint8Array, source: ByteSource): Uint8Array {
  let length = 0;
  while (length < buffer.length) {
    const count = source.readSync(buffer.subarray(length));
    if (count === null) break;
    length += count;
  }
  return buffer.subarray(0, length);
}

/** The first bytes of what `openSource` opens. It waits for a pipe without holding the thread. */
export async function readHead(path: string, maxBytes: number): Promise<Uint8Array> {
  if (path !== "-") requireRead(path);
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  try {
    using file = path === "-" ? undefined : await Deno.open(path);
    while (length < bytes.length) {
      const count = await (file ?? Deno.stdin).read(bytes.subarray(length));
      if (count === null) break;
      length += count;
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  return bytes.subarray(0, length);
}

/** A file on disk, read from any place. Every error names it. */
export class FileReader implements Disposable {
  readonly #path: string;
  readonly #file: OpenFile;

  constructor(path: string) {
    this.#path = path;
    this.#file = reading(path, () => openFile(path));
  }

  /** Its length in bytes. */
  get length(): number {
    return reading(this.#path, () => this.#file.stat().size);
  }

  /** Fills a buffer with the bytes from an offset on, and returns the part that was filled. */
  readAt(offset: number, buffer: Uint8Array): Uint8Array {
    const readSync = (into: Uint8Array): number | null =>
      this.#file.read(into, offset + buffer.length - into.length);
    return reading(this.#path, () => fill(buffer, { readSync }));
  }

  [Symbol.dispose](): void {
    this.#file[Symbol.dispose]();
  }
}
