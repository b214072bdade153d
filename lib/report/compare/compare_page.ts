import { counted, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { conclusionOf, isConstantDifference } from "../../experiments/compare/conclusion.ts";
import { describeBatch, describeDifferences } from "../../experiments/compare/differences.ts";
import { rowsByMeasure } from "../../experiments/compare/figures.ts";
import { keyTo, notesOf } from "../../experiments/compare/notes.ts";
import type { Compared, ComparedMeasure, ComparedRow } from "../../experiments/compare/result.ts";
import { countCombinations } from "../../experiments/experiment.ts";
import { chartsPage } from "../charts/charts_page.ts";
import { measureSection } from "../sweep/sections.ts";
import { SWEEP_STYLE } from "../sweep/style.ts";
import { measureCards } from "./cards.ts";
import { findingOf } from "./finding.ts";
import { combinationsTable, measuresTable } from "./tables.ts";

const COMPARE_STYLE = `
.title p b { color: var(--c); }
.experiment ul { display: grid; gap: 2px; }
.numbers { position: relative; }
.numbers th:first-child { min-width: 7em; }
.numbers td:not(:last-child) { white-space: nowrap; }
.numbers th small { font-weight: 400; }
.numbers :is(th, td) { vertical-align: top; }
@media (1080px <= width) { .cards { grid-template-columns: 1fr 1fr; } }
`;

/** Two batches side by side, as one HTML file. */
export async function comparePage(compared: Compared): Promise<string> {
  const { a, b, vary } = compared;
  const count = countCombinations(vary);
  const groups = rowsByMeasure(compared);
  const ranked = groups.toSorted((x, y) => dullness(x) - dullness(y));
  const links = ranked.map(([{ name }]) => markup`<a href="#${name}">${name}</a>`);
  const heading = `${shown(a.folder, 40)} and ${shown(b.folder, 40)}`;
  const body = markup`<header class="title"><h1>${heading}
    <small>${count > 1 ? counted(count, "combination") : "compared"}</small></h1>
    <p><b class="c0">A</b> ${describeBatch(a)}</p><p><b class="c1">B</b> ${describeBatch(b)}</p>
    </header>
    <p class="lead">${conclusionOf(compared)}</p>
    <section class="card experiment"><h2>What differs</h2>
    ${list(describeDifferences(compared))}</section>
    <section class="card experiment"><h2>The comparison</h2>
    ${count === 1 && groups.length > 0 && measuresTable(groups, compared)}
    <div class="note">${list([keyTo(compared), ...notesOf(compared)])}</div></section>
    ${links.length > 1 && markup`<nav class="pills" aria-label="Measures">${links}</nav>`}
    ${ranked.map(([measure, rows]) => section(measure, { rows, compared }))}`;
  return await chartsPage(body, {
    title: `${heading}: lockstep compare`,
    style: SWEEP_STYLE + COMPARE_STYLE,
  });
}

/** Measures whose means differ come first, and those that no shared seed changed come last. */
function dullness([{ changed }, rows]: [ComparedMeasure, ComparedRow[]]): number {
  if (rows.some((row) => row.verdict === "clear" || isConstantDifference(row))) return 0;
  return changed > 0 ? 1 : 2;
}

function section(
  measure: ComparedMeasure,
  context: { rows: readonly ComparedRow[]; compared: Compared },
): Markup {
  const isSweep = countCombinations(context.compared.vary) > 1;
  return measureSection({
    name: measure.name,
    sentences: findingOf(measure, context),
    body: [measureCards(measure, context), isSweep && combinationsTable(measure, context)],
  }, measure.meaning);
}

function list(sentences: readonly string[]): Markup {
  return markup`<ul>${sentences.map((sentence) => markup`<li>${sentence}</li>`)}</ul>`;
}
