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
