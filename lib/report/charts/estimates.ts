import type { Quantity } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import type { Interval } from "../../statistics/interval.ts";
import { markedValues, scaleFor, sideOf } from "../../drawing/charts/scales.ts";
import { draw, Plot } from "./plot.ts";
import { type ChartPoint, estimateRows, GLYPHS } from "./rows.ts";

export type { ChartPoint };

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;

/** The most series in a chart: each has a symbol as well as a colour. */
export const MOST_SERIES: number = SYMBOLS.length;

/** How to draw points. */
export interface PointOptions extends Quantity {
  /** What the points are along. */
  readonly rule: string;
  /** More estimates that the scale must hold, so that charts can share one. */
  readonly beside?: readonly Interval[];
}

/** Estimates with their intervals: as curves over a number, or else as a row for each name. */
export function estimates(points: readonly ChartPoint[], options: PointOptions): Markup {
  const scale = scaleFor([...points, ...options.beside ?? []], options);
  if (typeof points[0].at === "string") return estimateRows(points, { ...options, scale });
  const sorted = points.toSorted((a, b) => Number(a.at) - Number(b.at));
  const values = [...new Set(sorted.map(({ at }) => Number(at)))];
  const x = sideOf(values);
  const { marked, isDense } = markedValues(values);
  const dots = sorted.filter(({ at }) => marked.has(Number(at)));
  const colour = ({ series }: ChartPoint): string => `var(--c${series})`;
  const symbol = ({ series }: ChartPoint): string => SYMBOLS[series];
  const interval = { x: "at", y1: "low", y2: "high" };
  const chart = draw([
    options.isDifference ? Plot.ruleY([0]) : null,
    Plot.areaY(sorted, { ...interval, z: "series", fill: colour, fillOpacity: 0.16 }),
    Plot.lineY(sorted, { x: "at", y: "value", z: "series", stroke: colour }),
    isDense ? null : Plot.ruleX(dots, { ...interval, stroke: colour, strokeWidth: 1.5 }),
    Plot.dot(dots, { x: "at", y: "value", fill: colour, symbol, r: 3.2, title: "title" }),
  ], { x: { ...x, label: options.rule }, y: scale });
  const label = options.rule + (x.isLog ? ", on a scale of ratios" : "");
  return markup`${chart}<p class="axis">${label}</p>`;
}

/** The key to the series of `estimates`. */
export function legend(rule: string, values: readonly (string | number)[]): Markup {
  const keys = values.map((value, i) =>
    markup`<li><span class="c${i}">${GLYPHS[i]}</span><p>${wrapping(value)}</p></li>`
  );
  return markup`<ul class="legend"><li>${rule}:</li>${keys}</ul>`;
}
