// The ways in which one file, such as a tar, is compressed.
import { Buffer } from "node:buffer";
import { pipeline, type Transform } from "node:stream";
import { createGunzip, createZstdDecompress } from "node:zlib";
import { LIMITS } from "../budget.ts";
import { type Bytes, Refusal } from "./packed.ts";

const CHUNK_BYTES = 1 << 16;

type Method = (chunks: Iterable<Uint8Array>) => AsyncIterable<Uint8Array>;

// By their first bytes. DecompressionStream refuses a gzip file that is padded or in parts, as some
// tars write it.
const METHODS: Readonly<Record<string, Method>> = {
  "\x1f\x8b": (chunks) => through(chunks, createGunzip()),
  "\x28\xb5\x2f\xfd": (chunks) => through(chunks, createZstdDecompress()),
  "\xfd7zXZ\0": unxz,
  "BZh": unbzip2,
};

/** Whether bytes begin as a compressed file does. */
export function isCompressed(bytes: Bytes): boolean {
  return methodOf(bytes) !== undefined;
}

/** A file's content, bit by bit, be it compressed or not. */
export async function* contentOf(bytes: Bytes): AsyncGenerator<Uint8Array> {
  yield* methodOf(bytes)?.(chunksOf(bytes)) ?? chunksOf(bytes);
}

function methodOf(bytes: Bytes): Method | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  return Object.entries(METHODS).find(([start]) => head.startsWith(start))?.[1];
}

function* chunksOf(bytes: Bytes): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES);
  }
}

function through(chunks: Iterable<Uint8Array>, decoder: Transform): AsyncIterable<Uint8Array> {
  return pipeline(chunks, decoder, () => {});
}

async function* unxz(chunks: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { default: { XzReadableStream } } = await import("xz-decompress");
  yield* new XzReadableStream(ReadableStream.from(chunks));
}

// This decoder cannot be paused: one chunk gives all that it holds, which may be any amount.
async function* unbzip2(chunks: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { default: createDecoder } = await import("unbzip2-stream");
  const { mebibytes } = LIMITS.submission;
  const ready: Uint8Array[] = [];
  const decoder = createDecoder().on("data", (block: Uint8Array) => {
    ready.push(block);
    if (ready.reduce((sum, { length }) => sum + length, 0) <= mebibytes * 2 ** 20) return;
    throw new Refusal(`a part of it unpacks to more than the limit of ${mebibytes} MiB`);
  });
  // With no listener for them, its errors are thrown from these calls.
  for (const chunk of chunks) {
    decoder.write(Buffer.from(chunk));
    yield* ready.splice(0);
  }
  decoder.end();
  yield* ready;
}
