import { counted, grouped, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import type { CellTable } from "../../questions/question.ts";

const MOST_ROWS = 100;

// What fits across a printed page, and what a column takes beside its text.
const PRINTED_LETTERS = 100;
const GAP_LETTERS = 2;

/**
 * One of an answer's tables. A screen scrolls a wide one, and paper cannot, so that is printed in
 * parts, each of which repeats the first column.
 */
export function answerTable(whole: CellTable<string>, label: string): Markup {
  const rows = whole.slice(0, 1 + MOST_ROWS).map((cells) => cells.map((cell) => shown(cell)));
  const parts = columnsByPart(rows);
  const printed = parts.length > 1 &&
    parts.map((columns) =>
      table(rows.map((cells) => [0, ...columns].map((column) => cells[column])))
    );
  const cut = whole.length > rows.length && markup`<p class="note">The table shows the first
    ${grouped(MOST_ROWS)} of ${counted(whole.length - 1, "row")}. The CSV file has them all.</p>`;
  return markup`<div class="scroller${printed && " on-screen"}" role="group" aria-label="${label}"
    tabindex="0">${table(rows)}</div>${printed && markup`<div class="on-paper">${printed}</div>`}
    ${cut}`;
}

/** The columns after the first, in groups that fit a page beside it. */
function columnsByPart(rows: CellTable<string>): number[][] {
  const [first, ...widths] = rows[0].map((_, column) =>
    GAP_LETTERS + Math.max(...rows.map((cells) => cells[column].length))
  );
  const parts: number[][] = [];
  let taken = Infinity;
  for (const [i, width] of widths.entries()) {
    if (taken + width > PRINTED_LETTERS) {
      parts.push([]);
      taken = first;
    }
    parts.at(-1)!.push(i + 1);
    taken += width;
  }
  return parts;
}

function table([header, ...rows]: CellTable<string>): Markup {
  const lines = rows.map((cells) =>
    markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`
  );
  return markup`<table>
    <thead><tr>${header.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${lines}</tbody></table>`;
}
