import { CsvError, parseCsv } from "../../input/csv_parser.ts";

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
