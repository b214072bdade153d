const encoder = new TextEncoder();

/** Writes all of the data, as one call may take only some of it. */
export function writeAll(file: Deno.FsFile, data: Uint8Array | string): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let written = 0; written < bytes.length;) written += file.writeSync(bytes.subarray(written));
}
