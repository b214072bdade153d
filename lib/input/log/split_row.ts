import type { Lines } from "../../engine/classic.ts";
import { CsvError, DELIMITERS, parseCsv } from "../csv_parser.ts";

// How many lines a quoted cell may span.
const MAX_CELL_LINES = 10_000;

/** A table's header: its delimiter, and its cells in lower case. */
export interface Header {
  readonly delimiter: string;
  readonly columns: readonly string[];
}

// A spreadsheet that expects another delimiter takes a whole row for one cell, and quotes that.
const ONE_QUOTED_CELL = /^"([^"]*(?:""[^"]*)*)"[,;\t]*$/;

/** The cells of one CSV row. Where its quotes make no sense, they are taken as they stand. */
export function splitRow(row: string, delimiter: string): string[] {
  if (!row.includes('"')) return row.split(delimiter);
  const text = ONE_QUOTED_CELL.exec(row)?.[1].replaceAll('""', '"') ?? row;
  try {
    return parseCsv(text, { delimiter, record_delimiter: "\r", relax_quotes: true })[0] ?? [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return text.split(delimiter);
  }
}

/** A line as a header, if it has all these columns, in any order and letter case. */
export function headerIn(text: string, required: readonly string[]): Header | undefined {
  const lowered = text.toLowerCase();
  if (!lowered.includes(required[0])) return undefined;
  for (const delimiter of DELIMITERS) {
    const columns = splitRow(lowered, delimiter).map((name) => name.trim());
    while (columns.at(-1) === "") columns.pop();
    if (required.every((name) => columns.includes(name))) return { delimiter, columns };
  }
  return undefined;
}

/** The whole row that starts with the line just taken: a quoted cell may go on over more lines. */
export function wholeRow(start: string, lines: Lines): string {
  if (!hasOpenQuote(start)) return start;
  for (let ahead = 0; ahead < MAX_CELL_LINES; ahead++) {
    const text = lines.peek(ahead);
    if (text === undefined) break;
    if (!hasOpenQuote(text)) continue;
    return [start, ...Array.from({ length: ahead + 1 }, () => lines.take())].join("\n");
  }
  // A quote that is never closed is damage to one row, and must not swallow the rows after it.
  return start;
}

/** Whether text ends inside a quoted cell. */
export function hasOpenQuote(text: string): boolean {
  let isOpen = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isOpen = !isOpen;
  return isOpen;
}

/** Whether a row is empty, or only a spreadsheet's padding. */
export function isBlank(text: string): boolean {
  return !/[^\s,;"]/.test(text);
}
