import { crc32 } from "node:zlib";
import { AbortPoller } from "../../io/abort_poller.ts";
import { openFile } from "../../io/paths.ts";
import { reading } from "../../io/system_error.ts";

const BLOCK_BYTES = 2 ** 20;
const LINE_FEED = 0x0a;

/** A file's bytes, `from` up to but not `to`. */
export interface ByteRange {
  readonly path: string;
  readonly from: number;
  readonly to: number;
}

/** Reads a range a block at a time, or as much of it as there is. Each block overwrites the last. */
export async function* blocksOf(
  { path, from, to }: ByteRange,
  poller = new AbortPoller(),
): AsyncGenerator<Uint8Array> {
  using file = reading(path, () => openFile(path));
  const buffer = new Uint8Array(Math.min(BLOCK_BYTES, to - from));
  for (let at = file.seekSync(from, Deno.SeekMode.Start); at < to;) {
    const count = reading(path, () => file.readSync(buffer.subarray(0, to - at)));
    if (count === null) return;
    yield buffer.subarray(0, count);
    at += count;
    if (poller.isDue) await poller.pause();
  }
}

/** Reads a range in blocks that are cut only after a line feed. */
export async function* linesOf(range: ByteRange, poller: AbortPoller): AsyncGenerator<Uint8Array> {
  let rest = new Uint8Array();
  for await (const block of blocksOf(range, poller)) {
    const first = block.indexOf(LINE_FEED) + 1;
    const last = block.lastIndexOf(LINE_FEED) + 1;
    if (first > 0) {
      yield joined(rest, block.subarray(0, first));
      yield block.subarray(first, last);
    }
    rest = first > 0 ? block.slice(last) : joined(rest, block);
  }
  yield rest;
}

function joined(start: Uint8Array, end: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(start.length + end.length);
  bytes.set(start);
  bytes.set(end, start.length);
  return bytes;
}

/** The CRC-32 of a file's first bytes. */
export async function checksumOf(
  { path, length }: { path: string; length: number },
  signal?: AbortSignal,
): Promise<number> {
  let checksum = 0;
  for await (const block of blocksOf({ path, from: 0, to: length }, new AbortPoller(signal))) {
    checksum = crc32(block, checksum);
  }
  return checksum;
}

/** A file's length in bytes. */
export function lengthOf(path: string): number {
  using file = reading(path, () => openFile(path));
  return file.statSync().size;
}
