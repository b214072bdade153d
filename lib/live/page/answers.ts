// Draws a batch's figures: each measure's mean and interval, with a histogram or a sweep's chart.
import { figure } from "../../engine/figures.ts";
import { flagOf, formatRule } from "../../engine/names.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { percent } from "../../drawing/widgets.ts";
import type { Axis } from "../../experiments/experiment.ts";
import type { Summary, SummaryRow } from "../../experiments/summary.ts";
import { commandLine } from "../../page/words.ts";
import { isDrawable, scaleFor } from "../../drawing/charts/scales.ts";
import type { Distribution, MeasuredRun, TextCounts } from "../../report/sweep/distribution.ts";
import type { Interval } from "../../statistics/interval.ts";
import {
  describeEstimate,
  FEW_RUNS,
  FEW_RUNS_NOTE,
  formatFor,
  sameInAll,
} from "../../statistics/words.ts";
import { formatSettings, settingOf, type Settings, without } from "../settings.ts";
import type { Plan } from "../worker/many_seeds.ts";
import type { Results } from "./results.ts";

const MOST_TEXTS = 8;

/** A batch as far as it has got, and the settings that it was asked under. */
interface Answered {
  readonly results: Results;
  readonly summary: Summary;
  readonly settings: Settings;
  readonly isWhole: boolean;
}

/** A card for each measure, and the command that gives the same figures. */
export function drawAnswers(plan: Plan, answered: Answered): Markup {
  const { experiment: { measures, runs, vary: [axis] }, meanings, command } = plan;
  const { results, isWhole } = answered;
  const cards = Object.keys(measures).map((name) => {
    const texts = results.texts.get(name);
    const content = texts ? drawTexts(texts, axis) : drawMeasure(name, { plan, ...answered });
    return markup`<section data-measure="${name}">
      <h3>${name} <small>${meanings[name]}</small></h3>${content}</section>`;
  });
  return markup`<div class="answers">${cards}</div>
    <p class="note">Each figure is a mean, with its 95% confidence interval. ${
    runs <= FEW_RUNS && FEW_RUNS_NOTE
  }</p>${
    isWhole && markup`<div class="pills"><p>${commandLine(command)}</p>
      <button name="summary">Download summary.csv</button></div>`
  }`;
}

function drawMeasure(name: string, context: Answered & { plan: Plan }): Markup {
  const { plan: { experiment: { measures, vary: [axis] } }, summary, results, settings } = context;
  const rows = summary.rows.filter(({ measure }) => measure === name);
  if (rows.length === 0) return markup`<p class="note">No run has a value.</p>`;
  const isShare = measures[name] === "binary";
  const format = formatFor(rows.map(intervalOf), { isShare });
  const tell = (row: SummaryRow): string => {
    const same = row.ciLow === undefined && row.min === row.max && sameInAll(row.runs);
    return describeEstimate(intervalOf(row), format) + (same ? `, ${same}` : "");
  };
  const canDraw = isDrawable(rows.flatMap(({ min, max }) => [min, max]));
  const distribution = canDraw ? results.distributionOf(name) : undefined;
  const watch = (word: string, { combination, seed, value }: MeasuredRun): Markup => {
    const swept = axis && formatRule(axis.values[combination]);
    const run = {
      ...without(settings, ["tick", "schedule"]),
      ...axis && { [settingOf(axis.rule)]: swept },
      seed: `${seed}`,
    };
    return markup`<button data-run="${formatSettings(run)}">${word}, ${figure(value)}: watch
      seed ${seed}${axis && `, ${flagOf(axis.rule)} ${shown(swept)}`}</button>`;
  };
  const { lowest: [lowest] = [], highest: [highest] = [] } = distribution ?? {};
  const extremes = lowest && lowest.value !== highest.value &&
    markup`<div class="pills">${watch("Lowest", lowest)}${watch("Highest", highest)}</div>`;
  if (axis === undefined) {
    const [row] = rows;
    const some = row.runs < results.runs && markup` <small>in ${counted(row.runs, "run")}</small>`;
    const histogram = distribution && drawHistogram(distribution, { name, kind: measures[name] });
    return markup`<p><b>${tell(row)}</b>${some}</p>${histogram}${extremes}`;
  }
  const lines = rows.map((row) =>
    markup`<tr><td>${shown(formatRule(axis.values[row.combination]))}</td><td>${tell(row)}</td>
      <td>${grouped(row.runs)}</td></tr>`
  );
  return markup`${canDraw && drawSweep(rows, { name, axis, isShare })}${extremes}
    <details><summary>The figures</summary><table><tr><th>${flagOf(axis.rule)}</th><th>mean</th>
      <th>runs</th></tr>${lines}</table></details>`;
}

