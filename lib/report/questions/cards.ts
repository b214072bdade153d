import { figure } from "../../engine/figures.ts";
import { grouped } from "../../engine/text.ts";
import type { Markup } from "../../drawing/markup.ts";
import type { Chart, NamedInterval } from "../../questions/question.ts";
import { describeEstimate } from "../../statistics/words.ts";
import { card } from "../charts/card.ts";
import { estimates } from "../charts/estimates.ts";
import { heatMap } from "../charts/heat_map.ts";
import { isDrawable } from "../../drawing/charts/scales.ts";

const MOST_ROWS = 24;

/** Draws one of an answer's charts. */
export function cardOf(chart: Chart): Markup {
  const { title, note, isShare } = chart;
  const all = "rows" in chart ? chart.rows : chart.tiles;
  if (!isDrawable(all.flatMap(({ value, low = value, high = value }) => [low, high]))) {
    return card(title, undefined, "No chart's scale can hold these figures.");
  }
  const titleOf = (estimate: NamedInterval): string =>
    `${estimate.name}: ${describeEstimate(estimate, (value) => figure(value, { isShare }))}`;
  const count = "rows" in chart ? chart.rows.length : chart.sides.names.length;
  const notes = [note, count > MOST_ROWS && ` Shows the first ${MOST_ROWS} of ${grouped(count)}.`];
  if ("rows" in chart) {
    const points = chart.rows.slice(0, MOST_ROWS)
      .map((row) => ({ ...row, at: row.name, series: 0, title: titleOf(row) }));
    return card(title, estimates(points, { rule: "", isShare }), notes);
  }
  const names = chart.sides.names.slice(0, MOST_ROWS);
  const tiles = chart.tiles.filter(({ x, y }) => names.includes(x) && names.includes(y))
    .map((tile) => ({ ...tile, title: titleOf(tile) }));
  return card(title, heatMap(tiles, { ...chart.sides, names, isShare }), notes);
}
