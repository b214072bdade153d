import { grouped } from "../engine/text.ts";
import { figure } from "../engine/figures.ts";
import { type ChartData, saveButtons } from "./charts/data.ts";
import { isDrawable } from "./charts/scales.ts";
import { type Content, type Markup, markup } from "./markup.ts";
import { percent } from "./widgets.ts";

const MOST_POINTS = 1_000;

/** A value at each tick. `null` leaves a gap. */
export type Series = readonly (number | null)[];

/** What a chart over time is of. */
interface TimeChartOptions {
  readonly title: string;
  /** What a tick is called. */
  readonly unit: string;
  /** The part that marks a tick on the curves. The chart is saved under this name too. */
  readonly part: string;
  /** What the values are, if the title does not say. */
  readonly quantity?: string;
  /** What tells several curves apart, and each one's name. */
  readonly split?: { readonly by: string; readonly names: readonly string[] };
}

/** Curves over the whole run, what marks a tick on them, and their numbers for `Drawing.charts`. */
export function timeChart(
  series: readonly Series[],
  options: TimeChartOptions,
): { chart: Markup; cursor(tick: number): Markup; charts: Record<string, () => ChartData> } {
  const { title, unit, part } = options;
  const charts = { [part]: () => dataOf(series, options) };
  const buttons = saveButtons(title, { name: part });
  if (!series.every((values) => isDrawable(values.filter((value) => value !== null)))) {
    const note = markup`<p class="note">The values are too large or too small to draw.</p>`;
    const chart = markup`${note}<div data-part="${part}"></div>${buttons}`;
    return { chart, charts, cursor: () => markup`` };
  }
  const lastTick = series[0].length - 1;
  const span = Math.max(1, lastTick);
  const [bottom, top] = scaleOf(series.flat());
  const stride = Math.ceil(span / MOST_POINTS);
  const share = (value: number): number => (value - bottom) / (top - bottom);
  const curves = series.map((values, i) => {
    const steps = values.map((value, tick) => {
      const starts = (values[tick - 1] ?? null) === null;
      const ends = (values[tick + 1] ?? null) === null;
      if (value === null || tick % stride !== 0 && !starts && !ends) return "";
      return `${starts ? "M" : "L"}${tick} ${(1 - share(value)).toFixed(3)}${starts ? "h0" : ""}`;
    });
    return markup`<path class="c${i} d${i}" d="${steps.join("")}"/>`;
  });
  const scale = [top, (top + bottom) / 2, bottom].map((at) => markup`<span>${figure(at)}</span>`);
  return {
    chart: markup`<div class="chart strokes" role="img" aria-label="${title}, ${unit} by ${unit}">
      <div class="y">${scale}</div><div class="layers area">
        <svg viewBox="0 0 ${span} 1" preserveAspectRatio="none">${curves}</svg>
        <div data-part="${part}"></div></div>
      <div class="x"><span>0</span><span>${unit}</span><span>${
      grouped(lastTick)
    }</span></div></div>${buttons}`,
    charts,
    cursor: (tick) =>
      markup`<div class="cursor" style="left:${percent(tick / span)}">${
        series.map(({ [tick]: value }, i) =>
          value !== null && markup`<i class="c${i}" style="bottom:${percent(share(value))}"></i>`
        )
      }</div>`,
  };
}

/** A chart in a card, with a key to each curve. */
export function chartCard(
  chart: Markup,
  { title, keys }: { title: string; keys: readonly Content[] },
): Markup {
  const legend = keys.map((key, i) =>
    markup`<li>${key}<svg width="30" height="8"><path class="c${i} d${i}" d="M1 4h28"/></svg></li>`
  );
  return markup`<section class="card"><header><h2>${title}</h2>
    <ul class="legend strokes">${legend}</ul></header>${chart}</section>`;
}

function dataOf(
  series: readonly Series[],
  { title, unit, quantity = title, split }: TimeChartOptions,
): ChartData {
  return {
    kind: "estimates",
    title: `${title} by ${unit}`,
    note: "The values of one run.",
    along: unit,
    splitBy: split?.by,
    quantity,
    column: quantity,
    series: series.map((values, i) => ({
      name: split?.names[i],
      colour: i,
      points: values.flatMap((value, at) =>
        value === null ? [] : { at, value, isAfterGap: values[at - 1] === null }
      ),
    })),
  };
}

// Round ends that take in 0 and every value. The middle is whole for counts, and 0 between signs.
function scaleOf(values: Series): [bottom: number, top: number] {
  let least = 0;
  let most = 0;
  for (const value of values) {
    [least, most] = [Math.min(least, value ?? 0), Math.max(most, value ?? 0)];
  }
  if (least < 0 && most > 0) least = -(most = Math.max(most, -least));
  const power = Math.floor(Math.log10((most - least || 1) / 4));
  const isWhole = values.every((value) => value === null || Number.isInteger(value));
  const step = 2 * 10 ** (isWhole && most - least > 1 ? Math.max(0, power) : power);
  return [Math.floor(least / step) * step, Math.ceil((most || Number(least === 0)) / step) * step];
}
