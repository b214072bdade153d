import { shown } from "../../../engine/text.ts";
import { markup } from "../../markup.ts";
import { HEAT_RAMP } from "../colours.ts";
import { type ChartData, placesIn } from "../data.ts";
import { heatRows, type HeatScale, heatScale } from "../layout.ts";
import { sideNames, writeName } from "./rows.ts";
import { LEFT, LINE, RIGHT, type Sheet } from "./sheet.ts";

const HEIGHT = 280;
const RAMP_WIDTH = 160;
const TILE_FONT = { size: 12 };

/** Draws a tile for each point, under the key to their colours. */
export function drawHeatMap(sheet: Sheet, chart: ChartData): void {
  const scale = heatScale(chart);
  drawRamp(sheet, { scale, quantity: chart.quantity });
  const columns = placesIn(chart);
  const rows = heatRows(chart);
  const names = sideNames(sheet, rows.map(({ name = "" }) => name));
  const height = Math.max(HEIGHT / rows.length, ...names.lines.map(({ length }) => length * LINE));
  const left = sheet.sideLabel(chart.splitBy ?? "", height * rows.length) + names.width + 8;
  const width = (RIGHT - left) / columns.length;
  const isWritten = rows.flatMap(({ points }) => points)
    .every(({ value }) => sheet.widthOf(scale.format(value), TILE_FONT) <= width - 4);
  for (const [i, { points }] of rows.entries()) {
    const y = sheet.y + height / 2;
    writeName(sheet, { lines: names.lines[i], x: left - 8, y });
    for (const { at, value } of points) {
      const x = left + columns.indexOf(at) * width;
      const { fill, ink } = scale.coloursOf(value);
      sheet.box({ x, y: sheet.y, width: width - 1, height: height - 1 }, fill);
      const place = { ...TILE_FONT, x: x + width / 2, y, anchor: "middle", fill: ink } as const;
      if (isWritten) sheet.write(scale.format(value), place);
    }
    sheet.y += height;
  }
  labelColumns(sheet, { labels: columns.map((column) => shown(column, 60)), left });
  sheet.paragraph(chart.along, { from: left, anchor: "middle" });
}

function drawRamp(
  sheet: Sheet,
  { scale: { least, most, format }, quantity }: { scale: HeatScale; quantity: string },
): void {
  sheet.paragraph(quantity, {});
  const x = LEFT + sheet.widthOf(format(least)) + 6;
  const y = sheet.y + LINE / 2;
  const stops = HEAT_RAMP.map((colour, i) =>
    markup`<stop offset="${i / (HEAT_RAMP.length - 1)}" stop-color="${colour}"/>`
  );
  sheet.add(markup`<defs><linearGradient id="ramp">${stops}</linearGradient></defs>`);
  sheet.write(format(least), { x: LEFT, y });
  sheet.box({ x, y: y - 5, width: RAMP_WIDTH, height: 10 }, "url(#ramp)");
  sheet.write(format(most), { x: x + RAMP_WIDTH + 6, y });
  sheet.y += LINE + 10;
}

/** Writes the columns' labels, turned on their side if one is wider than its column. */
function labelColumns(
  sheet: Sheet,
  { labels, left }: { labels: readonly string[]; left: number },
): void {
  const width = (RIGHT - left) / labels.length;
  const widest = Math.max(...labels.map((label) => sheet.widthOf(label)));
  const isTurned = widest > width - 4;
  const placing = isTurned
    ? { y: sheet.y + 6, anchor: "end", isTurned } as const
    : { y: sheet.y + 12, anchor: "middle" } as const;
  for (const [i, label] of labels.entries()) {
    sheet.write(label, { ...placing, x: left + (i + 0.5) * width });
  }
  sheet.y += (isTurned ? widest : LINE) + 10;
}