function intervalOf({ mean, ciLow, ciHigh }: SummaryRow): Interval {
  return { value: mean, low: ciLow, high: ciHigh };
}

function drawHistogram(
  { origin, width, counts: [counts] }: Distribution,
  { name, kind }: { name: string; kind: string },
): Markup {
  const most = Math.max(...counts);
  // A bin of whole numbers ends with the last that it holds.
  const startOf = (bin: number): string => figure(origin + bin * width);
  const endOf = (bin: number): string =>
    figure(origin + (bin + 1) * width - Number(kind !== "real"));
  const bars = Array.from(counts, (count, bin) => {
    const range = [...new Set([startOf(bin), endOf(bin)])].join(" to ");
    return markup`<i style="height:${percent(count / most)}"
      title="${range}: ${counted(count, "run")}"></i>`;
  });
  return chart(markup`<div class="area bars">${bars}</div>`, {
    label: `Histogram of ${name}`,
    y: [grouped(most), "runs", "0"],
    x: [startOf(0), name, endOf(counts.length - 1)],
  });
}

/** The means over a rule's values, each with a bar for its interval. Only numbers are joined. */
function drawSweep(
  rows: readonly SummaryRow[],
  { name, axis: { rule, values }, isShare }: { name: string; axis: Axis; isShare: boolean },
): Markup {
  const { ticks, format } = scaleFor(rows.map(intervalOf), { isShare, steps: 4 });
  const [bottom, top] = [ticks[0], ticks.at(-1)!];
  const isNumeric = values.length > 1 && values.every((value) => typeof value === "number");
  const least = isNumeric ? Math.min(...values) : 0;
  const most = isNumeric ? Math.max(...values) : 0;
  const xOf = ({ combination }: SummaryRow): number =>
    isNumeric
      ? (values[combination] - least) / (most - least)
      : (combination + 0.5) / values.length;
  const at = (row: SummaryRow, value = row.mean): string =>
    `${xOf(row).toFixed(4)} ${((top - value) / (top - bottom)).toFixed(4)}`;
  const sorted = rows.toSorted((a, b) => xOf(a) - xOf(b));
  const area = markup`<div class="layers area c0"><svg viewBox="0 0 1 1" preserveAspectRatio="none">
    <path class="interval" d="${
    rows.map((row) => `M${at(row, row.ciLow)}L${at(row, row.ciHigh)}`)
  }"/>
    ${isNumeric && markup`<path d="M${sorted.map((row) => at(row)).join("L")}"/>`}
    <path class="dots" d="${rows.map((row) => `M${at(row)}h0`)}"/></svg></div>`;
  const names = values.map((value) =>
    markup`<span class="name">${shown(formatRule(value))}</span>`
  );
  return chart(area, {
    label: `Mean ${name} by ${flagOf(rule)}`,
    y: [format(top), format(bottom)],
    x: isNumeric ? [figure(least), flagOf(rule), figure(most)] : names,
  });
}

function chart(
  area: Markup,
  { label, x, y }: { label: string; x: Content[]; y: Content[] },
): Markup {
  const spans = (marks: Content[]): Markup[] => marks.map((mark) => markup`<span>${mark}</span>`);
  return markup`<div class="chart strokes" role="img" aria-label="${label}">
    <div class="y">${spans(y)}</div>${area}<div class="x">${spans(x)}</div></div>`;
}

function drawTexts({ counts, total }: TextCounts, axis: Axis | undefined): Markup {
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_TEXTS);
  const rest = commonest.reduce((left, [, count]) => left - count, total);
  const lines = [...commonest, ...rest > 0 ? [["others", rest] as const] : []].map((
    [text, count],
  ) =>
    markup`<tr><td>${shown(text)}</td><td>${figure(count / total, { isShare: true })}</td></tr>`
  );
  return markup`<table>${lines}</table>
    ${axis && markup`<p class="note">Over all the values of ${flagOf(axis.rule)}.</p>`}`;
}
