// Zstandard (RFC 8878). fzstd passes over a frame's checksum, so it is given one frame at a time,
// and what comes out is hashed. The decoders that do verify will not do: node:zlib's stops in
// silence after one frame or at a cut, and the builds of libzstd on npm miss a cut or hang on damage.
import { Buffer } from "node:buffer";
import type { Bytes } from "../../io/bytes.ts";
import { importLate } from "../../io/import_late.ts";

const FRAME_MAGIC = 0xfd2fb528;
/** That of a frame which holds no content, but for its last four bits. */
const SKIPPABLE_MAGIC = 0x184d2a50;
const BLOCK_HEADER_BYTES = 3;
const REPEATED_BYTE_BLOCK = 1;

const { Decompress } = await importLate<typeof import("fzstd")>("fzstd");
const { default: xxhash } = await importLate<typeof import("xxhash-wasm")>("xxhash-wasm");
const { create64 } = await xxhash();

/** The content of a file, a block at a time. It throws at the end of a frame that is damaged. */
export function* zstdContent(bytes: Bytes): Generator<Uint8Array> {
  let at = 0;
  const take = (count: number): Buffer => {
    if (at + count > bytes.length) throw new Error("Unexpected end of file");
    at += count;
    return Buffer.from(bytes.subarray(at - count, at));
  };
  while (at < bytes.length) {
    const magic = take(4);
    if (magic.readUInt32LE() === FRAME_MAGIC) yield* frameContent(magic, take);
    else if ((magic.readUInt32LE() & ~0xf) === SKIPPABLE_MAGIC) take(take(4).readUInt32LE());
    else throw new Error("Invalid zstd data");
  }
}

function* frameContent(magic: Buffer, take: (count: number) => Buffer): Generator<Uint8Array> {
  const hash = create64();
  const ready: Uint8Array[] = [];
  const decoder = new Decompress((block) => ready.push(block));
  const descriptor = take(1);
  const { restBytes, hasChecksum } = describeFrame(descriptor[0]);
  decoder.push(Buffer.concat([magic, descriptor, take(restBytes)]));
  let checksum: Buffer | undefined;
  for (let isLast = false; !isLast;) {
    const header = take(BLOCK_HEADER_BYTES);
    const fields = header.readUIntLE(0, BLOCK_HEADER_BYTES);
    const stored = take((fields >> 1 & 3) === REPEATED_BYTE_BLOCK ? 1 : fields >> 3);
    isLast = (fields & 1) === 1;
    if (isLast && hasChecksum) checksum = take(4);
    decoder.push(Buffer.concat([header, stored, checksum ?? new Uint8Array()]), isLast);
    for (const block of ready.splice(0)) {
      hash.update(block);
      yield block;
    }
  }
  if (checksum && checksum.readUInt32LE() !== Number(BigInt.asUintN(32, hash.digest()))) {
    throw new Error("Incorrect checksum");
  }
}

/** What the first byte of a frame's header says: the size of the rest, and how the frame ends. */
function describeFrame(descriptor: number): { restBytes: number; hasChecksum: boolean } {
  const isOneSegment = (descriptor & 0x20) !== 0;
  const windowBytes = isOneSegment ? 0 : 1;
  const dictionaryBytes = [0, 1, 2, 4][descriptor & 3];
  const sizeBytes = [isOneSegment ? 1 : 0, 2, 4, 8][descriptor >> 6];
  return {
    restBytes: windowBytes + dictionaryBytes + sizeBytes,
    hasChecksum: (descriptor & 4) !== 0,
  };
}
