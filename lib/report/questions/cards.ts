import { figure } from "../../engine/figures.ts";
import { grouped } from "../../engine/text.ts";
import type { ChartData, Point } from "../../drawing/charts/data.ts";
import { isDrawable } from "../../drawing/charts/scales.ts";
import type { Markup } from "../../drawing/markup.ts";
import { type Chart, MOST_CHART_ROWS, type NamedInterval } from "../../questions/question.ts";
import { describeEstimate } from "../../statistics/words.ts";
import { card, chartCard } from "../charts/card.ts";
import { binsOf, Distribution } from "../sweep/distribution.ts";

/** Draws one of an answer's charts. */
export function cardOf(chart: Chart): Markup {
  const { title, note, quantity, column, along, isShare } = chart;
  if (!isDrawable(numbersIn(chart))) {
    return card(title, undefined, "These values are too large or too small to draw.");
  }
  const count = "rows" in chart ? chart.rows.length : "names" in chart ? chart.names.length : 0;
  const cut = count > MOST_CHART_ROWS
    ? ` Shows the first ${MOST_CHART_ROWS} of ${grouped(count)}.`
    : "";
  return chartCard({
    title,
    note: note + cut,
    quantity,
    column,
    along,
    isShare,
    ...marksOf(chart),
  });
}

function numbersIn(chart: Chart): readonly number[] {
  if ("values" in chart) return chart.values;
  return ("rows" in chart ? chart.rows : chart.tiles)
    .flatMap(({ value, low = value, high = value }) => [low, high]);
}

function marksOf(chart: Chart): Pick<ChartData, "kind" | "series"> & Partial<ChartData> {
  if ("values" in chart) {
    const { values, isWhole } = chart;
    const range = { min: Math.min(...values), max: Math.max(...values), isWhole };
    const distribution = new Distribution(range, 1);
    for (const value of values) distribution.add(value, 0, 0);
    const points = binsOf(distribution, { group: 0, isWhole });
    return { kind: "histograms", isWhole, series: [{ points }] };
  }
  const pointOf = ({ name, value, low, high }: NamedInterval, at: string): Point => {
    const figures = describeEstimate({ value, low, high }, (number) => figure(number, chart));
    return { at, value, low, high, hint: `${name}: ${figures}` };
  };
  if ("rows" in chart) {
    const points = chart.rows.slice(0, MOST_CHART_ROWS).map((row) => pointOf(row, row.name));
    return { kind: "estimates", series: [{ points }] };
  }
  const names = chart.names.slice(0, MOST_CHART_ROWS);
  const series = names.map((name) => ({
    name,
    points: chart.tiles.filter(({ x, y }) => y === name && names.includes(x))
      .map((tile) => pointOf(tile, tile.x)),
  }));
  return { kind: "heat", splitBy: chart.down, names, series };
}
