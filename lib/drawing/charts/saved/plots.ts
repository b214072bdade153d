// The charts with two axes of numbers: curves and histograms.
import { markup } from "../../markup.ts";
import { type ChartData, placesIn, type Point } from "../data.ts";
import { edgesOf, histogramSides, lookOf, valueSide } from "../layout.ts";
import { markedValues, sideOf } from "../scales.ts";
import {
  acrossPosition,
  drawAcrossAxis,
  drawUpAxis,
  edgesBeside,
  type Position,
  quantityLabel,
} from "./axes.ts";
import { colourOf, INK, LINE, type Sheet } from "./sheet.ts";

const HEIGHT = 300;
const STACKED_HEIGHT = 70;

/** Draws each series as a line in the band of its intervals. */
export function drawCurves(sheet: Sheet, chart: ChartData): void {
  const values = placesIn(chart).map(Number);
  const across = sideOf(values);
  const up = valueSide(chart);
  const { marked, isDense } = markedValues(values);
  const edges = edgesBeside(sheet, { side: up, x: sheet.sideLabel(quantityLabel(chart), HEIGHT) });
  const x = acrossPosition(sheet, { ...edges, side: across });
  const y = drawUpAxis(sheet, { ...edges, side: up, height: HEIGHT });
  if (chart.isDifference) sheet.stroke(`M${edges.left} ${y(0)}H${edges.right}`, { colour: INK });
  for (const [i, series] of chart.series.entries()) {
    const band = bandOf(series.points, { x, y });
    const fill = colourOf(lookOf(series, i));
    sheet.add(band && markup`<path d="${band}" fill="${fill}" fill-opacity="0.15"/>`);
  }
  for (const [i, series] of chart.series.entries()) {
    const look = lookOf(series, i);
    const colour = colourOf(look);
    // A step of no length makes a dot of a point that stands alone.
    const steps = series.points.map(({ at, value, isAfterGap }, j) => {
      const place = `${x(Number(at))} ${y(value)}`;
      return j === 0 || isAfterGap ? `M${place}h0` : `L${place}`;
    });
    sheet.stroke(steps.join(""), { colour, width: 1.8 });
    if (isDense && chart.series.length === 1) continue;
    for (const { at, value, low, high } of series.points) {
      if (!marked.has(Number(at))) continue;
      if (!isDense && low !== undefined) {
        sheet.stroke(`M${x(Number(at))} ${y(low)}V${y(high!)}`, { colour, width: 1.5 });
      }
      sheet.symbol(look, { x: x(Number(at)), y: y(value) });
    }
  }
  sheet.y += HEIGHT;
  drawAcrossAxis(sheet, { ...edges, side: across, position: x, label: chart.along });
}

/** The outline of a curve's intervals. It breaks off where a point has none. */
function bandOf(points: readonly Point[], { x, y }: { x: Position; y: Position }): string {
  const stretches: Point[][] = [[]];
  for (const point of points) {
    if (point.low === undefined || point.isAfterGap) stretches.push([]);
    if (point.low !== undefined) stretches.at(-1)!.push(point);
  }
  return stretches.filter(({ length }) => length > 1).map((stretch) => {
    const upper = stretch.map(({ at, high }) => `${x(Number(at))} ${y(high!)}`);
    const lower = stretch.map(({ at, low }) => `${x(Number(at))} ${y(low!)}`);
    return `M${[...upper, ...lower.reverse()].join("L")}z`;
  }).join("");
}

/** Draws a histogram for each series, one under the other and on the same scales. */
export function drawHistograms(sheet: Sheet, chart: ChartData): void {
  const { x: across, y: up } = histogramSides(chart);
  const isSplit = chart.series.length > 1;
  const height = isSplit ? STACKED_HEIGHT : HEIGHT;
  const whole = isSplit ? chart.series.length * (height + 2 * LINE) : height;
  const edges = edgesBeside(sheet, { side: up, x: sheet.sideLabel(chart.quantity, whole) });
  const x = acrossPosition(sheet, { ...edges, side: across });
  for (const [i, { name, points, colour = 0 }] of chart.series.entries()) {
    if (isSplit) {
      sheet.y += i > 0 ? LINE - 4 : 0;
      sheet.paragraph(`${name}`, { from: edges.left });
      sheet.y += 4;
    }
    const y = drawUpAxis(sheet, { ...edges, side: up, height });
    for (const bin of points) {
      const [from, to] = edgesOf(bin, chart).map(x);
      const top = y(bin.value);
      const box = { x: from + 0.5, y: top, width: to - from - 1, height: y(0) - top };
      sheet.box(box, colourOf({ colour }));
    }
    sheet.y += height;
  }
  drawAcrossAxis(sheet, { ...edges, side: across, position: x, label: chart.along });
}
