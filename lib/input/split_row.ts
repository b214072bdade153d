import type { Lines } from "../engine/classic.ts";
import { CsvError, parseCsv } from "./csv_parser.ts";

// How many lines a quoted cell may span.
const MAX_CELL_LINES = 10_000;

/** A line end of any system, also one that was converted twice. */
export const LINE_END = /\r?\r?\n|\r/g;

// A spreadsheet that expects another delimiter takes a whole row for one cell, and quotes that.
const ONE_QUOTED_CELL = /^"([^"]*(?:""[^"]*)*)"[,;\t]*$/;

/** A row without the quotes that make all of it one cell. */
export function unquotedRow(row: string): string {
  return ONE_QUOTED_CELL.exec(row)?.[1].replaceAll('""', '"') ?? row;
}

/**
 * The cells of one CSV row. Where its quotes make no sense, they are taken as they stand.
 * `isPadded` allows spaces around them.
 */
export function splitRow(row: string, delimiter: string, { isPadded = false } = {}): string[] {
  if (!row.includes('"')) return row.split(delimiter);
  const text = unquotedRow(row);
  try {
    const options = { delimiter, record_delimiter: "\r", relax_quotes: true, trim: isPadded };
    return parseCsv(text, options)[0] ?? [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return text.split(delimiter);
  }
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
