import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { AbortPoller } from "./abort_poller.ts";
import { FileReader } from "./file_reader.ts";

const BLOCK_BYTES = 2 ** 20;
const LINE_FEED = 0x0a;

/** Bytes that can be read from any place. */
export interface Bytes {
  readonly length: number;
  subarray(from: number, to: number): Uint8Array;
}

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
  using file = new FileReader(path);
  const buffer = new Uint8Array(Math.min(BLOCK_BYTES, to - from));
  for (let at = from; at < to; at += buffer.length) {
    const block = file.readAt(at, buffer.subarray(0, to - at));
    if (block.length === 0) return;
    yield block;
    if (poller.isDue) await poller.pause();
  }
}

/** Reads a range in blocks that are cut only after a line feed. */
export async function* linesOf(range: ByteRange, poller: AbortPoller): AsyncGenerator<Uint8Array> {
  let rest: Uint8Array = new Uint8Array();
  for await (const block of blocksOf(range, poller)) {
    const first = block.indexOf(LINE_FEED) + 1;
    const last = block.lastIndexOf(LINE_FEED) + 1;
    if (first > 0) {
      yield Buffer.concat([rest, block.subarray(0, first)]);
      yield block.subarray(first, last);
    }
    rest = first > 0 ? block.slice(last) : Buffer.concat([rest, block]);
  }
  yield rest;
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
  using file = new FileReader(path);
  return file.length;
}

/** A file's bytes, read only as they are asked for, since it may be larger than memory. */
export function bytesOnDisk(path: string): Bytes {
  const length = lengthOf(path);
  const subarray = (from: number, to: number): Uint8Array => {
    using file = new FileReader(path);
    return file.readAt(from, new Uint8Array(Math.max(0, Math.min(to, length) - from)));
  };
  return { length, subarray };
}
