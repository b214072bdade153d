// The figures of a comparison, in four columns so that they fit a phone.
import { flagOf } from "../../engine/names.ts";
import { counted, grouped } from "../../engine/text.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { type Formats, formatsOf, whyNoInterval } from "../../experiments/compare/figures.ts";
import type { Compared, ComparedMeasure, ComparedRow } from "../../experiments/compare/result.ts";
import { differenceIn } from "../../experiments/compare/table.ts";
import { labelOf } from "../../experiments/compare/values.ts";
import { wrapping } from "../../page/words.ts";
import { estimateCell, MOST_ROWS } from "../sweep/table.ts";

/** A row for each measure, where there is one combination. */
export function measuresTable(
  groups: readonly [ComparedMeasure, ComparedRow[]][],
  compared: Compared,
): Markup {
  const lines = groups.map(([measure, rows]) =>
    line(rows[0], { name: measure.name, formats: formatsOf(rows, measure), compared })
  );
  return table("measure", lines);
}

/** A row for each combination of one measure. */
export function combinationsTable(
  measure: ComparedMeasure,
  { rows, compared }: { rows: readonly ComparedRow[]; compared: Compared },
): Markup {
  if (rows.length > MOST_ROWS) {
    return markup`<p class="note">For the numbers of all ${grouped(rows.length)} combinations, run
      compare with --format csv.</p>`;
  }
  const formats = formatsOf(rows, measure);
  const lines = rows.map((row) => {
    const name = Object.values(row.rules).map(labelOf).join(", ");
    return line(row, { name, formats, compared });
  });
  const title = compared.vary.map(({ rule }) => flagOf(rule)).join(", ");
  return markup`<details><summary>The numbers</summary>${table(title, lines)}</details>`;
}

function table(title: string, lines: readonly Markup[]): Markup {
  const heads = [title, "A", "B", markup`difference <small>95% interval</small>`];
  return markup`<div class="scroller" role="group" aria-label="The numbers" tabindex="0">
    <table class="numbers">
    <thead><tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
    ${lines}</table></div>`;
}

function line(
  row: ComparedRow,
  { name, formats, compared: { a, b, sharedSeeds } }: {
    name: string;
    formats: Formats;
    compared: Compared;
  },
): Markup {
  const mean = (value: number | undefined, [runs, played]: readonly number[]): Content => {
    if (value === undefined) return "no value";
    const count = runs < played && markup`<small>of ${counted(runs, "run")}</small>`;
    return [formats.mean(value), count];
  };
  const difference = differenceIn(row);
  const mark = row.verdict === "clear" ? "*" : "";
  return markup`<tr><th scope="row">${wrapping(name)}
    ${sharedSeeds > 0 && markup`<small>${grouped(row.changed)} changed</small>`}</th>
    <td>${mean(row.meanA, [row.runsA, a.runs])}</td><td>${mean(row.meanB, [row.runsB, b.runs])}</td>
    <td>${
    difference &&
    estimateCell(difference, { format: formats.difference, instead: whyNoInterval(row), mark })
  }</td></tr>`;
}
