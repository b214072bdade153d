// The one import of the CSV parser, so that replacing it is a change to this file alone.
export { CsvError, parse as parseCsv } from "csv-parse/sync";

/** What separates cells, as we write them or as a spreadsheet does. */
export const DELIMITERS: readonly string[] = [",", ";", "\t"];
