/** Anything that takes bytes, perhaps only some of them at a time. */
export interface Writer {
  writeSync(bytes: Uint8Array): number;
}

const encoder = new TextEncoder();

/** Writes all of the data. Unlike `console.log`, it throws `BrokenPipe` on a closed pipe. */
export function writeAll(writer: Writer, data: Uint8Array | string): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let written = 0; written < bytes.length;) {
    written += writer.writeSync(bytes.subarray(written));
  }
}
