// The package's default build needs Node's `Buffer`.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Cell } from "../engine/data.ts";
import { defuse } from "../engine/text.ts";

const NEEDS_QUOTES = /[,"\r\n]/;

/** Text as an RFC 4180 cell: quoted only if it holds a comma, a double quote, CR or LF. */
export function quoteCell(text: string): string {
  return NEEDS_QUOTES.test(text) ? stringify([[text]], { eof: false, quoted: true }) : text;
}

/** Users' text as a cell that stays text in a spreadsheet. */
export function cellOfText(text: string): string {
  return quoteCell(defuse(text));
}

/** Any value as it is written in a row, where text may be a user's. */
export function writtenCell(value: Cell): Cell {
  return typeof value === "string" ? cellOfText(value) : value;
}

/** The text that `cellOfText` made a cell of. */
export function textOfCell(cell: string): string {
  const text = cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  return text === defuse(text.slice(1)) ? text.slice(1) : text;
}
