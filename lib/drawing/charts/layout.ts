// What a chart on a page and its saved picture have in common.
import { type Format, formatTo } from "../../engine/figures.ts";
import { heatColours } from "./colours.ts";
import { type ChartData, type ChartSeries, type Point, pointsIn } from "./data.ts";
import { type HorizontalSide, roundSide, scaleFor, type Side } from "./scales.ts";

/** The symbols that tell series apart where their colours do not. */
export const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;

/** How a series is drawn: its places in `COLOURS` and in `SYMBOLS`. */
export interface Look {
  readonly colour: number;
  readonly symbol: number;
}

/** The look of the series that has this place in its chart. */
export function lookOf({ colour = 0, symbol }: ChartSeries, place: number): Look {
  return { colour, symbol: (symbol ?? place) % SYMBOLS.length };
}

/** The scale of a chart's values. Bars start at 0. */
export function valueSide(chart: ChartData): Side {
  const zero = chart.kind === "estimates" ? [] : [{ value: 0 }];
  return scaleFor([...pointsIn(chart), ...chart.beside ?? [], ...zero], chart);
}

/** The marks of each name that a chart has a row for, in the order of the series. */
export function marksByName(chart: ChartData): Map<string | number, (Point & Look)[]> {
  const marks = chart.series.flatMap((series, i) =>
    series.points.map((point) => ({ ...point, ...lookOf(series, i) }))
  );
  const groups = [...Map.groupBy(marks, ({ at }) => at)];
  const order = chart.names ?? [];
  return new Map(groups.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}

/** Where a bin is drawn. A whole number stands in the middle of its bar. */
export function edgesOf({ at, to }: Point, { isWhole }: ChartData): [from: number, to: number] {
  const margin = isWhole ? 0.5 : 0;
  return [Number(at) - margin, to! + margin];
}

/** The sides that all of a chart's histograms share. Several have room for two ticks each. */
export function histogramSides(chart: ChartData): { x: HorizontalSide; y: Side } {
  const edges = pointsIn(chart).flatMap((bin) => edgesOf(bin, chart));
  const { ticks, format } = valueSide(chart);
  return {
    x: roundSide([Math.min(...edges), Math.max(...edges)], chart.isWhole ?? false),
    y: { ticks: chart.series.length > 1 ? [0, ticks.at(-1)!] : ticks, format },
  };
}

/** A heat map's rows from the top down: names as they are given, and numbers rising upwards. */
export function heatRows({ series }: ChartData): ChartSeries[] {
  return series.toSorted((a, b) => typeof a.name === "number" ? Number(b.name) - a.name : 0);
}

/** The scale of a heat map. */
export interface HeatScale {
  readonly least: number;
  readonly most: number;
  readonly format: Format;
  coloursOf(value: number): { fill: string; ink: string };
}

/** The scale that runs from a heat map's lowest tile to its highest. */
export function heatScale(chart: ChartData): HeatScale {
  const { isShare } = chart;
  const values = pointsIn(chart).map(({ value }) => value);
  const least = Math.min(...values);
  const most = Math.max(...values);
  const range = most - least;
  const isNearEnd = values.some((value) => value % 1 !== 0 && Math.abs(value - 0.5) >= 0.495);
  const unit = (range || Math.abs(most) || 1) / 10;
  const format = formatTo(isShare ? Math.min(unit, isNearEnd ? 0.001 : 0.01) : unit, { isShare });
  return { least, most, format, coloursOf: (value) => heatColours((value - least) / (range || 1)) };
}
