import { stringify } from "csv-stringify/sync";

const FORMULA_START = /^[=+\-@\t\r]/;
const NEEDS_QUOTES = /[,"\r\n]/;

/** Users' text with a leading `'` wherever a spreadsheet would take it for a formula. */
export function defuse(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

/** Text as an RFC 4180 cell: quoted only if it holds a comma, a double quote, CR or LF. */
export function quoteCell(text: string): string {
  return NEEDS_QUOTES.test(text) ? stringify([[text]], { eof: false, quoted: true }) : text;
}

/** The text that `defuse` and then `quoteCell` made a cell of. */
export function textOfCell(cell: string): string {
  const text = cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  return text.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text;
}
