import type { ChartData, Point } from "../../drawing/charts/data.ts";
import { edgesOf, histogramSides } from "../../drawing/charts/layout.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import { draw, Plot } from "./plot.ts";

/** A histogram for each series, one under the other and on the same scales. */
export function histograms(chart: ChartData): Markup {
  const isSplit = chart.series.length > 1;
  const { x, y } = histogramSides(chart);
  const axes = { x: { ...x, label: chart.along }, y, heightPx: isSplit ? 90 : undefined };
  const bars = {
    x1: (bin: Point) => edgesOf(bin, chart)[0],
    x2: (bin: Point) => edgesOf(bin, chart)[1],
    y: "value",
    fill: "var(--c0)",
    insetLeft: 1,
    title: "hint",
  };
  const drawn = chart.series.map(({ name, points }) => [
    isSplit && markup`<p class="note">${wrapping(name!)}</p>`,
    draw([Plot.rectY(points, bars)], axes),
  ]);
  return markup`${drawn}<p class="axis">${chart.along}</p>`;
}
