// A comparison as lines for reading.
import { flagOf } from "../../engine/names.ts";
import { grouped, type Paint } from "../../engine/text.ts";
import { conclusionOf } from "../../experiments/compare/conclusion.ts";
import { describeBatch, describeDifferences } from "../../experiments/compare/differences.ts";
import {
  type Formats,
  formatsOf,
  rowsByMeasure,
  whyNoInterval,
} from "../../experiments/compare/figures.ts";
import { keyTo, notesOf } from "../../experiments/compare/notes.ts";
import type { Compared, ComparedRow } from "../../experiments/compare/result.ts";
import { differenceIn } from "../../experiments/compare/table.ts";
import { labelOf } from "../../experiments/compare/values.ts";
import { alignEnds, describeEnds } from "../../statistics/words.ts";
import { alignTable } from "../columns.ts";
import { paragraph } from "../terminal.ts";

/** A row, and how its measure's figures are written. */
type Line = ComparedRow & { readonly formats: Formats };

/** What differs, the conclusion, and a table: one for each measure if any rule is varied. */
export function textView(compared: Compared, paint: Paint): string[] {
  const groups = rowsByMeasure(compared).map(([measure, rows]) => {
    const formats = formatsOf(rows, measure);
    return rows.map((row) => ({ ...row, formats }));
  });
  const tables = (compared.vary.length > 0 ? groups : [groups.flat()])
    .filter(({ length }) => length > 0).map((lines) => table(lines, { compared, paint }));
  const blocks = [
    [
      `${paint("bold", "A")}  ${describeBatch(compared.a)}`,
      `${paint("bold", "B")}  ${describeBatch(compared.b)}`,
    ],
    describeDifferences(compared).flatMap(paragraph),
    paragraph(conclusionOf(compared)).map((line) => paint("bold", line)),
    ...tables,
    [...tables.length > 0 ? [keyTo(compared)] : [], ...notesOf(compared)].flatMap(paragraph),
  ];
  return blocks.flatMap((block) => ["", ...block]).slice(1);
}

/** The sentences alone, to stand beside the CSV. */
export function wordsView(compared: Compared): string[] {
  return [...describeDifferences(compared), conclusionOf(compared), ...notesOf(compared)]
    .flatMap(paragraph);
}

function table(
  lines: readonly Line[],
  { compared: { a, b, vary, sharedSeeds }, paint }: { compared: Compared; paint: Paint },
): string[] {
  const isSweep = vary.length > 0;
  const lacksRuns = lines.some(({ runsA, runsB }) => runsA < a.runs || runsB < b.runs);
  const column = (title: string, cell: (line: Line) => string): string[] => [
    title,
    ...lines.map(cell),
  ];
  const columns = [
    ...vary.map(({ rule }) => column(flagOf(rule), ({ rules }) => labelOf(rules[rule]))),
    !isSweep && column("measure", ({ measure }) => measure),
    lacksRuns && column("runs A", ({ runsA }) => grouped(runsA)),
    lacksRuns && column("runs B", ({ runsB }) => grouped(runsB)),
    column("mean A", ({ meanA, formats }) => meanA === undefined ? "" : formats.mean(meanA)),
    column("mean B", ({ meanB, formats }) => meanB === undefined ? "" : formats.mean(meanB)),
    sharedSeeds > 0 && column("changed", ({ changed }) => grouped(changed)),
    column("difference", differenceCell),
    ["95% interval", ...intervalCells(lines)],
  ].filter((cells) => cells !== false);
  const cells = columns[0].map((_, i) => columns.map((cells) => cells[i]));
  const [header, ...body] = alignTable(cells);
  return [...isSweep ? [paint("bold", lines[0].measure)] : [], paint("dim", header), ...body];
}

function differenceCell({ diff, verdict, formats }: Line): string {
  return diff === undefined ? "" : formats.difference(diff) + (verdict === "clear" ? "*" : " ");
}

function intervalCells(lines: readonly Line[]): string[] {
  const ends = lines.map((line) => {
    const difference = differenceIn(line);
    return difference === undefined ? "" : describeEnds(difference, line.formats.difference);
  });
  return alignEnds(ends).map((cell, i) => cell || whyNoInterval(lines[i]));
}
