import type * as Zip from "@zip.js/zip.js/lib/zip-core-native.js";
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { ExplainedError } from "../../engine/errors.ts";
import { importLate } from "../../io/import_late.ts";
import { ChunkReader } from "./chunk_reader.ts";
import { contentOf } from "./compression.ts";
import { tarPath, zipPath } from "./names.ts";
import {
  brokenLink,
  damageTo,
  type Packed,
  Refusal,
  unpacking,
  type UnpackOptions,
} from "./packed.ts";
import type { Bytes } from "../../io/bytes.ts";

const { Reader, Uint8ArrayWriter, ZipReader } = await importLate<typeof Zip>(
  "@zip.js/zip.js/lib/zip-core-native.js",
);

const MAX_TARGET_BYTES = 4096;

// bzip2, zstd and xz, which the library lacks. An entry is then just a compressed file.
const WHOLE_FILE_METHODS = [12, 93, 95];

/** The entries of a zip. None is unpacked before it is read. */
export async function listZip(bytes: Bytes, options: UnpackOptions): Promise<Packed[]> {
  const { path, budget, nameEncoding } = options;
  const reader = Object.assign(new Reader(undefined), {
    size: bytes.length,
    readUint8Array: (from: number, length: number) =>
      Promise.resolve(new Uint8Array(bytes.subarray(from, from + length))),
  });
  // No name can do harm, as none is written.
  const zip = new ZipReader(reader, { useWebWorkers: false, filenameValidation: "tolerant" });
  const packed: Packed[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      budget.spend(path, { entries: 1 });
      const { filename: text, rawFilename, filenameUTF8: isUnicode } = entry;
      const place = zipPath({ text, bytes: rawFilename, isUnicode }, nameEncoding);
      const isFolder = entry.directory || place.parts.at(-1) === "";
      packed.push(
        isFolder ? place : { ...place, ...await fileOf(entry as Zip.FileEntry, options) },
      );
    }
  } catch (error) {
    if (error instanceof ExplainedError || packed.length === 0) throw error;
    packed.at(-1)!.damage = damageTo(path, "its list of entries is damaged");
  }
  return packed;
}

async function fileOf(
  entry: Zip.FileEntry,
  { path, budget, nameEncoding }: UnpackOptions,
): Promise<Pick<Packed, "read" | "checksum" | "target">> {
  const read: Packed["read"] = (shownPath, budget) =>
    unpacking(shownPath, () => {
      if (entry.encrypted) throw new Refusal("it needs a password");
      // The library stops at the size that the entry declares.
      budget.spend(shownPath, { bytes: entry.uncompressedSize });
      if (WHOLE_FILE_METHODS.includes(entry.compressionMethod)) return decompressed(entry);
      return entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });
    });
  const isLink = entry.symlink && entry.uncompressedSize <= MAX_TARGET_BYTES;
  // A link that cannot be unpacked says so when it is read, and is no other entry's loss.
  const text = isLink ? await read(path, budget).catch(() => undefined) : undefined;
  if (text === undefined) return { read, checksum: entry.crc32 };
  const target = tarPath(Buffer.from(text).toString("latin1"), nameEncoding).parts;
  return { read: brokenLink(target), target };
}

async function decompressed(entry: Zip.FileEntry): Promise<Uint8Array> {
  const stored = await entry.getData(new Uint8ArrayWriter(), { passThrough: true });
  await using reader = new ChunkReader(contentOf(stored));
  const content = await reader.take(entry.uncompressedSize);
  if (crc32(content) !== entry.crc32) throw new Error("Invalid CRC32");
  return content;
}
