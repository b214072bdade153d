// A tar is a row of 512-byte blocks: a header, that entry's content, the next header. The formats
// v7, ustar, oldgnu, gnu and posix differ in how a header says more. Texts are kept here with one
// character for each byte, as their encoding is not known.
import type { Buffer } from "node:buffer";

export const BLOCK_BYTES = 512;

/** The fields of a header block that matter for reading. */
export interface Header {
  readonly path: string;
  /** `0` is a file, `1` a hard link, `2` a symbolic one, `5` a folder, and so on. */
  readonly type: string;
  /** How many bytes of content follow. */
  readonly size: number;
  readonly target: string;
}

/** A block's fields, if its checksum shows it to be a header. */
export function parseHeader(block: Buffer): Header | undefined {
  if (block.length < BLOCK_BYTES || !hasChecksum(block)) return undefined;
  const size = numberAt(block, 124);
  if (!Number.isSafeInteger(size)) return undefined;
  // Where ustar keeps the start of a long path, GNU keeps other things.
  const isUstar = block.toString("latin1", 257, 263) === "ustar\0";
  const prefix = isUstar ? textOf(block.subarray(345, 500)) : "";
  const name = textOf(block.subarray(0, 100));
  return {
    path: prefix === "" ? name : `${prefix}/${name}`,
    type: textOf(block.subarray(156, 157)) || "0",
    size,
    target: textOf(block.subarray(157, 257)),
  };
}

/** The text up to the first zero byte. */
export function textOf(bytes: Buffer): string {
  const end = bytes.indexOf(0);
  return bytes.toString("latin1", 0, end < 0 ? undefined : end);
}

/** A field of twelve bytes: octal digits or, after a first byte of 128, base 256. */
export function numberAt(block: Buffer, at: number): number {
  const field = block.subarray(at, at + 12);
  if (field[0] === 0x80) return field.subarray(1).reduce((sum, byte) => sum * 256 + byte, 0);
  return Number(`0o0${textOf(field).trim()}`);
}

/** The records `LENGTH key=value\n` of a posix header, in order. A key may come more than once. */
export function parseRecords(bytes: Buffer): [key: string, value: string][] {
  const text = bytes.toString("latin1");
  const start = /(\d+) ([^=]+)=/y;
  const records: [string, string][] = [];
  for (let match = start.exec(text); match !== null; match = start.exec(text)) {
    const end = match.index + Number(match[1]);
    if (end <= start.lastIndex) break;
    records.push([match[2], text.slice(start.lastIndex, end - 1)]);
    start.lastIndex = end;
  }
  return records;
}

// The sum of the block's bytes, with spaces for the sum's own field.
function hasChecksum(block: Buffer): boolean {
  const stated = parseInt(textOf(block.subarray(148, 156)), 8);
  if (Number.isNaN(stated)) return false;
  return stated === block.reduce((sum, byte, at) => sum + (at >= 148 && at < 156 ? 32 : byte), 0);
}
