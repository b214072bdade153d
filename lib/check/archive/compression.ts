// The ways in which one file, such as a tar, is compressed.
import { Buffer } from "node:buffer";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { importLate } from "../../io/import_late.ts";
import { LIMITS } from "../budget.ts";
import { Refusal } from "./packed.ts";
import type { Bytes } from "../../io/bytes.ts";

const CHUNK_BYTES = 1 << 16;

type Method = (bytes: Bytes) => AsyncIterable<Uint8Array>;

// By their first bytes. DecompressionStream refuses a gzip file that is padded or in parts, as some
// tars write it.
const METHODS: Readonly<Record<string, Method>> = {
  "\x1f\x8b": (bytes) => pipeline(chunksOf(bytes), createGunzip(), () => {}),
  "\x28\xb5\x2f\xfd": unzstd,
  "\xfd7zXZ\0": unxz,
  "BZh": unbzip2,
};

/** Whether bytes begin as a compressed file does. */
export function isCompressed(bytes: Bytes): boolean {
  return methodOf(bytes) !== undefined;
}

/** A file's content, bit by bit, be it compressed or not. */
export async function* contentOf(bytes: Bytes): AsyncGenerator<Uint8Array> {
  yield* methodOf(bytes)?.(bytes) ?? chunksOf(bytes);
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

async function* unxz(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const { default: xz } = await importLate<{ default: typeof import("xz-decompress") }>(
    "xz-decompress",
  );
  let isStopped = false;
  const input = ReadableStream.from(chunksOf(bytes)).pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        if (isStopped) throw new Error("No more is wanted.");
        controller.enqueue(chunk);
      },
    }),
  );
  const output = new xz.XzReadableStream(input);
  try {
    yield* output.values({ preventCancel: true });
  } finally {
    // To cancel it would spoil the memory that all its streams share, so its input fails instead.
    isStopped = true;
    await output.pipeTo(new WritableStream()).catch(() => {});
  }
}

// The decoder cannot be paused: one chunk gives all that it holds, which may be any amount.
async function* unbzip2(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const { default: createDecoder } = await importLate<typeof import("unbzip2-stream")>(
    "unbzip2-stream",
  );
  const { mebibytes } = LIMITS.submission;
  const ready: Uint8Array[] = [];
  let readyBytes = 0;
  // With no listener for them, its errors are thrown from `write` and `end`.
  const decoder = createDecoder().on("data", (block: Uint8Array) => {
    ready.push(block);
    readyBytes += block.length;
    if (readyBytes <= mebibytes * 2 ** 20) return;
    throw new Refusal(`a part of it unpacks to more than the limit of ${mebibytes} MiB`);
  });
  for (const chunk of chunksOf(bytes)) {
    decoder.write(Buffer.from(chunk));
    readyBytes = 0;
    yield* ready.splice(0);
  }
  decoder.end();
  yield* ready;
}

async function* unzstd(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const { zstdContent } = await import("./zstd.ts");
  yield* zstdContent(bytes);
}
