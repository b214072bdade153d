import { log10 } from "../../../engine/math.ts";
import type { ChartData } from "../data.ts";
import { type HorizontalSide, type Side, ticksWithRoom } from "../scales.ts";
import { GRID, INK, LINE, px, RIGHT, type Sheet } from "./sheet.ts";

/** Where a value is drawn. */
export type Position = (value: number) => number;

/** The edges of a plot. */
export interface Edges {
  readonly left: number;
  readonly right: number;
}

/** What an axis calls a chart's values. A difference of shares is written without its unit. */
export function quantityLabel({ quantity, isShare, isDifference }: ChartData): string {
  return isShare && isDifference ? `${quantity} (percentage points)` : quantity;
}

/** Spreads a side's domain between two places. */
export function positionOn(
  { domain, isLog }: Pick<HorizontalSide, "domain" | "isLog">,
  [from, to]: readonly number[],
): Position {
  const warp = isLog ? log10 : Number;
  const [least, most] = domain.map((end) => warp(end));
  return (value) =>
    px(from + (to - from) * (most > least ? (warp(value) - least) / (most - least) : 0.5));
}

/** The edges of a plot whose numbers stand to the right of its label, which ends at `x`. */
export function edgesBeside(sheet: Sheet, { side, x }: { side: Side; x: number }): Edges {
  return { left: px(x + widestTick(sheet, side) + 8), right: RIGHT };
}

/** Spreads a side along the bottom, so far from the edges that the outer labels fit. */
export function acrossPosition(
  sheet: Sheet,
  { side, left, right }: Edges & { side: HorizontalSide },
): Position {
  const inset = Math.max(12, widestTick(sheet, side) / 2);
  return positionOn(side, [left + inset, right - inset]);
}

/** Draws a vertical axis from the sheet's place down, with its grid. */
export function drawUpAxis(
  sheet: Sheet,
  { side: { ticks, format }, left, right, height }: Edges & { side: Side; height: number },
): Position {
  const position = positionOn({ domain: [ticks[0], ticks.at(-1)!] }, [sheet.y + height, sheet.y]);
  sheet.stroke(ticks.map((tick) => `M${left} ${position(tick)}H${right}`).join(""), {
    colour: GRID,
  });
  sheet.stroke(`M${left} ${px(sheet.y)}v${height}H${right}`, { colour: INK });
  for (const tick of ticks) {
    sheet.write(format(tick), { x: left - 7, y: position(tick), anchor: "end" });
  }
  return position;
}

/** Draws the ticks and the label of a horizontal axis at the sheet's place, and moves past them. */
export function drawAcrossAxis(
  sheet: Sheet,
  axis: Edges & { side: HorizontalSide; position: Position; label: string },
): void {
  const { side, position, label, left, right } = axis;
  const ticks = ticksWithRoom(side, { position, widthOf: (text) => sheet.widthOf(text) });
  sheet.stroke(ticks.map((tick) => `M${position(tick)} ${px(sheet.y)}v4`).join(""), {
    colour: INK,
  });
  for (const tick of ticks) {
    sheet.write(side.format(tick), { x: position(tick), y: sheet.y + 15, anchor: "middle" });
  }
  sheet.y += LINE + 10;
  sheet.paragraph(side.isLog ? `${label} (log scale)` : label, {
    from: left,
    to: right,
    anchor: "middle",
  });
}

/** The width of a side's widest number. */
export function widestTick(sheet: Sheet, { ticks, format }: Side): number {
  return Math.max(0, ...ticks.map((tick) => sheet.widthOf(format(tick))));
}
