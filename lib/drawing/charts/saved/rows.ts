import { shown } from "../../../engine/text.ts";
import type { ChartData } from "../data.ts";
import { marksByName, valueSide } from "../layout.ts";
import { drawAcrossAxis, positionOn, quantityLabel, widestTick } from "./axes.ts";
import { colourOf, GRID, INK, LEFT, LINE, px, RIGHT, type Sheet } from "./sheet.ts";

const MOST_NAME_WIDTH = 220;
const MOST_NAME_LETTERS = 200;
const PADDING = 4;

/** Names that stand at the side of a chart, each in lines, and the width that they take. */
export function sideNames(
  sheet: Sheet,
  names: readonly (string | number)[],
): { lines: string[][]; width: number } {
  const lines = names.map((name) =>
    sheet.wrap(shown(name, MOST_NAME_LETTERS), { width: MOST_NAME_WIDTH })
  );
  return { lines, width: Math.max(...lines.flat().map((line) => sheet.widthOf(line))) };
}

/** Writes a name's lines so that they end at `x`, and have their middle at `y`. */
export function writeName(
  sheet: Sheet,
  { lines, x, y }: { lines: readonly string[]; x: number; y: number },
): void {
  for (const [i, line] of lines.entries()) {
    sheet.write(line, { x, y: y + (i - (lines.length - 1) / 2) * LINE, anchor: "end" });
  }
}

/** Draws a row for each name, with a bar or with a symbol on the line of its interval. */
export function drawRows(sheet: Sheet, chart: ChartData): void {
  const rows = marksByName(chart);
  const names = sideNames(sheet, [...rows.keys()]);
  const scale = valueSide(chart);
  const side = { ...scale, domain: [scale.ticks[0], scale.ticks.at(-1)!], isRound: true } as const;
  const inset = Math.max(8, widestTick(sheet, side) / 2);
  const left = px(LEFT + Math.max(names.width + 14, inset));
  const right = px(RIGHT - inset);
  const x = positionOn(side, [left, right]);
  const groups = [...rows.values()];
  const heights = groups.map(({ length }, i) =>
    Math.max(length, names.lines[i].length) * LINE + 2 * PADDING
  );
  const whole = heights.reduce((sum, height) => sum + height);
  if (chart.along !== "") sheet.paragraph(chart.along, { isBold: true });
  const upright = (value: number): string => `M${x(value)} ${px(sheet.y)}v${whole}`;
  sheet.stroke(side.ticks.map(upright).join(""), { colour: GRID });
  if (chart.isDifference) sheet.stroke(upright(0), { colour: INK });
  for (const [i, marks] of groups.entries()) {
    const middle = sheet.y + heights[i] / 2;
    if (i > 0 && chart.series.length > 1) {
      sheet.stroke(`M${LEFT} ${px(sheet.y)}H${right}`, { colour: GRID });
    }
    writeName(sheet, { lines: names.lines[i], x: left - 14, y: middle });
    for (const [j, mark] of marks.entries()) {
      const { value, low = value, high = value } = mark;
      const y = px(middle + (j - (marks.length - 1) / 2) * LINE);
      if (chart.kind === "bars") {
        sheet.box({ x: left, y: y - 7, width: x(value) - left, height: 14 }, colourOf(mark));
        continue;
      }
      sheet.stroke(`M${x(low)} ${y}H${x(high)}`, { colour: colourOf(mark), width: 1.8 });
      sheet.symbol(mark, { x: x(value), y });
    }
    sheet.y += heights[i];
  }
  sheet.stroke(`M${left} ${px(sheet.y)}H${right}`, { colour: INK });
  drawAcrossAxis(sheet, { left, right, side, position: x, label: quantityLabel(chart) });
}
