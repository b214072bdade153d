import { type Content, type Markup, markup } from "../../drawing/markup.ts";

/** A chart in its frame, over a note that says how to read it. */
export function card(title: string, chart: Content, note: Content): Markup {
  return markup`<figure class="card"><figcaption><h3>${title}</h3></figcaption>${chart}
    <p class="note">${note}</p></figure>`;
}
