import { type Content, type Markup, markup } from "./markup.ts";

/** A numbered piece. Its number and its shape tell it apart where its colour does not. */
export function token(label: Content, { seat, key }: { seat: number; key?: string }): Markup {
  const glides = key !== undefined && markup` data-key="${key}"`;
  return markup`<b class="token c${seat % 8}${seat % 8 > 3 && " square"}"${glides}>${label}</b>`;
}

/** A bar that fills as a value nears its limit. */
export function meter(value: number, limit: number): Markup {
  return markup`<span class="meter"><i style="width:${percent(value / (limit || 1))}"></i></span>`;
}

/** A share of 1 as a CSS length. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

/** A list that opens on request, for what a picture has no room to write. */
export function details(summary: string, items: Markup): Markup {
  return markup`<details class="notes"><summary>${summary}</summary>${items}</details>`;
}
