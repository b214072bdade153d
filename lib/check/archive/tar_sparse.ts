// A sparse file is stored without its holes, with a map: each piece's offset, then its length. GNU
// tar has four places for the map.
import type { Buffer } from "node:buffer";
import type { ChunkReader } from "./chunk_reader.ts";
import { BLOCK_BYTES, numberAt } from "./tar_header.ts";

const PIECE_BYTES = 24;

// A longer map is that of a disk's image, and is not kept. No log has so many holes.
const MAX_MAP_LENGTH = 2 ** 16;

/** How a file is made from what is stored of it. */
export interface Sparse {
  /** Its size with the holes. */
  readonly size: number;
  /** Absent if the map is at the start of the content. */
  readonly map?: readonly number[];
}

/** In the gnu formats the map begins in the header, and may go on in the blocks that follow. */
export async function readGnuSparse(header: Buffer, reader: ChunkReader): Promise<Sparse> {
  const map = numbersIn(header.subarray(386, 386 + 4 * PIECE_BYTES));
  for (let goesOn = header[482]; goesOn;) {
    const block = await reader.take(BLOCK_BYTES);
    if (map.length < MAX_MAP_LENGTH) map.push(...numbersIn(block.subarray(0, 21 * PIECE_BYTES)));
    goesOn = block[504];
  }
  return { size: numberAt(header, 483), map };
}

/** In the posix format it is in many records (version 0.0), in one (0.1) or in the content (1.0). */
export function posixSparse(records: readonly [string, string][]): Sparse | undefined {
  const valuesOf = (key: RegExp): number[] =>
    records.filter(([other]) => key.test(other)).flatMap(([, text]) => text.split(",").map(Number));
  const [realSize] = valuesOf(/^GNU\.sparse\.realsize$/);
  if (realSize !== undefined) return { size: realSize };
  const [size] = valuesOf(/^GNU\.sparse\.size$/);
  if (size === undefined) return undefined;
  return { size, map: valuesOf(/^GNU\.sparse\.(map|offset|numbytes)$/) };
}

/** The whole file. */
export function withHoles(stored: Buffer, sparse: Sparse): Uint8Array {
  const { map, start } = sparse.map ? { map: sparse.map, start: 0 } : mapAtStartOf(stored);
  const file = new Uint8Array(sparse.size);
  let from = start;
  for (let at = 0; at < map.length; at += 2) {
    file.set(stored.subarray(from, from += map[at + 1]), map[at]);
  }
  if (from !== stored.length) throw new Error("the map of its holes does not fit it");
  return file;
}

// Lines of digits, padded to a whole block: the number of pieces, and then the map.
function mapAtStartOf(stored: Buffer): { map: number[]; start: number } {
  const text = stored.toString("latin1");
  const lines = text.split("\n", Math.min(1 + 2 * parseInt(text), MAX_MAP_LENGTH));
  const length = lines.join("\n").length + 1;
  return { map: lines.slice(1).map(Number), start: Math.ceil(length / BLOCK_BYTES) * BLOCK_BYTES };
}

function numbersIn(fields: Buffer): number[] {
  return Array.from({ length: fields.length / 12 }, (_, at) => numberAt(fields, at * 12));
}
