import type { OpenFile } from "./disk_calls.ts";

const encoder = new TextEncoder();

/** Writes all of the data, as one call may take only some of it. Returns its size in bytes. */
export function writeAll(file: OpenFile, data: Uint8Array | string, { offset = 0 } = {}): number {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let written = 0; written < bytes.length;) {
    written += file.write(bytes.subarray(written), offset + written);
  }
  return bytes.length;
}
