// The one module that imports Plot and linkedom. They take a while to load, so only a batch's
// report imports it.
import * as Plot from "@observablehq/plot";
import { DOMParser } from "linkedom";
import { Markup, markup } from "../markup.ts";
import { shown } from "../words.ts";
import { figure, spread } from "./figures.ts";

const WIDTH = 372, HEIGHT = 250, LETTER_PX = 7;
const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;
const GLYPHS = "●■▲◆✚★";
const document = new DOMParser().parseFromString("<html></html>", "text/html");

/** The most series in a chart: each has a symbol as well as a colour. */
export const MOST_SERIES: number = SYMBOLS.length;

/** An estimate at one value of a rule. */
export interface Point {
  readonly at: string | number;
  /** The position among the chart's series. */
  readonly series: number;
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
  /** All of it in words, for whoever points at it. */
  readonly title: string;
}

/** How to draw points. */
export interface PointOptions {
  /** The rule along the axis. */
  readonly rule: string;
  readonly isShare: boolean;
  readonly isDifference: boolean;
}

/** Estimates with their intervals: as curves over a number, or else as a row for each name. */
export function estimates(points: readonly Point[], options: PointOptions): Markup {
  return typeof points[0].at === "number" ? curves(points, options) : rows(points, options);
}

/** The key to the series of `estimates`. */
export function legend(rule: string, values: readonly (string | number)[]): Markup {
  const keys = values.map((value, i) =>
    markup`<li><span class="c${i}">${GLYPHS[i]}</span>${shown(value)}</li>`
  );
  return markup`<ul class="legend"><li>${rule}:</li>${keys}</ul>`;
}

function curves(points: readonly Point[], { rule, isShare, isDifference }: PointOptions): Markup {
  const sorted = points.toSorted((a, b) => Number(a.at) - Number(b.at));
  const values = [...new Set(sorted.map(({ at }) => at))], marked = spread(values, 16);
  const dots = sorted.filter(({ at }) => marked.includes(at));
  const interval = { x: "at", y1: "low", y2: "high" };
  return draw({
    marginLeft: 54,
    marginBottom: 40,
    x: { ...wholeAxis(values.length <= 8 ? values : 6), label: rule, inset: 10 },
    y: estimateAxis(points, isShare),
    marks: [
      isDifference ? Plot.ruleY([0]) : null,
      Plot.areaY(sorted, { ...interval, z: "series", fill: colourOf, fillOpacity: 0.16 }),
      Plot.lineY(sorted, { x: "at", y: "value", z: "series", stroke: colourOf }),
      Plot.ruleX(dots, { ...interval, stroke: colourOf, strokeWidth: 1.5 }),
      Plot.dot(dots, { x: "at", y: "value", ...DOT }),
    ],
  });
}

function rows(points: readonly Point[], { isShare, isDifference }: PointOptions): Markup {
  const names = [...new Set(points.map(({ at }) => at))];
  const count = 1 + Math.max(...points.map(({ series }) => series));
  const y = ({ at, series }: Point): number =>
    names.indexOf(at) + 0.8 * ((series + 0.5) / count - 0.5);
  return draw({
    height: 44 + Math.max(150, names.length * (10 + 8 * count)),
    marginLeft: marginFor(names),
    x: estimateAxis(points, isShare),
    y: {
      domain: [names.length - 0.5, -0.5],
      ticks: [...names.keys()],
      tickFormat: (i: number) => tickName(names[i]),
      tickSize: 0,
      label: null,
    },
    marks: [
      isDifference ? Plot.ruleX([0]) : null,
      Plot.ruleY(points, { y, x1: "low", x2: "high", stroke: colourOf, strokeWidth: 2 }),
      Plot.dot(points, { y, x: "value", ...DOT }),
    ],
  });
}

const DOT: Plot.DotOptions = {
  fill: colourOf,
  symbol: ({ series }: Point) => SYMBOLS[series],
  r: 3.2,
  title: "title",
};

function colourOf({ series }: Point): string {
  return `var(--c${series})`;
}

/** A mean for a pair of values of two rules. */
export interface Tile {
  readonly x: string | number;
  readonly y: string | number;
  readonly value: number;
  readonly title: string;
}

