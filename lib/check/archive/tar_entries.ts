// Walks a tar's blocks. No package on npm will do: they lose the entries after a sparse file, or
// read all names as UTF-8, which makes two students one.
import type { Buffer } from "node:buffer";
import type { ChunkReader } from "./chunk_reader.ts";
import { BLOCK_BYTES, type Header, parseHeader, parseRecords, textOf } from "./tar_header.ts";
import { posixSparse, readGnuSparse, type Sparse } from "./tar_sparse.ts";

const MAX_PREAMBLE_BYTES = 2 ** 20;
const END_BLOCKS = 2;

// The types of the headers that only say more of the next: a long path, a long target, or records.
const PREAMBLES = "LKxX";

// A volume's label, and records for the whole archive.
const NOT_ENTRIES = "Vg";

// Whatever size their headers give, no content follows links, devices, folders and pipes.
const EMPTY = "123456";

/** An entry, with all that the headers before it say. */
export interface TarEntry extends Header {
  readonly sparse?: Sparse;
  /** What is stored of it, if that was asked for and is all there. */
  readonly stored?: Buffer;
}

/**
 * A tar's entries, and a sentence wherever some may be lost. As GNU tar does, it goes on at the next
 * header after damage, and needs no end marker. After a marker it reads what is a tar again.
 */
export async function* tarEntries(
  reader: ChunkReader,
  isKept: (entry: TarEntry) => boolean,
): AsyncGenerator<TarEntry | string> {
  let records: [string, string][] = [];
  let emptyBlocks = 0;
  let hasStrayBlocks = false;
  let block = await reader.take(BLOCK_BYTES);
  for (; block.length === BLOCK_BYTES; block = await reader.take(BLOCK_BYTES)) {
    const header = parseHeader(block);
    if (header === undefined) {
      hasStrayBlocks ||= block.some((byte) => byte !== 0);
      if (!hasStrayBlocks) emptyBlocks++;
      continue;
    }
    if (hasStrayBlocks) {
      records = [];
      yield "a header in it is damaged";
    }
    emptyBlocks = 0;
    hasStrayBlocks = false;
    if (PREAMBLES.includes(header.type)) {
      const size = Math.min(header.size, MAX_PREAMBLE_BYTES);
      records = records.concat(recordsOf(await reader.take(size), header.type));
      await reader.skip(header.size - size + paddingOf(header.size));
      continue;
    }
    const sparse = header.type === "S" ? await readGnuSparse(block, reader) : posixSparse(records);
    const entry = { ...withRecords(header, records), sparse };
    const stored = isKept(entry) ? await reader.take(entry.size) : undefined;
    const isWhole = (stored?.length ?? await reader.skip(entry.size)) === entry.size;
    if (!NOT_ENTRIES.includes(entry.type)) yield isWhole ? { ...entry, stored } : entry;
    if (!isWhole) return yield "it is cut short";
    await reader.skip(paddingOf(entry.size));
    records = [];
  }
  if (emptyBlocks >= END_BLOCKS && records.length === 0) return;
  if (hasStrayBlocks) yield "a header in it is damaged";
  else if (records.length > 0 || /[^\0\s]/.test(block.toString("latin1"))) yield "it is cut short";
}

function recordsOf(content: Buffer, type: string): [string, string][] {
  if (type === "L") return [["path", textOf(content)]];
  return type === "K" ? [["linkpath", textOf(content)]] : parseRecords(content);
}

function withRecords(header: Header, records: readonly [string, string][]): Header {
  const said = new Map(records);
  const size = /^\d{1,15}$/.test(said.get("size") ?? "") ? Number(said.get("size")) : header.size;
  return {
    path: said.get("GNU.sparse.name") || said.get("path") || header.path,
    type: header.type,
    size: EMPTY.includes(header.type) ? 0 : size,
    target: said.get("linkpath") || header.target,
  };
}

function paddingOf(size: number): number {
  return (BLOCK_BYTES - size % BLOCK_BYTES) % BLOCK_BYTES;
}
