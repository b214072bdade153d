// Charts with a row for each name. They are HTML, so that a name of any length wraps and is whole.
import { formatTo, type Quantity } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import type { Interval } from "../../statistics/interval.ts";
import { formatFor } from "../../statistics/words.ts";
import type { Side } from "../../drawing/charts/scales.ts";

/** The symbols of the series, as text. */
export const GLYPHS = "●■▲◆✚★";

/** An estimate at one value of a rule. */
export interface ChartPoint extends Interval {
  readonly at: string | number;
  /** The position among the chart's series. */
  readonly series: number;
  /** All of it in words, for whoever points at it. */
  readonly title: string;
}

/** Each point as a symbol on the line of its interval, and as a number. */
export function estimateRows(
  points: readonly ChartPoint[],
  { scale: { ticks, format }, ...quantity }: Quantity & { scale: Side },
): Markup {
  const least = ticks[0];
  const most = ticks.at(-1)!;
  const write = formatFor(points, quantity);
  const share = (length: number): string => `${(100 * length / (most - least)).toFixed(1)}%`;
  const zero = quantity.isDifference && markup`<s style="left:${share(-least)}"></s>`;
  const rows = [...Map.groupBy(points, ({ at }) => at)].map(([name, own]) => {
    const lines = own.map(({ value, low = value, high = value, series, title }) =>
      markup`<span class="track c${series}" title="${title}">${zero}
        <i style="left:${share(low - least)};width:${share(high - low)}"></i>
        <em style="left:${share(value - least)}" data-glyph="${GLYPHS[series]}"></em></span>
        <b>${write(value)}</b>`
    );
    return row(name, lines);
  });
  return markup`<div class="rows" style="--steps:${ticks.length - 1}">${rows}
    <p class="ends"><span>${format(least)}</span><span>${format(most)}</span></p></div>`;
}

/** A bar for each name's share. */
export function shareRows(bars: readonly { name: string; share: number; title: string }[]): Markup {
  const most = Math.max(...bars.map(({ share }) => share));
  const write = formatTo(0.001, { isShare: true });
  const rows = bars.map(({ name, share, title }) =>
    row(name, [
      markup`<span class="bar" title="${title}" style="width:${(100 * share / most).toFixed(1)}%">
        </span><b>${write(share)}</b>`,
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
