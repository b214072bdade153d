// Reads archives and compressed files, and writes nothing to disk.
import { Buffer } from "node:buffer";
import { basename, extname } from "node:path";
import type { Budget } from "../budget.ts";
import { ChunkReader } from "./chunk_reader.ts";
import { contentOf, isCompressed } from "./compression.ts";
import { type Packed, Refusal, unpacking, type UnpackOptions } from "./packed.ts";
import type { Bytes } from "../../io/bytes.ts";
import { listTar } from "./tar.ts";
import { BLOCK_BYTES, parseHeader } from "./tar_header.ts";

/** All that an archive holds. Its first bytes tell its kind, as its name is often wrong. */
export function unpack(bytes: Bytes, options: UnpackOptions): Promise<Packed[]> {
  const { path } = options;
  return unpacking(path, async () => {
    const head = await headOf(bytes);
    const isEmptyTar = head.length === BLOCK_BYTES && head.every((byte) => byte === 0);
    const isTar = parseHeader(head) !== undefined || head.toString("latin1", 257, 262) === "ustar";
    if (isTar || isEmptyTar) return listTar(bytes, options);
    if (isCompressed(bytes)) {
      const read: Packed["read"] = (path, budget) => decompress(bytes, { path, budget });
      return [{ parts: [basename(path, extname(path))], isUncertain: false, read }];
    }
    if (head.toString("latin1", 0, 2) !== "PK") throw new Refusal("it is not a zip or a tar");
    const { listZip } = await import("./zip.ts");
    return listZip(bytes, options);
  });
}

/** The content of one compressed file. `path` is what an error calls it. */
export function decompress(
  bytes: Bytes,
  { path, budget }: { path: string; budget: Budget },
): Promise<Uint8Array> {
  return unpacking(path, async () => {
    const chunks: Uint8Array[] = [];
    for await (const chunk of contentOf(bytes)) {
      budget.spend(path, { bytes: chunk.length });
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

async function headOf(bytes: Bytes): Promise<Buffer> {
  await using reader = new ChunkReader(contentOf(bytes));
  return await reader.take(BLOCK_BYTES);
}
