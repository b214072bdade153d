import type { Experiment } from "../../batch/experiment.ts";
import { Sweep } from "../../batch/sweep.ts";
import { flagOf } from "../../engine/rules.ts";
import { counted, grouped } from "../../engine/text.ts";
import type { Format } from "../../page/figures.ts";
import { type Content, type Markup, markup } from "../../page/markup.ts";
import { wrapping } from "../../page/words.ts";
import { formatFor, type Interval } from "../charts/intervals.ts";
import type { NumericResult } from "./results.ts";

const MOST_ROWS = 100;

/** A measure's rows of the summary, in three columns at most, so that they fit a phone. */
export function numbersTable({ means, isShare }: NumericResult, experiment: Experiment): Markup {
  const { vary, baseline } = experiment, sweep = new Sweep(experiment);
  if (means.rows.size > MOST_ROWS) {
    return markup`<p class="note">summary.csv has all ${
      grouped(means.rows.size)
    } combinations.</p>`;
  }
  const rows = [...means.rows.values()].map((row) => ({
    ...row,
    mean: { value: row.mean, low: row.ciLow, high: row.ciHigh },
    diff: row.diff === undefined
      ? undefined
      : { value: row.diff, low: row.diffLow, high: row.diffHigh },
  }));
  const meanFormat = formatFor(rows.map(({ mean }) => mean), { isShare });
  const diffFormat = formatFor(rows.flatMap(({ diff }) => diff ?? []), {
    isShare,
    isDifference: true,
  });
  const lines = rows.map(({ combination, runs, mean, diff }) => {
    const difference = sweep.baselineOf(combination) === combination
      ? "baseline"
      : diff && cell(diff, { format: diffFormat, mark: means.isReal(diff, 1) ? "*" : "" });
    return markup`<tr><th scope="row">${wrapping(sweep.key(combination).join(", "))}</th>
      <td>${cell(mean, { format: meanFormat })}
      ${runs < experiment.runs && markup`<small>of ${counted(runs, "run")}</small>`}</td>
      ${baseline && markup`<td>${difference}</td>`}</tr>`;
  });
  const gaps = rows.some(({ runs }) => runs < experiment.runs)
    ? " Here a difference is over the seeds where both runs have a value, and not one of the means."
    : "";
  const heads = [vary.map(({ rule }) => flagOf(rule)).join(", "), isShare ? "share" : "mean"];
  if (baseline) heads.push(`difference${isShare ? ", in points" : ""}`);
  return markup`<details><summary>The numbers</summary><table class="numbers">
    <tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr>${lines}</table>
    <p class="note">The ranges are 95% intervals.${
    baseline && ` * marks a real difference.${gaps}`
  }</p>
    </details>`;
}

function cell(
  { value, low, high }: Interval,
  { format, mark = "" }: { format: Format; mark?: string },
): Content {
  const range = low !== undefined && markup` <small>${format(low)} to ${format(high!)}</small>`;
  return [markup`<b>${format(value)}</b>${mark && markup`<sup>${mark}</sup>`}`, range];
}
