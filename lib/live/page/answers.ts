// Draws a batch's figures: each measure's mean and interval, with a histogram or a sweep's chart.
import { figure } from "../../engine/figures.ts";
import { flagOf, formatRule } from "../../engine/names.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { type ChartData, saveButtons } from "../../drawing/charts/data.ts";
import { isDrawable } from "../../drawing/charts/scales.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import type { Axis } from "../../experiments/experiment.ts";
import type { Summary, SummaryRow } from "../../experiments/summary.ts";
import { commandLine } from "../../page/words.ts";
import {
  type Distribution,
  edgeOf,
  type MeasuredRun,
  type TextCounts,
} from "../../report/sweep/distribution.ts";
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
import { drawHistogram, drawSweep } from "./charts.ts";
import type { Results } from "./results.ts";

const MOST_TEXTS = 8;

/** A batch as far as it has got, and the settings that it was asked under. */
interface Answered {
  readonly results: Results;
  readonly summary: Summary;
  readonly settings: Settings;
  /** Whether no more runs will come, and whether that is because all have been played. */
  readonly isLast: boolean;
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
  const drawn = (data: ChartData): Markup =>
    markup`${data.kind === "histograms" ? drawHistogram(data) : drawSweep(data)}${
      context.isLast && saveButtons(data.title, { data })
    }`;
  if (axis === undefined) {
    const [row] = rows;
    const some = row.runs < results.runs && markup` <small>in ${counted(row.runs, "run")}</small>`;
    const histogram = distribution &&
      drawn(histogramOf(distribution, { row, isWhole: measures[name] !== "real" }));
    return markup`<p><b>${tell(row)}</b>${some}</p>${histogram}${extremes}`;
  }
  const lines = rows.map((row) =>
    markup`<tr><td>${shown(formatRule(axis.values[row.combination]))}</td><td>${tell(row)}</td>
      <td>${grouped(row.runs)}</td></tr>`
  );
  return markup`${canDraw && drawn(sweepOf(rows, { axis, isShare }))}${extremes}
    <details><summary>The figures</summary><table><tr><th>${flagOf(axis.rule)}</th><th>mean</th>
      <th>runs</th></tr>${lines}</table></details>`;
}

function intervalOf({ mean, ciLow, ciHigh }: SummaryRow): Interval {
  return { value: mean, low: ciLow, high: ciHigh };
}

function histogramOf(
  distribution: Distribution,
  { row: { measure, runs }, isWhole }: { row: SummaryRow; isWhole: boolean },
): ChartData {
  const points = Array.from(distribution.counts[0], (count, bin) => ({
    at: edgeOf(distribution, bin),
    to: edgeOf(distribution, bin + 1) - Number(isWhole),
    value: count / runs,
    runs: count,
  }));
  return {
    kind: "histograms",
    title: `Histogram of ${measure}`,
    note: `Over ${counted(runs, "run")}.`,
    along: measure,
    quantity: "share of runs",
    column: "share",
    isShare: true,
    isWhole,
    series: [{ points }],
  };
}

function sweepOf(
  rows: readonly SummaryRow[],
  { axis: { rule, values }, isShare }: { axis: Axis; isShare: boolean },
): ChartData {
  const [{ measure }] = rows;
  const isNumeric = values.every((value) => typeof value === "number");
  const points = rows.map((row) => ({
    at: isNumeric ? values[row.combination] : formatRule(values[row.combination]),
    ...intervalOf(row),
    runs: row.runs,
  }));
  if (isNumeric) points.sort((a, b) => Number(a.at) - Number(b.at));
  const counts = rows.map(({ runs }) => runs);
  const runs = [...new Set([Math.min(...counts), Math.max(...counts)])].map(grouped).join(" to ");
  return {
    kind: "estimates",
    title: `Mean ${measure} by ${flagOf(rule)}`,
    note: `Means with 95% confidence intervals. Runs for each value: ${runs}.`,
    along: flagOf(rule),
    quantity: `mean ${measure}`,
    column: "mean",
    isShare,
    series: [{ points }],
  };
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
