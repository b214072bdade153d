import { markup } from "../../page/markup.ts";
import type { Drawing } from "../../page/view.ts";

/** The measures after a tick, by name. */
export type PlainFrame = readonly (readonly [name: string, value: string])[];

/** A game that has no picture: its measures, if they are known, stand over its events. */
export function view(_setting: null, frames: readonly PlainFrame[]): Drawing {
  if (frames[0].length === 0) return { draw: () => ({}) };
  return {
    aside: markup`<section class="card"><header><h2>Measures</h2></header>
      <dl class="facts" data-part="measures"></dl></section>`,
    draw: (tick) => ({
      measures: markup`${
        frames[tick].map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)
      }`,
    }),
  };
}
