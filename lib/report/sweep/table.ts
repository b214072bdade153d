import { meanIn } from "../../experiments/comparisons.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import { Sweep } from "../../experiments/sweep.ts";
import { flagOf } from "../../engine/names.ts";
import { counted, grouped } from "../../engine/text.ts";
import type { Format } from "../../engine/figures.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import type { Interval } from "../../statistics/interval.ts";
import { formatFor, sameInAll, STAR_MEANING } from "../../statistics/words.ts";
import type { NumericResult } from "./results.ts";

/** The most combinations that a table lists. */
export const MOST_ROWS = 100;

/** A measure's rows of the summary, in three columns at most, so that they fit a phone. */
export function numbersTable({ means, isShare }: NumericResult, experiment: Experiment): Markup {
  const { vary, baseline } = experiment;
  const sweep = new Sweep(experiment);
  if (means.rows.size > MOST_ROWS) {
    return markup`<p class="note">The numbers for all ${grouped(means.rows.size)} combinations are
      in summary.csv.</p>`;
  }
  const rows = [...means.rows.values()].map((row) => ({
    ...row,
    mean: meanIn(row),
    diff: means.comparisons.get(row.combination),
  }));
  const meanFormat = formatFor(rows.map(({ mean }) => mean), { isShare });
  const diffFormat = formatFor(rows.flatMap(({ diff }) => diff ?? []), {
    isShare,
    isDifference: true,
  });
  const lines = rows.map(({ combination, runs, mean, diff }) => {
    const difference = sweep.baselineOf(combination) === combination ? "baseline" : diff &&
      estimateCell(diff, {
        format: diffFormat,
        instead: sameInAll(diff.seeds),
        mark: diff.isClear ? "*" : "",
      });
    return markup`<tr><th scope="row">${wrapping(sweep.key(combination).join(", "))}</th>
      <td>${estimateCell(mean, { format: meanFormat, instead: sameInAll(runs) })}
      ${
      runs < experiment.runs && (mean.low !== undefined || runs === 1) &&
      markup`<small>of ${counted(runs, "run")}</small>`
    }</td>
      ${baseline && markup`<td>${difference}</td>`}</tr>`;
  });
  const heads = [vary.map(({ rule }) => flagOf(rule)).join(", "), isShare ? "share" : "mean"];
  if (baseline) heads.push(`difference${isShare ? ", in points" : ""}`);
  return markup`<details><summary>The numbers</summary><table class="numbers">
    <thead><tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
    ${lines}</table>
    <p class="note">The ranges are 95% confidence intervals.${baseline && ` ${STAR_MEANING}`}</p>
    </details>`;
}

/** An estimate over its interval, or over the words that stand `instead` of one. */
export function estimateCell(
  { value, low, high }: Interval,
  { format, instead, mark = "" }: { format: Format; instead: string; mark?: string },
): Content {
  const words = low === undefined ? instead : `${format(low)} to ${format(high!)}`;
  const range = words && markup` <small>${words}</small>`;
  return [markup`<b>${format(value)}</b>${mark && markup`<sup>${mark}</sup>`}`, range];
}
