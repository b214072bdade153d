import { countRuns, type Experiment } from "../../experiments/experiment.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { figure } from "../../engine/figures.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { describeEstimate, formatFor, sameInAll } from "../../statistics/words.ts";
import { card } from "../charts/card.ts";
import { shareRows } from "../charts/rows.ts";
import { otherRules, tellChange, tellVerdict, whichValues } from "./changes.ts";
import type { MeasureRange, NumericResult, TextResult } from "./results.ts";
import { ruleCards } from "./rule_cards.ts";
import { distributionCard, extremesCard, timeCard } from "./run_cards.ts";
import { numbersTable } from "./table.ts";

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
  const byTick = timeCard(result);
  const absence = missing > 0 && ` It has no value in ${counted(missing, "run")}.`;
  if (min === max) {
    const where = runs > 1 ? `, ${sameInAll(runs)}` : " in 1 run";
    const finding = markup`It ${byTick ? "ends at" : "is"} <b>${figure(min)}</b>${where}.`;
    return { name, sentences: [finding, absence], body: byTick && cards(byTick) };
  }
  const mean = means.of(new Set(means.rows.keys()))!;
  const pooled = otherRules(result.changes, [change]);
  const isPooled = pooled !== "" && change?.verdict !== "partly";
  const finding = change && !isFlat
    ? markup`It ${tellChange(change, result)}${
      isPooled && `, over ${whichValues(change)} of ${pooled}`
    }.
      ${tellVerdict(change, result)}`
    : markup`Its ${isShare ? "share of the runs" : "mean"} is
      <b>${describeEstimate(mean, formatFor([mean], result))}</b>${
      mean.low !== undefined && ", with its 95% interval"
    }${change && ", and was the same in every combination"}.`;
  const charts = cards([
    byTick,
    !isFlat && ruleCards(result),
    (!isShare || isFlat) && distributionCard(result, experiment),
    extremesCard(result, experiment),
  ]);
  const table = experiment.vary.length > 0 && numbersTable(result, experiment);
  return { name, sentences: [finding, absence], body: [charts, table] };
}

/** A text measure: its most frequent values. */
export function textSection({ name, values: { counts, total } }: TextResult): Section {
  if (total === 0) return emptySection(name);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_NAMED);
  const rest = ranked.reduce((left, [, count]) => left - count, total);
  const bars = ranked.map(([text, count]) => {
    return { name: text, share: count / total, title: `${shown(text)}: ${counted(count, "run")}` };
  });
  const [commonest] = bars;
  const share = figure(commonest.share, { isShare: true });
  const chart = card("Distribution", shareRows(bars), [
    `Share of ${counted(total, "run")}.`,
    rest > 0 && ` ${grouped(rest)} have other values.`,
  ]);
  const sentences = markup`It is most often <b>${shown(commonest.name)}</b>, in ${share} of runs.`;
  return { name, sentences, body: cards(chart) };
}

/** A measure at the very ends of what numbers can be, where a chart's scale has no room. */
export function undrawableSection({ name, min, max }: MeasureRange): Section {
  const sentences = `Its values go from ${min} to ${max}, which no chart's scale can hold. ` +
    "summary.csv has its figures.";
  return { name, sentences };
}

/** A measure that was missing from every run. */
export function emptySection(name: string): Section {
  return { name, sentences: "It has no value in any run." };
}

/** A section under its measure's name and meaning. */
export function measureSection({ name, sentences, body }: Section, meaning?: string): Markup {
  return markup`<section class="measure" id="${name}"><header><h2>${name}</h2>
    ${meaning && markup`<p>${shown(meaning, 300)}</p>`}</header>
    <p class="finding">${sentences}</p>${body}</section>`;
}

function cards(content: Content): Markup {
  return markup`<div class="cards">${content}</div>`;
}
