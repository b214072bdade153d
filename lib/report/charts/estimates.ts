import { figure, type Quantity } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import type { Interval } from "../../statistics/interval.ts";
import { scaleFor } from "./intervals.ts";
import { apart, draw, type HorizontalSide, Plot, roundSide } from "./plot.ts";
import { type ChartPoint, estimateRows, GLYPHS } from "./rows.ts";

export type { ChartPoint };

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;
const MOST_TICKS = 12;
const MOST_DOTS = 24;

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
  const gap = (values.at(-1)! - values[0]) / 9;
  const isDense = values.length > MOST_DOTS;
  const marked = isDense ? apart(values, (a, b) => b - a >= gap) : values;
  const dots = sorted.filter(({ at }) => marked.includes(Number(at)));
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

// Values such as 1, 2, 4, 8 and 16 are spread by their ratios, or the first would run together.
function sideOf(values: readonly number[]): HorizontalSide {
  const first = values[0];
  const last = values.at(-1)!;
  const middle = values[values.length >> 1];
  const isLog = values.length > 3 && first > 0 && last >= 16 * first &&
    middle - first < (last - first) / 5;
  const domain = [first, last] as const;
  if (!isLog && values.length > MOST_TICKS) {
    return roundSide(domain, values.every(Number.isInteger));
  }
  const isTelling = new Set(values.map((value) => figure(value))).size === values.length;
  return { domain, isLog, ticks: values, format: isTelling ? (value) => figure(value) : String };
}
