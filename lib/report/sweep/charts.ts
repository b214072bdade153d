// Charts along a number. Those along names are HTML, in which a name can wrap.
import { figure, type Quantity } from "../../page/figures.ts";
import { type Markup, markup } from "../../page/markup.ts";
import { type Interval, scaleFor } from "./figures.ts";
import { apart, type Axes, draw, Plot, type Side } from "./plot.ts";
import { estimateRows, GLYPHS, type Point, wrapping } from "./row_charts.ts";

export type { Point };

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;
const MOST_TICKS = 12, MOST_DOTS = 24;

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
export function estimates(points: readonly Point[], options: PointOptions): Markup {
  const scale = scaleFor([...points, ...options.beside ?? []], options);
  if (typeof points[0].at === "string") return estimateRows(points, { ...options, scale });
  const sorted = points.toSorted((a, b) => Number(a.at) - Number(b.at));
  const values = [...new Set(sorted.map(({ at }) => Number(at)))], x = sideOf(values);
  const gap = (values.at(-1)! - values[0]) / 9;
  const marked = values.length > MOST_DOTS ? apart(values, (a, b) => b - a >= gap) : values;
  const dots = sorted.filter(({ at }) => marked.includes(Number(at)));
  const colour = ({ series }: Point): string => `var(--c${series})`;
  const symbol = ({ series }: Point): string => SYMBOLS[series];
  const interval = { x: "at", y1: "low", y2: "high" };
  const chart = draw([
    options.isDifference ? Plot.ruleY([0]) : null,
    Plot.areaY(sorted, { ...interval, z: "series", fill: colour, fillOpacity: 0.16 }),
    Plot.lineY(sorted, { x: "at", y: "value", z: "series", stroke: colour }),
    Plot.ruleX(dots, { ...interval, stroke: colour, strokeWidth: 1.5 }),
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

/** The share of a group's runs whose value is between two edges. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly share: number;
  readonly title: string;
}

/** A histogram for each named group, one under the other and on the same scales. */
export function histograms(
  groups: ReadonlyMap<string, readonly Bin[]>,
  { measure, isWhole }: { measure: string; isWhole: boolean },
): Markup {
  const all = [...groups.values()].flat(), isSplit = groups.size > 1;
  const least = Math.min(...all.map(({ from }) => from));
  const most = Math.max(...all.map(({ to }) => to));
  const x = { ...roundSide([least, most], isWhole), label: measure };
  const shares = [{ value: 0 }, ...all.map(({ share }) => ({ value: share }))];
  const { ticks, format } = scaleFor(shares, { isShare: true });
  const y = { ticks: isSplit ? [0, ticks.at(-1)!] : ticks, format };
  const bars = {
    x1: "from",
    x2: "to",
    y: "share",
    fill: "var(--c0)",
    insetLeft: 1,
    title: "title",
  };
  const charts = [...groups].map(([name, bins]) => [
    isSplit && markup`<p class="note">${wrapping(name)}</p>`,
    draw([Plot.rectY(bins, bars)], { x, y, heightPx: isSplit ? 90 : undefined }),
  ]);
  return markup`${charts}<p class="axis">${measure}</p>`;
}

// Values such as 1, 2, 4, 8 and 16 are spread by their ratios, or the first would run together.
function sideOf(values: readonly number[]): Omit<Axes["x"], "label"> {
  const first = values[0], last = values.at(-1)!, middle = values[values.length >> 1];
  const isLog = values.length > 3 && first > 0 && last >= 16 * first &&
    middle - first < (last - first) / 5;
  const domain = [first, last] as const;
  if (!isLog && values.length > MOST_TICKS) {
    return roundSide(domain, values.every(Number.isInteger));
  }
  const isTelling = new Set(values.map((value) => figure(value))).size === values.length;
  return { domain, isLog, ticks: values, format: isTelling ? (value) => figure(value) : String };
}

function roundSide(
  domain: readonly [number, number],
  isWhole: boolean,
): Side & { domain: typeof domain } {
  const [least, most] = domain, slack = (most - least) / 1e9;
  const { ticks, format } = scaleFor([{ value: least, high: most }], { steps: 7 });
  const inside = ticks.filter((tick) => tick >= least - slack && tick <= most + slack);
  if (!isWhole) return { domain, ticks: inside, format };
  return { domain, ticks: inside.filter(Number.isInteger), format: (value) => figure(value) };
}
