// The one module that imports Plot and linkedom. They take a while to load, so only charts do.
import type { Markish } from "@observablehq/plot";
import { Markup } from "../../drawing/markup.ts";
import { importLate } from "../../io/import_late.ts";
import { type HorizontalSide, type Side, ticksWithRoom } from "../../drawing/charts/scales.ts";

/** The library that draws the marks. */
export const Plot: typeof import("@observablehq/plot") = await importLate("@observablehq/plot");
const { DOMParser } = await importLate<typeof import("linkedom")>("linkedom");

const WIDTH_PX = 340;
const MARGIN_RIGHT_PX = 4;
const LETTER_PX = 7.8;
const BARE = { tickSize: 0, tickPadding: 6, label: null };
const document = new DOMParser().parseFromString("<html></html>", "text/html");

/** The frame of a chart. Its vertical side runs from its first tick to its last. */
export interface Axes {
  readonly x: HorizontalSide & { readonly label: string };
  readonly y: Side;
  readonly heightPx?: number;
}

/** Draws marks as SVG. Of the ticks across, it keeps those whose labels have room. */
export function draw(marks: Markish[], { x, y, heightPx = 230 }: Axes): Markup {
  const widthOf = (text: string): number => LETTER_PX * text.length;
  const marginLeft = 8 + Math.max(...y.ticks.map((tick) => widthOf(y.format(tick))));
  const inset = Math.max(8, ...x.ticks.map((tick) => widthOf(x.format(tick)) / 2));
  const range = [marginLeft + inset, WIDTH_PX - MARGIN_RIGHT_PX - inset];
  const across = { type: x.isLog ? "log" : "linear", domain: x.domain, range } as const;
  const position = Plot.scale({ x: across }).apply;
  const ticks = ticksWithRoom(x, { position, widthOf });
  const chart = Plot.plot({
    document,
    width: WIDTH_PX,
    height: heightPx,
    marginTop: 10,
    marginRight: MARGIN_RIGHT_PX,
    marginBottom: 24,
    marginLeft,
    x: across,
    y: {
      type: "linear",
      domain: [y.ticks[0], y.ticks.at(-1)],
      ticks: y.ticks,
      tickFormat: (tick: number) => y.format(tick),
      grid: true,
      ...BARE,
    },
    // As text, since the format of a log scale would leave out labels that it has room for.
    marks: [Plot.axisX(ticks, { text: (tick: number) => x.format(tick), ...BARE }), marks],
  });
  chart.querySelector("style").remove();
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", `A chart by ${x.label}`);
  for (const group of chart.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  // A tenth of a pixel is enough, and halves the size.
  const geometry = / (?:d|transform|[xy][12]?|width|height)="[^"]*"(?=[^<>]*>)/g;
  const html: string = chart.outerHTML;
  return new Markup(html.replace(geometry, (attribute) => attribute.replace(/(\.\d)\d+/g, "$1")));
}
