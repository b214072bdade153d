import { grouped } from "../engine/text.ts";
import { type Content, type Markup, markup } from "./markup.ts";

/** A numbered piece. Its number tells it apart where its colour does not. */
export function token(label: Content, { seat, key }: { seat: number; key?: string }): Markup {
  const glides = key !== undefined && markup` data-key="${key}"`;
  return markup`<b class="token c${seat % 8}"${glides}>${label}</b>`;
}

/** A bar that fills as a value nears its limit. */
export function meter(value: number, limit: number): Markup {
  return markup`<span class="meter"><i style="width:${percent(value / (limit || 1))}"></i></span>`;
}

/** A share of 1 as a CSS length. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

/** A chart of some counts over the whole run, whose part `cursor` marks the tick. */
export function timeChart(
  series: readonly { label: string; values: readonly number[] }[],
  { title, unit }: { title: string; unit: string },
): { card: Markup; cursor(tick: number): Markup } {
  const lastTick = series[0].values.length - 1, span = Math.max(1, lastTick);
  const peak = Math.max(1, ...series.map(({ values }) => values.reduce((a, b) => Math.max(a, b))));
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(peak / 4)));
  const top = Math.ceil(peak / step) * step, stride = Math.ceil(span / 1000);
  const lines = series.map(({ values }, seat) => {
    const points = values.flatMap((value, tick) =>
      tick % stride === 0 || tick === lastTick ? `${tick},${top - value}` : []
    );
    return markup`<polyline class="c${seat} d${seat % 4}" points="${points.join(" ")}"/>`;
  });
  const keys = series.map(({ label }, seat) =>
    markup`<li><svg width="26" height="8"><path class="c${seat} d${seat % 4}" d="M0 4h26"/></svg>
      ${label}</li>`
  );
  return {
    card: markup`<section class="card"><header><h2>${title}</h2>
      <ul class="legend strokes">${keys}</ul></header>
      <div class="chart strokes" role="img" aria-label="${title}, ${unit} by ${unit}">
        <div class="y">${[top, top / 2, 0].map((at) => markup`<span>${grouped(at)}</span>`)}</div>
        <div class="layers area">
          <svg viewBox="0 0 ${span} ${top}" preserveAspectRatio="none">${lines}</svg>
          <div data-part="cursor"></div></div>
        <div class="x"><span>0</span><span>${unit}</span><span>${grouped(lastTick)}</span></div>
      </div></section>`,
    cursor: (tick) =>
      markup`<div class="cursor" style="left:${percent(tick / span)}">${
        series.map(({ values }, seat) =>
          markup`<i class="c${seat}" style="bottom:${percent(values[tick] / top)}"></i>`
        )
      }</div>`,
  };
}
