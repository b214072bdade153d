// Reads zip and tar archives, and writes nothing to disk.
import { Reader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { createTarDecoder } from "modern-tar";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { causeOf } from "../io/system_error.ts";
import { type Budget, LimitError, LIMITS } from "./budget.ts";

const CHUNK_BYTES = 1 << 16;
const MAX_FILE_BYTES = LIMITS.submission.mebibytes * 2 ** 20;

// A tar can be read only once through, so the files that are wanted wait in memory.
const MAX_KEPT_BYTES = 2 ** 31;

/** Bytes that can be read from any place. */
export interface Bytes {
  readonly length: number;
  subarray(from: number, to: number): Uint8Array;
}

/** A file or a folder in an archive. */
export interface Packed {
  /** Its path in the archive. */
  readonly path: string;
  /** A folder has no content. `shownPath` is what an error calls the file. */
  read?(shownPath: string, budget: Budget): Promise<Uint8Array>;
}

/** How an archive is listed. */
export interface UnpackOptions {
  /** What errors call the archive. */
  readonly path: string;
  readonly budget: Budget;
  /** Whether a file of this path may ever be read. */
  isWanted(path: string): boolean;
}

// Our own reason not to unpack something, as against a library's.
class Refusal extends Error {}

/** All that an archive holds. Its first bytes tell its kind, as its name is often wrong. */
export function unpack(bytes: Bytes, options: UnpackOptions): Promise<Packed[]> {
  const head = String.fromCharCode(...bytes.subarray(0, 262));
  return unpacking(options.path, () => {
    if (head.startsWith("PK")) return listZip(bytes, options);
    if (head.endsWith("ustar")) return listTar(chunksOf(bytes), options);
    if (!head.startsWith("\x1f\x8b")) throw new Refusal("it is not a zip, tar or tar.gz file");
    // DecompressionStream refuses a gzip file that is padded or in parts, as some tars write it.
    return listTar(pipeline(chunksOf(bytes), createGunzip(), () => {}), options);
  });
}

async function listZip(bytes: Bytes, { path, budget }: UnpackOptions): Promise<Packed[]> {
  const reader = Object.assign(new Reader(undefined), {
    size: bytes.length,
    readUint8Array: (from: number, length: number) =>
      Promise.resolve(bytes.subarray(from, from + length).slice()),
  });
  // No name can do harm, as none is written.
  const zip = new ZipReader(reader, { useWebWorkers: false, filenameValidation: "tolerant" });
  const packed: Packed[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    budget.spend(path, { entries: 1 });
    const read: Packed["read"] = entry.directory
      ? undefined
      : (shownPath, budget) =>
        unpacking(shownPath, () => {
          if (entry.encrypted) throw new Refusal("it needs a password");
          // The library stops at the size that the entry declares.
          budget.spend(shownPath, { bytes: entry.uncompressedSize });
          return entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });
        });
    packed.push({ path: entry.filename, read });
  }
  return packed;
}

async function listTar(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  { path, budget, isWanted }: UnpackOptions,
): Promise<Packed[]> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      budget.spend(path, { bytes: chunk.length });
      controller.enqueue(chunk);
    },
  });
  const entries = ReadableStream.from(chunks).pipeThrough(counter).pipeThrough(
    createTarDecoder({ strict: true }),
  );
  const packed: Packed[] = [];
  let keptBytes = 0;
  for await (const { header: { name, type, size }, body } of entries) {
    budget.spend(path, { entries: 1 });
    const fits = size <= Math.min(MAX_FILE_BYTES, MAX_KEPT_BYTES - keptBytes);
    const isKept = type === "file" && fits && isWanted(name);
    // To cancel a body would stall the next one, if the decoder has read ahead.
    if (!isKept) await body.pipeTo(new WritableStream());
    const content = isKept ? await new Response(body).bytes() : undefined;
    keptBytes += content?.length ?? 0;
    const read: Packed["read"] = (shownPath, readersBudget) =>
      unpacking(shownPath, () => {
        if (readersBudget !== budget) readersBudget.spend(shownPath, { bytes: size });
        if (content !== undefined) return content;
        if (type === "file") throw new LimitError(path, "2 GiB of logs and archives in one tar");
        throw new Refusal(`it is a ${type}, not a file`);
      });
    packed.push({ path: name, read: type === "directory" ? undefined : read });
  }
  return packed;
}

function* chunksOf(bytes: Bytes): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES);
  }
}

async function unpacking<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = causeOf(error).replace(/\.$/, "");
    const why = error instanceof Refusal
      ? cause
      : `it is damaged, or packed in a rare way (${cause})`;
    throw new InputError(printable(`${path}: cannot unpack it, as ${why}.`));
  }
}
