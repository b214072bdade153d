import { formatTo } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import { Plot } from "./plot.ts";

// With more columns of numbers than this, a tile has only its colour.
const MOST_WRITTEN = 10;
const LETTERS_ACROSS = 26;
const MOST_SIDE_LETTERS = 15;

// Where on the scale black text begins to read better than white.
const DARK_TEXT_FROM = 0.435;

/** A mean for a pair of values of two rules. */
export interface Tile {
  readonly x: string | number;
  readonly y: string | number;
  readonly value: number;
  readonly title: string;
}

/**
 * A table of tiles, in a scale that gets steadily lighter and so reads without colour too. Names
 * stand in the order given, and numbers rise to the right and upwards.
 */
export function heatMap(
  tiles: readonly Tile[],
  { across, down, isShare, names }: {
    across: string;
    down: string;
    isShare: boolean;
    /** The order of both sides, where missing tiles would hide it. */
    names?: string[];
  },
): Markup {
  const inOrder = (side: "x" | "y", order: number): Tile["x"][] =>
    names ?? [...new Set(tiles.map((tile) => tile[side]))]
      .sort((a, b) => typeof a === "number" ? order * (a - Number(b)) : 0);
  const xs = inOrder("x", 1);
  const ys = inOrder("y", -1);
  const values = tiles.map(({ value }) => value);
  const least = Math.min(...values);
  const most = Math.max(...values);
  const range = most - least;
  const isNearEnd = values.some((value) => value % 1 !== 0 && Math.abs(value - 0.5) >= 0.495);
  const unit = (range || Math.abs(most) || 1) / 10;
  const format = formatTo(isShare ? Math.min(unit, isNearEnd ? 0.001 : 0.01) : unit, { isShare });
  const colour = Plot.scale({ color: { scheme: "viridis", domain: [0, 1] } }).apply;
  const isDense = typeof xs[0] === "number" && xs.length > MOST_WRITTEN;
  const side = Math.min(MOST_SIDE_LETTERS, Math.max(...ys.map((y) => String(y).length)));
  const rows = Map.groupBy(tiles, ({ y }) => y);
  const cell = (tile?: Tile): Markup => {
    if (tile === undefined) return markup`<td></td>`;
    const level = (tile.value - least) / (range || 1);
    const ink = level > DARK_TEXT_FROM ? "000" : "fff";
    return markup`<td title="${tile.title}" style="background:${colour(level)};color:#${ink}">${
      !isDense && format(tile.value)
    }</td>`;
  };
  const body = ys.map((y) =>
    markup`<tr><th scope="row">${wrapping(y)}</th>
      ${xs.map((x) => cell(rows.get(y)!.find((tile) => tile.x === x)))}</tr>`
  );
  const ramp = Array.from({ length: 9 }, (_, i) => colour(i / 8));
  return markup`<p class="legend">${format(least)}
    <i style="background:linear-gradient(90deg,${ramp.join()})"></i> ${format(most)}</p>
    <p class="note">${down}</p>
    <div class="scroller" role="group" aria-label="${down} by ${across}" tabindex="0">
    <table class="heat${
    isDense && " dense"
  }" style="--rows:${ys.length};--side:${side}ch">${body}<tr><td></td>${
    labels(xs, isDense)
  }</tr></table>
    </div><p class="axis">${across}</p>`;
}

/** The columns' labels. Where the columns are narrow, a label starts at its own and spans more. */
function labels(xs: readonly Tile["x"][], isDense: boolean): Markup[] {
  const letters = 1 + Math.max(...xs.map((x) => String(x).length));
  const span = isDense ? Math.ceil(xs.length * letters / LETTERS_ACROSS) : 1;
  return xs.filter((_, i) => i % span === 0 && i + span <= xs.length)
    .map((x) => markup`<th scope="col" colspan="${span}">${wrapping(x)}</th>`);
}
