const encoder = new TextEncoder();

/** Writes all of the data, as one call may take only some of it. Returns its size in bytes. */
export function writeAll(file: Deno.FsFile, data: Uint8Array | string): number {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let written = 0; written < bytes.length;) written += file.writeSync(bytes.subarray(written));
  return bytes.length;
}
