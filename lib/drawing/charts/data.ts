// A chart as plain data. A page draws it, and the reader saves it as a picture or as numbers.
import type { Quantity } from "../../engine/figures.ts";
import { Markup, markup } from "../markup.ts";

/** A value, and the ends of its interval if it has one. */
export interface Estimate {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** One mark: a point of a curve, a row, a bin or a tile. */
export interface Point extends Estimate {
  readonly at: string | number;
  /** Where it ends, if it stands for a range that starts `at`. */
  readonly to?: number;
  /** How many runs a bin or a bar holds. */
  readonly runs?: number;
  /** Whether its curve breaks off before it. */
  readonly isAfterGap?: boolean;
  /** All of it in words, for whoever points at it. It is not saved. */
  readonly hint?: string;
}

/** A curve, a histogram, or a row of tiles. Points at numbers come in rising order. */
export interface ChartSeries {
  /** Its value of `splitBy`. */
  readonly name?: string | number;
  /** Where it ends, if it stands for a range that starts at `name`. */
  readonly to?: number;
  /** Its place in `COLOURS`. The default is the first. */
  readonly colour?: number;
  /** Its place among the symbols. The default is its place in the chart. */
  readonly symbol?: number;
  readonly points: readonly Point[];
}

/** All that a chart shows. Shares are fractions of 1, and are drawn as percentages. */
export interface ChartData extends Quantity {
  /**
   * `estimates` are curves if their points are at numbers, and else a row for each name. `bars` are
   * shares by name. `histograms` stand one under the other, and a `heat` map has a row per series.
   */
  readonly kind: "estimates" | "bars" | "histograms" | "heat";
  /** It must do without the page around it: "Mean ticks by hunters". */
  readonly title: string;
  /** How to read it, and what it pools or leaves out. */
  readonly note: string;
  /** What the points are at: a rule, the tick, or the measure of a histogram. */
  readonly along: string;
  /** What tells the series apart, if they have names. */
  readonly splitBy?: string;
  /** What the values are, as an axis says it. */
  readonly quantity: string;
  /** The heading of the values in a CSV file. */
  readonly column: string;
  readonly series: readonly ChartSeries[];
  /** The order of the names that the points are at, if not that in which they first come. */
  readonly names?: readonly (string | number)[];
  /** More that the scale must hold, so that charts can share one. */
  readonly beside?: readonly Estimate[];
  /** Whether a histogram is of whole numbers, so that a bin includes its `to`. */
  readonly isWhole?: boolean;
}

/** The kinds of file that a chart is saved as. */
export const SAVED_FORMATS = ["svg", "png", "csv"] as const;

/** The points of all series. */
export function pointsIn({ series }: ChartData): Point[] {
  return series.flatMap(({ points }) => points);
}

/** What the points are at, once each: numbers rising, and names in their order. */
export function placesIn(chart: ChartData): (string | number)[] {
  const places = new Set(pointsIn(chart).map(({ at }) => at));
  return (chart.names?.filter((name) => places.has(name)) ?? [...places])
    .sort((a, b) => typeof a === "number" ? a - Number(b) : 0);
}

/**
 * The buttons that save a chart, which `offerSaving` brings to life. They hold its `data`, or else
 * the `name` by which the page's script finds data that is large or still growing.
 */
export function saveButtons(
  title: string,
  source: { data: ChartData } | { name: string },
): Markup {
  const held = "name" in source
    ? markup`data-chart-name="${source.name}"`
    : markup`data-chart='${attributeOf(source.data)}'`;
  const buttons = SAVED_FORMATS.map((format) =>
    markup`<button type="button" data-save="${format}">${format.toUpperCase()}</button>`
  );
  return markup`<div class="save" role="group" aria-label="Save ${title}" ${held}>Save as
    ${buttons}</div>`;
}

// JSON between single quotes. Escaping each of its double quotes would nearly double its size.
function attributeOf(data: ChartData): Markup {
  const json = JSON.stringify(data, (key, value) => key === "hint" ? undefined : value);
  return new Markup(json.replace(/[&<>']/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`));
}
