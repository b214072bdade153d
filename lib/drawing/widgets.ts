import { type Content, type Markup, markup } from "./markup.ts";

/** How many colours the pieces take in turn: the classes `c0` to `c7`. */
export const COLOUR_COUNT = 8;

/** The class that gives a seat its colour. */
export function colourClass(seat: number): string {
  return `c${seat % COLOUR_COUNT}`;
}

/** A numbered piece. Its number and its shape tell it apart where its colour does not. */
export function token(label: Content, { seat, key }: { seat: number; key?: string }): Markup {
  const glides = key !== undefined && markup` data-key="${key}"`;
  const isSquare = seat % COLOUR_COUNT >= COLOUR_COUNT / 2;
  return markup`<b class="token ${colourClass(seat)}${
    isSquare && " square"
  }"${glides}>${label}</b>`;
}

/** A bar that fills as a value nears its limit. */
export function meter(value: number, limit: number): Markup {
  return markup`<span class="meter"><i style="width:${percent(value / (limit || 1))}"></i></span>`;
}

/** A share of 1 as a CSS length. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

/** A part that always takes the room of its largest content, so that nothing around it jumps. */
export function steady(part: string, largest: Content): Markup {
  return markup`<div class="steady"><div data-part="${part}"></div>
    <div class="largest" aria-hidden="true">${largest}</div></div>`;
}

/** The first of some items that is of the greatest size. */
export function largestOf<T>(items: readonly T[], sizeOf: (item: T) => number): T {
  const sizes = items.map(sizeOf);
  return items[sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size)))];
}

/** A list that opens on request, for what a picture has no room to write. */
export function details(summary: string, items: Markup): Markup {
  return markup`<details class="notes"><summary>${summary}</summary>${items}</details>`;
}
