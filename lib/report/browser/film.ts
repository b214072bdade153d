import type { Markup } from "../markup.ts";

/** An event in words, and how much it matters: routine, notable, a gain or a loss. */
export type Line = readonly [tone: "plain" | "note" | "gain" | "loss", text: string];

/** One tick: the world after it, and what happened in it. */
export interface Shot<Frame = unknown> {
  readonly frame: Frame;
  readonly lines: readonly Line[];
}

/** A run as the page holds it. */
export interface Film {
  /** What is the same in every frame. */
  readonly setting: unknown;
  /** Each tick's shot, as its `changes` from the one before. */
  readonly ticks: readonly unknown[];
}

/** A game on the page. Its elements with a `data-part` are filled anew for each tick. */
export interface Screen {
  /** The picture, which stands beside the events. */
  readonly stage?: Markup;
  /** What stands over the events. */
  readonly aside?: Markup;
  /** The parts' content, by name. An element with a `data-key` glides to its new place. */
  draw(tick: number): Readonly<Record<string, Markup>>;
}

/** Draws a game from what its camera took. It knows no rule. */
export type View<Setting = never, Frame = never> = (
  setting: Setting,
  frames: readonly Frame[],
) => Screen;

/**
 * What `patched` needs to turn plain data into other plain data: `undefined` for no change, an
 * object of the entries that differ, or else the new value. Objects must keep their keys.
 */
export function changes(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return after;
  const old = before as Record<string, unknown>, fresh = after as Record<string, unknown>;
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

/** Reads a film from gzipped JSON in base 64. */
export async function unpack(packed: string): Promise<{ setting: unknown; shots: Shot[] }> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const json = new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"));
  const { setting, ticks }: Film = await new Response(json).json();
  let shot: unknown;
  return { setting, shots: ticks.map((patch) => (shot = patched(shot, patch)) as Shot) };
}
