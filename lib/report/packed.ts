import { importLate } from "../io/import_late.ts";

/** Text as gzip in base 64. Not by `CompressionStream`, whose bytes differ from host to host. */
export async function packed(text: string): Promise<string> {
  const { gzipSync } = await importLate<typeof import("fflate/browser")>("fflate/browser");
  return gzipSync(new TextEncoder().encode(text), { mtime: 0 }).toBase64();
}
