import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import { roundSide, scaleFor } from "../../drawing/charts/scales.ts";
import { draw, Plot } from "./plot.ts";

/** The share of a group's runs whose value is between two edges. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly share: number;
  readonly title: string;
}

/** A histogram for each named group, one under the other and on the same scales. */
export function histograms(
  groups: ReadonlyMap<string, readonly Bin[]>,
  { measure, isWhole }: { measure: string; isWhole: boolean },
): Markup {
  const all = [...groups.values()].flat();
  const isSplit = groups.size > 1;
  const least = Math.min(...all.map(({ from }) => from));
  const most = Math.max(...all.map(({ to }) => to));
  const x = { ...roundSide([least, most], isWhole), label: measure };
  const shares = [{ value: 0 }, ...all.map(({ share }) => ({ value: share }))];
  const { ticks, format } = scaleFor(shares, { isShare: true });
  const y = { ticks: isSplit ? [0, ticks.at(-1)!] : ticks, format };
  const bars = {
    x1: "from",
    x2: "to",
    y: "share",
    fill: "var(--c0)",
    insetLeft: 1,
    title: "title",
  };
  const charts = [...groups].map(([name, bins]) => [
    isSplit && markup`<p class="note">${wrapping(name)}</p>`,
    draw([Plot.rectY(bins, bars)], { x, y, heightPx: isSplit ? 90 : undefined }),
  ]);
  return markup`${charts}<p class="axis">${measure}</p>`;
}
