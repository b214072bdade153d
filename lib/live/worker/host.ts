// What the guards and the listings need of their host, as a page's worker gives it. The bundler puts
// this module in the place of lib/plugins/stack.ts, lib/plugins/source_text.ts and
// lib/io/time_limit.ts.
import type { Place } from "../../engine/program.ts";
import type { BundledPlugins } from "../data.ts";

/** Where this module is, for the bundler. */
export const HOST_URL: string = import.meta.url;

// Chromium writes `at run (blob:...:12:3)`, and Firefox and Safari `run@blob:...:12:3`.
const FRAME = /(blob:\S+):(\d+):(\d+)\)?$/gm;

const urls = new Set<string>();
let bundled: BundledPlugins | undefined;

/** Loads a new copy of the plug-ins, and gives the exports of each. */
export async function importPlugins(plugins: BundledPlugins): Promise<Record<string, unknown>[]> {
  const url = URL.createObjectURL(new Blob([plugins.code], { type: "text/javascript" }));
  urls.add(url);
  bundled = plugins;
  return (await import(url)).modules;
}

/** The first frame of an error that is in a plug-in, as a line of the user's own file. */
export function findPlace(error: unknown): Place | undefined {
  const stack = String(error instanceof Error && error.stack);
  for (const [, url, row, column] of stack.matchAll(FRAME)) {
    if (!urls.has(url)) continue;
    const segments = bundled!.segments[Number(row) - 1] ?? [];
    const segment = segments.findLast(([start]) => start < Number(column)) ?? segments[0];
    if (segment === undefined) continue;
    const [, file, line] = segment;
    return { file: bundled!.files[file].name, line, url: String(file) };
  }
}

/** The lines of the plug-ins' files, by the `url` that a place has. */
export function readSources(): Promise<Map<string, readonly string[]>> {
  const files = bundled?.files ?? [];
  return Promise.resolve(new Map(files.map(({ lines = [] }, file) => [String(file), lines])));
}

/** Does the work. A browser cannot end it in time, so Stop ends the whole worker instead. */
export function finishesWithin(_limitMs: number, work: () => void): boolean {
  work();
  return true;
}
