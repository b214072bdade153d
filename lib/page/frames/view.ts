import { type Markup, markup } from "../../drawing/markup.ts";
import { type Series, timeChart } from "../../drawing/time_chart.ts";
import type { Drawing } from "../../drawing/view.ts";
import { largestOf, steady } from "../../drawing/widgets.ts";
import { shownMeasure } from "../words.ts";
import type { FramesSetting, FramesTick, PackedFrame } from "./data.ts";
import { drawLegend, drawWorld } from "./draw.ts";
import { STYLE } from "./style.ts";

/** A game's frame if it has one, and its measures: a curve for each number that changes. */
export function view(setting: FramesSetting, frames: readonly FramesTick[]): Drawing {
  const { measures, curves, space } = setting;
  const charts = measures.map((title, i) => {
    const values = frames.map((frame) => frame.measures[i]);
    if (!(curves?.includes(title) ?? isChangingNumber(values))) return undefined;
    return timeChart([values as Series], { title, unit: "tick", part: `cursor-${i}` });
  });
  const longest = (i: number): string => {
    const values = new Set(frames.map((frame) => frame.measures[i]));
    return charts[i] ? "" : largestOf([...values].map(shownMeasure), ({ length }) => length);
  };
  const list = (hasChart: boolean): (Markup | false)[] =>
    measures.map((name, i) =>
      hasChart === (charts[i] !== undefined) &&
      markup`<div><dt>${name}</dt><dd>${steady(`measure-${i}`, longest(i))}</dd>
        ${charts[i] && markup`<dd>${charts[i].chart}</dd>`}</div>`
    );
  const card = markup`${
    measures.length > 0 && markup`<section class="card"><header><h2>Measures</h2></header>
    <dl class="curves">${list(true)}</dl><dl class="facts">${list(false)}</dl></section>`
  }`;
  const picture = markup`<section class="card"><header><h2>The world</h2>
    <ul class="legend" data-part="legend"></ul></header>
    <div class="scroller picture world" tabindex="0" role="group" aria-label="The world"
      data-part="world"></div></section>`;
  // With no picture, curves take its place.
  const alone = charts.some(Boolean) ? { stage: card } : { aside: card };
  const layout = space ? { stage: picture, aside: card } : alone;
  return {
    style: STYLE,
    ...layout,
    charts: Object.assign({}, ...charts.map((chart) => chart?.charts)),
    draw(tick) {
      const parts: Record<string, Markup> = {};
      frames[tick].measures.forEach((value, i) => {
        parts[`measure-${i}`] = markup`${shownMeasure(value)}`;
        if (charts[i]) parts[`cursor-${i}`] = charts[i].cursor(tick);
      });
      if (space === undefined) return parts;
      const fields = Object.entries(frames[tick].world!)
        .map(([key, json]) => [key, JSON.parse(json)]);
      const world: PackedFrame = Object.fromEntries(fields);
      return { ...parts, legend: drawLegend(world, space), world: drawWorld(world, space) };
    },
  };
}

function isChangingNumber(values: FramesTick["measures"]): boolean {
  const first = values.find((value) => value !== null);
  return typeof first === "number" && values.some((value) => value !== null && value !== first);
}
