import { type ChartData, placesIn } from "../../drawing/charts/data.ts";
import { type Look, lookOf, marksByName, SYMBOLS, valueSide } from "../../drawing/charts/layout.ts";
import { markedValues, sideOf } from "../../drawing/charts/scales.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import { draw, Plot } from "./plot.ts";
import { GLYPHS } from "./rows.ts";

/** Estimates as curves over a number, each in the band of its intervals. */
export function curves(chart: ChartData): Markup {
  const values = placesIn(chart).map(Number);
  const x = sideOf(values);
  const { marked, isDense } = markedValues(values);
  const marks = marksByName(chart);
  const sorted = values.flatMap((at) => marks.get(at)!);
  const dots = sorted.filter(({ at }) => marked.has(Number(at)));
  const colour = (look: Look): string => `var(--c${look.colour})`;
  const symbol = (look: Look): string => SYMBOLS[look.symbol];
  const interval = { x: "at", y1: "low", y2: "high" };
  const drawn = draw([
    chart.isDifference ? Plot.ruleY([0]) : null,
    Plot.areaY(sorted, { ...interval, z: "colour", fill: colour, fillOpacity: 0.16 }),
    Plot.lineY(sorted, { x: "at", y: "value", z: "colour", stroke: colour }),
    isDense ? null : Plot.ruleX(dots, { ...interval, stroke: colour, strokeWidth: 1.5 }),
    Plot.dot(dots, { x: "at", y: "value", fill: colour, symbol, r: 3.2, title: "hint" }),
  ], { x: { ...x, label: chart.along }, y: valueSide(chart) });
  return markup`${drawn}<p class="axis">${chart.along}${x.isLog && " (log scale)"}</p>`;
}

/** The key to a chart's series. */
export function legend({ splitBy, series }: ChartData): Markup {
  const keys = series.map((one, i) => {
    const { colour, symbol } = lookOf(one, i);
    return markup`<li><span class="c${colour}">${GLYPHS[symbol]}</span>
      <p>${wrapping(one.name!)}</p></li>`;
  });
  return markup`<ul class="legend"><li>${splitBy}:</li>${keys}</ul>`;
}
