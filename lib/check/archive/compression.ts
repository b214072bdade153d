// The ways in which one file, such as a tar, is compressed.
import { Buffer } from "node:buffer";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { LIMITS } from "../budget.ts";
import { type Bytes, Refusal } from "./packed.ts";

const CHUNK_BYTES = 1 << 16;

type Method = (chunks: Iterable<Uint8Array>) => AsyncIterable<Uint8Array>;

// By their first bytes. DecompressionStream refuses a gzip file that is padded or in parts, as some
// tars write it.
const METHODS: Readonly<Record<string, Method>> = {
  "\x1f\x8b": (chunks) => pipeline(chunks, createGunzip(), () => {}),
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

async function* unxz(chunks: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { default: { XzReadableStream } } = await import("xz-decompress");
  let isStopped = false;
  const input = ReadableStream.from(chunks).pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        if (isStopped) throw new Error("No more is wanted.");
        controller.enqueue(chunk);
      },
    }),
  );
  const output = new XzReadableStream(input);
  try {
    yield* output.values({ preventCancel: true });
  } finally {
    // To cancel it would spoil the memory that all its streams share, so its input fails instead.
    isStopped = true;
    await output.pipeTo(new WritableStream()).catch(() => {});
  }
}

async function* unbzip2(chunks: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { default: createDecoder } = await import("unbzip2-stream");
  yield* pushed(chunks, (onBlock) => {
    // With no listener for them, its errors are thrown from these calls.
    const decoder = createDecoder().on("data", onBlock);
    return (chunk) => chunk === undefined ? decoder.end() : decoder.write(Buffer.from(chunk));
  });
}

// On damaged input, the stream of Deno's node:zlib throws where nothing can catch it.
async function* unzstd(chunks: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { Decompress } = await import("fzstd");
  yield* pushed(chunks, (onBlock) => {
    const decoder = new Decompress(onBlock);
    return (chunk) => decoder.push(chunk ?? new Uint8Array(), chunk === undefined);
  });
}

// For a decoder that cannot be paused: one chunk gives all that it holds, which may be any amount.
// `start` returns what takes each chunk, and then nothing for the end.
function* pushed(
  chunks: Iterable<Uint8Array>,
  start: (onBlock: (block: Uint8Array) => void) => (chunk?: Uint8Array) => void,
): Generator<Uint8Array> {
  const { mebibytes } = LIMITS.submission;
  const ready: Uint8Array[] = [];
  let readyBytes = 0;
  const push = start((block) => {
    ready.push(block);
    if ((readyBytes += block.length) <= mebibytes * 2 ** 20) return;
    throw new Refusal(`a part of it unpacks to more than the limit of ${mebibytes} MiB`);
  });
  for (const chunk of chunks) {
    push(chunk);
    readyBytes = 0;
    yield* ready.splice(0);
  }
  push();
  yield* ready;
}
