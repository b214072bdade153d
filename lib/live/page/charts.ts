// The small charts of many seeds. They are plain markup, which is quick to draw again as runs come.
import { figure } from "../../engine/figures.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { type ChartData, placesIn, type Point, pointsIn } from "../../drawing/charts/data.ts";
import { scaleFor } from "../../drawing/charts/scales.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { percent } from "../../drawing/widgets.ts";

/** One histogram, with a bar for each bin. */
export function drawHistogram(chart: ChartData): Markup {
  const bins = pointsIn(chart);
  const most = Math.max(...bins.map(({ runs }) => runs!));
  const bars = bins.map(({ at, to, runs }) => {
    const range = [...new Set([figure(Number(at)), figure(to!)])].join(" to ");
    return markup`<i style="height:${percent(runs! / most)}"
      title="${range}: ${counted(runs!, "run")}"></i>`;
  });
  return withAxes(markup`<div class="area bars">${bars}</div>`, {
    title: chart.title,
    y: [grouped(most), "runs", "0"],
    x: [figure(Number(bins[0].at)), chart.along, figure(bins.at(-1)!.to!)],
  });
}

/** The means over a rule's values, each with a bar for its interval. Only numbers are joined. */
export function drawSweep(chart: ChartData): Markup {
  const points = pointsIn(chart);
  const places = placesIn(chart);
  const { ticks, format } = scaleFor(points, { isShare: chart.isShare, steps: 4 });
  const [bottom, top] = [ticks[0], ticks.at(-1)!];
  const isNumeric = places.length > 1 && places.every((place) => typeof place === "number");
  const [least, most] = [Number(places[0]), Number(places.at(-1))];
  const xOf = ({ at }: Point): number =>
    isNumeric ? (Number(at) - least) / (most - least) : (places.indexOf(at) + 0.5) / places.length;
  const spot = (point: Point, value = point.value): string =>
    `${xOf(point).toFixed(4)} ${((top - value) / (top - bottom)).toFixed(4)}`;
  const intervals = points.map((point) => `M${spot(point, point.low)}L${spot(point, point.high)}`);
  const area = markup`<div class="layers area c0"><svg viewBox="0 0 1 1" preserveAspectRatio="none">
    <path class="interval" d="${intervals}"/>
    ${isNumeric && markup`<path d="M${points.map((point) => spot(point)).join("L")}"/>`}
    <path class="dots" d="${points.map((point) => `M${spot(point)}h0`)}"/></svg></div>`;
  const names = places.map((place) => markup`<span class="name">${shown(place)}</span>`);
  return withAxes(area, {
    title: chart.title,
    y: [format(top), format(bottom)],
    x: isNumeric ? [figure(least), chart.along, figure(most)] : names,
  });
}

/** The game and the flags of a command, which tell what a saved chart is from. */
export function sourceOf(command: readonly string[]): string {
  const [, , game, ...flags] = command.join(" ").split(" ");
  return `${game}, ${flags.join(" ")}`;
}

function withAxes(
  area: Markup,
  { title, x, y }: { title: string; x: Content[]; y: Content[] },
): Markup {
  const spans = (marks: Content[]): Markup[] => marks.map((mark) => markup`<span>${mark}</span>`);
  return markup`<div class="chart strokes" role="img" aria-label="${title}">
    <div class="y">${spans(y)}</div>${area}<div class="x">${spans(x)}</div></div>`;
}
