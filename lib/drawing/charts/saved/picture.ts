import { shown } from "../../../engine/text.ts";
import { type ChartData, pointsIn } from "../data.ts";
import { lookOf } from "../layout.ts";
import { isDrawable } from "../scales.ts";
import { drawHeatMap } from "./heat.ts";
import { drawCurves, drawHistograms } from "./plots.ts";
import { drawRows } from "./rows.ts";
import { colourOf, LEFT, LINE, px, RIGHT, type Ruler, Sheet, SOFT } from "./sheet.ts";

const KEY_WIDTH = 28;

/** An SVG file, and its size in pixels. */
export interface SavedPicture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/**
 * A chart as a picture that stands by itself, on white: its title, legend, axes and note, and the
 * `source` of its numbers.
 */
export function pictureOf(
  chart: ChartData,
  { source, ruler }: { source: string; ruler: Ruler },
): SavedPicture {
  const sheet = new Sheet(ruler);
  sheet.paragraph(chart.title, { size: 16, isBold: true });
  sheet.y += 6;
  if (chart.kind === "estimates" && chart.splitBy) drawLegend(sheet, chart);
  sheet.y += 12;
  drawBody(sheet, chart);
  sheet.y += 10;
  sheet.paragraph(`${chart.note} Source: ${source}.`, { size: 11.5, fill: SOFT });
  const { svg, width, height } = sheet.finish(chart.title);
  return { svg: `<?xml version="1.0" encoding="UTF-8"?>\n${svg.text}\n`, width, height };
}

function drawBody(sheet: Sheet, chart: ChartData): void {
  const points = pointsIn(chart);
  if (points.length === 0) return sheet.paragraph("There are no values to draw.", {});
  if (!isDrawable(points.map(({ value }) => value))) {
    return sheet.paragraph("The values are too large or too small to draw.", {});
  }
  if (chart.kind === "heat") return drawHeatMap(sheet, chart);
  if (chart.kind === "histograms") return drawHistograms(sheet, chart);
  const isCurve = chart.kind === "estimates" && typeof points[0].at === "number";
  return isCurve ? drawCurves(sheet, chart) : drawRows(sheet, chart);
}

/** The keys stand side by side, and go on in the next line where one is full. */
function drawLegend(sheet: Sheet, { splitBy, series }: ChartData): void {
  sheet.paragraph(`${splitBy}:`, {});
  sheet.y -= LINE;
  let x = LEFT + sheet.widthOf(`${splitBy}:`) + 10;
  for (const [i, one] of series.entries()) {
    const name = shown(one.name ?? "", 200);
    const width = KEY_WIDTH + sheet.widthOf(name);
    if (x + width > RIGHT) {
      x = LEFT;
      sheet.y += LINE;
    }
    const look = lookOf(one, i);
    const y = px(sheet.y + LINE / 2);
    sheet.stroke(`M${px(x)} ${y}h22`, { colour: colourOf(look), width: 1.8 });
    sheet.symbol(look, { x: x + 11, y });
    sheet.paragraph(name, { from: x + KEY_WIDTH });
    sheet.y -= LINE;
    x += width + 16;
  }
  sheet.y += LINE;
}