/** A heat map, in a scale that gets steadily lighter and so reads without colour too. */
export function heatMap(
  tiles: readonly Tile[],
  { across, down, isShare }: { across: string; down: string; isShare: boolean },
): Markup {
  const [xs, ys] = (["x", "y"] as const).map((axis) => [...new Set(tiles.map((t) => t[axis]))]);
  const values = tiles.map(({ value }) => value);
  const least = Math.min(...values), most = Math.max(...values), range = most - least || 1;
  const color = { scheme: "viridis", domain: [least, least + range] } as const;
  const marginLeft = marginFor(ys) + 16, tileWidth = (WIDTH - marginLeft) / xs.length;
  const isTilted = typeof xs[0] === "string" && marginFor(xs) > tileWidth;
  const marginBottom = isTilted ? 24 + 0.8 * marginFor(xs) : 40;
  const text = ({ value }: Tile): string => figure(value, { isShare, digits: isShare ? 2 : 3 });
  const hasRoom = tiles.every((tile) => text(tile).length * 6.5 < tileWidth);
  const ticks = (all: typeof xs, count: number): typeof xs =>
    all.filter((at, i) => typeof at === "string" || i % Math.ceil(all.length / count) === 0);
  const axis = { type: "band", tickFormat: tickName, tickSize: 0, padding: 0 } as const;
  const chart = draw({
    height: marginBottom + Math.max(HEIGHT - 40, 13 * ys.length),
    marginLeft,
    marginRight: 0,
    marginBottom,
    color,
    x: { ...axis, domain: xs, ticks: ticks(xs, 10), label: across, tickRotate: isTilted ? -55 : 0 },
    y: { ...axis, domain: ys, ticks: ticks(ys, 13), label: down, reverse: true },
    marks: [
      Plot.cell(tiles, { x: "x", y: "y", fill: "value", inset: 0.5, title: "title" }),
      Plot.text(hasRoom ? tiles : [], {
        x: "x",
        y: "y",
        text,
        fill: ({ value }: Tile) => (value - least) / range > 0.46 ? "#000" : "#fff",
        fontSize: 10.5,
        pointerEvents: "none",
      }),
    ],
  });
  const scale = Plot.scale({ color });
  const ramp = Array.from({ length: 9 }, (_, i) => scale.apply(least + range * i / 8));
  return markup`<p class="legend">${figure(least, { isShare })}
    <i style="background:linear-gradient(90deg,${ramp.join()})"></i>
    ${figure(most, { isShare })}</p>${chart}`;
}

/** The share of a group's runs whose value is from `from` to `to`. */
export interface Bar {
  readonly group: string;
  readonly from: number;
  readonly to: number;
  readonly share: number;
  readonly title: string;
}

/** A histogram for each group, one under the other. */
export function histogram(bars: readonly Bar[], measure: string): Markup {
  const groups = [...new Set(bars.map(({ group }) => group))], isSplit = groups.length > 1;
  const least = Math.min(...bars.map(({ from }) => from));
  const length = Math.max(...bars.map(({ to }) => to)) - least + 1;
  const ticks = length > 8 ? 6 : Array.from({ length }, (_, i) => least + i);
  const fy = isSplit ? "group" : undefined;
  return draw({
    height: Math.max(HEIGHT, 50 + 64 * groups.length),
    marginLeft: 44,
    marginTop: 18,
    marginBottom: 40,
    x: { ...wholeAxis(ticks), label: measure },
    y: { ...valueAxis(true), ticks: isSplit ? 2 : 5 },
    fy: isSplit ? { domain: groups, axis: null, paddingInner: 0.32 } : undefined,
    marks: [
      Plot.rectY(bars, {
        fy,
        x1: ({ from }: Bar) => from - 0.5,
        x2: ({ to }: Bar) => to + 0.5,
        y: "share",
        fill: "var(--c0)",
        insetLeft: 1,
        title: "title",
      }),
      isSplit ? Plot.text(groups, { fy: String, frameAnchor: "top-right", dy: -9 }) : null,
    ],
  });
}

/** A bar for each value of a text measure. */
export function tally(bars: readonly { name: string; share: number; title: string }[]): Markup {
  const names = bars.map(({ name }) => name);
  return draw({
    height: 50 + 16 * Math.max(3, names.length),
    marginLeft: marginFor(names),
    x: valueAxis(true),
    y: { type: "band", domain: names, tickFormat: tickName, tickSize: 0, label: null },
    marks: [Plot.barX(bars, { y: "name", x: "share", fill: "var(--c0)", title: "title" })],
  });
}

// On a scale of no extent, Plot would draw an interval of no width across the whole chart.
function estimateAxis(points: readonly Point[], isShare: boolean): Plot.ScaleOptions {
  const [{ value: first }] = points, room = isShare ? 0.01 : 1;
  const isFlat = points.every(({ value, low = value, high = value }) =>
    low === first && high === first
  );
  return { ...valueAxis(isShare), domain: isFlat ? [first - room, first + room] : undefined };
}

function valueAxis(isShare: boolean): Plot.ScaleOptions {
  const tickFormat = (value: number): string => figure(value, { isShare, digits: 8 });
  return { grid: true, nice: 5, ticks: 5, tickSize: 0, tickFormat, label: null };
}

function wholeAxis(ticks: number | (string | number)[]): Plot.ScaleOptions {
  const tickFormat = (value: number): string => Number.isInteger(value) ? figure(value) : "";
  return {
    type: "linear",
    ticks,
    tickSize: 0,
    tickFormat,
    labelAnchor: "center",
    labelArrow: null,
  };
}

function tickName(value: string | number): string {
  return typeof value === "number" ? figure(value) : shown(value, 20);
}

function marginFor(values: readonly (string | number)[]): number {
  return 14 + LETTER_PX * Math.max(...values.map((value) => tickName(value).length));
}

function draw(options: Plot.PlotOptions): Markup {
  const chart = Plot.plot({ document, width: WIDTH, height: HEIGHT, marginTop: 12, ...options });
  chart.querySelector("style").remove();
  // A tenth of a pixel is enough, and halves the size.
  const geometry = / (?:d|transform|[xy][12]?|width|height)="[^"]*"(?=[^<>]*>)/g;
  const html: string = chart.outerHTML;
  return new Markup(html.replace(geometry, (attribute) => attribute.replace(/(\.\d)\d+/g, "$1")));
}
