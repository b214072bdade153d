import { HEAT_RAMP } from "../../drawing/charts/colours.ts";
import { type ChartData, placesIn, type Point, pointsIn } from "../../drawing/charts/data.ts";
import { heatRows, heatScale } from "../../drawing/charts/layout.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";

// With more columns of numbers than this, a tile has only its colour.
const MOST_WRITTEN = 10;
const LETTERS_ACROSS = 26;
const MOST_SIDE_LETTERS = 15;

// The letters that fit across half a printed page. A wider map gets the whole width, and if that is
// too little, its columns' labels are turned on their side.
const PRINTED_LETTERS = 44;

/** A table of tiles. Names stand in the order given, and numbers rise to the right and upwards. */
export function heatMap(chart: ChartData): Markup {
  const { along, splitBy } = chart;
  const xs = placesIn(chart);
  const rows = heatRows(chart);
  const { least, most, format, coloursOf } = heatScale(chart);
  const isDense = typeof xs[0] === "number" && xs.length > MOST_WRITTEN;
  const side = Math.min(MOST_SIDE_LETTERS, longest(rows.map(({ name }) => name!)));
  const tile = 1 + longest(pointsIn(chart).map(({ value }) => format(value)));
  const letters = isDense ? 0 : side + xs.length * Math.max(tile, longest(xs));
  const classes = [
    "heat",
    isDense && " dense",
    letters > PRINTED_LETTERS && " wide",
    letters > 2 * PRINTED_LETTERS && " turned",
  ];
  const cell = (point?: Point): Markup => {
    if (point === undefined) return markup`<td></td>`;
    const { fill, ink } = coloursOf(point.value);
    return markup`<td title="${point.hint}" style="background:${fill};color:${ink}">${
      !isDense && format(point.value)
    }</td>`;
  };
  const body = rows.map(({ name, points }) =>
    markup`<tr><th scope="row">${wrapping(name!)}</th>
      ${xs.map((x) => cell(points.find(({ at }) => at === x)))}</tr>`
  );
  const sizes = `--rows:${rows.length};--side:${side}ch;--letters:${side + xs.length * tile}`;
  return markup`<p class="legend">${format(least)}
    <i style="background:linear-gradient(90deg,${HEAT_RAMP.join()})"></i> ${format(most)}</p>
    <p class="note">${splitBy}</p>
    <div class="scroller" role="group" aria-label="${splitBy} by ${along}" tabindex="0">
    <table class="${classes}" style="${sizes}">${body}
    <tr><td></td>${labels(xs, isDense)}</tr></table></div><p class="axis">${along}</p>`;
}

/** The columns' labels. Where the columns are narrow, a label starts at its own and spans more. */
function labels(xs: readonly Point["at"][], isDense: boolean): Markup[] {
  const span = isDense ? Math.ceil(xs.length * (1 + longest(xs)) / LETTERS_ACROSS) : 1;
  const width = !isDense && markup` style="width:${Math.floor(100 / xs.length)}%"`;
  return xs.filter((_, i) => i % span === 0 && i + span <= xs.length)
    .map((x) => markup`<th scope="col" colspan="${span}"${width}><span>${wrapping(x)}</span></th>`);
}

function longest(labels: readonly (string | number)[]): number {
  return Math.max(...labels.map((label) => String(label).length));
}
