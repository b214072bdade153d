// Charts with a row for each name. They are HTML, so that a name of any length wraps and is whole.
import { formatTo } from "../../engine/figures.ts";
import { type ChartData, pointsIn } from "../../drawing/charts/data.ts";
import { marksByName, valueSide } from "../../drawing/charts/layout.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import { formatFor } from "../../statistics/words.ts";

/** The symbols of the series, as text. */
export const GLYPHS = "●■▲◆✚★";

/** Each point as a symbol on the line of its interval, and as a number. */
export function estimateRows(chart: ChartData): Markup {
  const { ticks, format } = valueSide(chart);
  const least = ticks[0];
  const most = ticks.at(-1)!;
  const write = formatFor(pointsIn(chart), chart);
  const share = (length: number): string => `${(100 * length / (most - least)).toFixed(1)}%`;
  const zero = chart.isDifference && markup`<s style="left:${share(-least)}"></s>`;
  const rows = [...marksByName(chart)].map(([name, own]) => {
    const lines = own.map(({ value, low = value, high = value, colour, symbol, hint }) =>
      markup`<span class="track c${colour}" title="${hint}">${zero}
        <i style="left:${share(low - least)};width:${share(high - low)}"></i>
        <em style="left:${share(value - least)}" data-glyph="${GLYPHS[symbol]}"></em></span>
        <b>${write(value)}</b>`
    );
    return row(name, lines);
  });
  return markup`<div class="rows" style="--steps:${ticks.length - 1}">${rows}
    <p class="ends"><span>${format(least)}</span><span>${format(most)}</span></p></div>`;
}

/** A bar for each name's share. */
export function shareRows(chart: ChartData): Markup {
  const bars = pointsIn(chart);
  const most = Math.max(...bars.map(({ value }) => value));
  const write = formatTo(0.001, { isShare: true });
  const rows = bars.map(({ at, value, hint }) =>
    row(at, [
      markup`<span class="bar" title="${hint}" style="width:${(100 * value / most).toFixed(1)}%">
        </span><b>${write(value)}</b>`,
    ])
  );
  return markup`<div class="rows">${rows}</div>`;
}

function row(name: string | number, lines: readonly Markup[]): Markup {
  return markup`<div><span class="name" style="grid-row:span ${lines.length}">${
    wrapping(name)
  }</span>
    ${lines}</div>`;
}
