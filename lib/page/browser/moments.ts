import type { Sentence } from "../../engine/picture.ts";

/** One tick: the world after it, and what happened in it. */
export interface Moment {
  readonly frame: unknown;
  readonly sentences: readonly Sentence[];
}

/**
 * What `patched` needs to turn plain data into other plain data: `undefined` for no change, an
 * object of the entries that differ, or else the new value. Objects must keep their keys.
 */
export function changes(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return after;
  const old = before as Record<string, unknown>;
  const fresh = after as Record<string, unknown>;
  if (Array.isArray(after) && old.length !== after.length) return after;
  let patch: Record<string, unknown> | undefined;
  for (const key of Array.isArray(after) ? after.keys() : Object.keys(after)) {
    const change = changes(old[key], fresh[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  return patch;
}

/** Applies `changes`. The result shares with `before` all that did not change. */
export function patched(before: unknown, patch: unknown): unknown {
  if (typeof before !== "object" || typeof patch !== "object" || !before || !patch) return patch;
  if (Array.isArray(patch)) return patch;
  const after = (Array.isArray(before) ? before.slice() : { ...before }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) after[key] = patched(after[key], change);
  return after;
}

/** Reads a timeline: gzipped JSON in base 64, with each tick's `changes` from the one before. */
export async function unpack(packed: string): Promise<{ setting: unknown; moments: Moment[] }> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const json = new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"));
  const { setting, ticks }: { setting: unknown; ticks: unknown[] } = await new Response(json)
    .json();
  let moment: unknown;
  return { setting, moments: ticks.map((patch) => (moment = patched(moment, patch)) as Moment) };
}
