import { countCombinations, countRuns, type Experiment } from "../../experiments/experiment.ts";
import { counted, shown } from "../../engine/text.ts";
import { figure, type Quantity } from "../../engine/figures.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import type { Interval } from "../../statistics/interval.ts";
import { describeEnds, formatFor, sameInAll } from "../../statistics/words.ts";
import { chartCard } from "../charts/card.ts";
import { meanOf, tellLargestChange, tellVerdict } from "./changes.ts";
import type { MeasureRange, NumericResult, TextResult } from "./results.ts";
import { ruleCards } from "./rule_cards.ts";
import { distributionCard, extremesCard } from "./run_cards.ts";
import { numbersTable } from "./table.ts";
import { timeCards } from "./time_cards.ts";

const MOST_NAMED = 24;

/** What a measure's part of the page says, and what it draws. */
export interface Section {
  readonly name: string;
  readonly sentences: Content;
  readonly body?: Content;
}

/** A numeric measure: against the varied rules, against the baseline, and run by run. */
export function numericSection(result: NumericResult, experiment: Experiment): Section {
  const { name, min, max, runs, isShare, isFlat, changes: [change], means } = result;
  const missing = countRuns(experiment) - runs;
  const byTick = timeCards(result);
  const absence = missing > 0 && ` ${name} has no value in ${counted(missing, "run")}.`;
  if (min === max) {
    const where = runs > 1 ? `, ${sameInAll(runs)}` : " in 1 run";
    const finding = markup`${name} ${byTick ? "ends at" : "is"} <b>${figure(min)}</b>${where}.`;
    return { name, sentences: [finding, absence], body: byTick && cards(byTick) };
  }
  const mean = means.of(new Set(means.rows.keys()))!;
  const finding = change && !isFlat
    ? markup`${tellLargestChange(result)}. ${tellVerdict(change, result)}`
    : markup`${meanOf(result)} is ${tellMean(mean, result)}${
      change && ", the same in every combination"
    }.`;
  const charts = cards([
    byTick,
    !isFlat && ruleCards(result),
    (!isShare || isFlat) && distributionCard(result, experiment),
    extremesCard(result, experiment),
  ]);
  const table = experiment.vary.length > 0 && numbersTable(result, experiment);
  return { name, sentences: [finding, absence], body: [charts, table] };
}

function tellMean(mean: Interval, quantity: Quantity): Markup {
  const format = formatFor([mean], quantity);
  const ends = describeEnds(mean, format);
  return markup`<b>${format(mean.value)}</b>${ends && ` (95% confidence interval ${ends})`}`;
}

/** A text measure: its most frequent values. */
export function textSection(
  { name, values: { counts, total } }: TextResult,
  { vary }: Experiment,
): Section {
  if (total === 0) return emptySection(name);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_NAMED);
  const rest = ranked.reduce((left, [, count]) => left - count, total);
  const points = ranked.map(([at, runs]) => {
    return { at, value: runs / total, runs, hint: `${shown(at)}: ${counted(runs, "run")}` };
  });
  const source = countCombinations(vary) > 1 ? ", pooled from all combinations" : "";
  const chart = chartCard({
    kind: "bars",
    title: `Distribution of ${name}`,
    note: `Share of ${counted(total, "run")}${source}.` +
      (rest > 0 ? ` Other values, which are not shown, came in ${counted(rest, "run")}.` : ""),
    along: name,
    quantity: "share of runs",
    column: "share",
    isShare: true,
    series: [{ points }],
  });
  const [commonest] = points;
  const sentences = markup`The most common value of ${name} is <b>${shown(commonest.at)}</b>, in
    ${figure(commonest.value, { isShare: true })} of the runs.`;
  return { name, sentences, body: cards(chart) };
}

/** A measure at the very ends of what numbers can be, where a chart's scale has no room. */
export function undrawableSection({ name, min, max }: MeasureRange): Section {
  const sentences = `${name} ranges from ${min} to ${max}, which is too large or too small to ` +
    "draw. Its statistics are in summary.csv.";
  return { name, sentences };
}

/** A measure that was missing from every run. */
export function emptySection(name: string): Section {
  return { name, sentences: `${name} has no value in any run.` };
}

/** A section under its measure's name and meaning. */
export function measureSection({ name, sentences, body }: Section, meaning?: string): Markup {
  return markup`<section class="measure" id="${name}"><div class="opening">
    <header><h2>${name}</h2>
    ${meaning && markup`<p>${shown(meaning, 300)}</p>`}</header>
    <p class="finding">${sentences}</p></div>${body}</section>`;
}

function cards(content: Content): Markup {
  return markup`<div class="cards">${content}</div>`;
}
