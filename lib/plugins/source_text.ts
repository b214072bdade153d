import { fileURLToPath } from "node:url";
import type { Place } from "../engine/program.ts";
import { disk } from "../io/disk.ts";
import { mayRead } from "../io/permissions.ts";

/** The lines of the files that these places are in, by URL. A file that cannot be read has none. */
export async function readSources(
  places: Iterable<Place | undefined>,
): Promise<Map<string, readonly string[]>> {
  const sources = new Map<string, readonly string[]>();
  for (const place of places) {
    if (place === undefined || sources.has(place.url)) continue;
    // A program may have been given as a definition, by a caller who may not read its file.
    sources.set(place.url, await readLines(place.url).catch(() => []));
  }
  return sources;
}

async function readLines(url: string): Promise<string[]> {
  const path = fileURLToPath(url);
  if (!mayRead(path)) return [];
  return new TextDecoder().decode(await disk.readFile(path)).split(/\r\n|[\n\r\u2028\u2029]/);
}
