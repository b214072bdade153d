import type { ChartData, ChartSeries, Point } from "../../drawing/charts/data.ts";
import { writtenCell } from "../../log/csv_cell.ts";

type Column = [heading: string, (point: Point, series: ChartSeries) => string | number | undefined];

/**
 * The numbers that a chart draws, with all their digits: a row for each mark. A column that no mark
 * has a value in is left out.
 */
export function csvOf({ along, splitBy = "series", column, series }: ChartData): string {
  const marks = series.flatMap((one) => one.points.map((point) => [point, one] as const));
  const all: Column[] = [
    [splitBy, (_, { name }) => name],
    [`${splitBy}_to`, (_, { to }) => to],
    [along || "name", ({ at }) => at],
    [`${along}_to`, ({ to }) => to],
    [column, ({ value }) => value],
    ["low", ({ low }) => low],
    ["high", ({ high }) => high],
    ["runs", ({ runs }) => runs],
  ];
  const columns = all.filter(([, cellOf]) => marks.some((mark) => cellOf(...mark) !== undefined));
  const rows = marks.map((mark) => columns.map(([, cellOf]) => cellOf(...mark)));
  return [columns.map(([heading]) => heading), ...rows]
    .map((cells) => `${cells.map(writtenCell).join(",")}\n`).join("");
}
