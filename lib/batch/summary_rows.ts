import { type InputError, messageOf } from "../engine/errors.ts";
import { printable, quote } from "../engine/text.ts";
import { parseCsv } from "../input/csv_parser.ts";
import { fileFault } from "../input/file_fault.ts";
import { type Experiment, stretchesOf } from "./experiment.ts";
import { Sweep } from "./sweep.ts";
import { headerOf } from "./tables.ts";

/** A row of `summary.csv`. An empty cell is `undefined`. */
export interface SummaryRow {
  /** The combination's number. */
  readonly combination: number;
  readonly measure: string;
  readonly runs: number;
  readonly mean: number;
  readonly sd?: number;
  readonly ciLow?: number;
  readonly ciHigh?: number;
  readonly min: number;
  readonly max: number;
  readonly diff?: number;
  readonly diffLow?: number;
  readonly diffHigh?: number;
}

/** Reads the summary of an experiment. `name` is what its errors call the text. */
export function parseSummary(
  text: string,
  { experiment, name = "summary.csv" }: { experiment: Experiment; name?: string },
): SummaryRow[] {
  const fault = (line: number, problem: string): InputError => fileFault(problem, { name, line });
  const columns = headerOf(experiment, "summary").trim().split(","), sweep = new Sweep(experiment);
  // A spreadsheet that saves the file again may change its delimiter, columns and decimal mark.
  const delimiter = /[,;\t]/.exec(text)?.[0];
  let records: { record: string[]; info: { lines: number } }[];
  try {
    const options = { delimiter, trim: true, skip_records_with_empty_values: true, info: true };
    records = parseCsv(text, { ...options, skip_empty_lines: true }) as unknown as typeof records;
  } catch (error) {
    throw fault(Object(error).lines ?? 1, `${printable(messageOf(error))}.`);
  }
  const titles = records[0]?.record.map((title) => title.toLowerCase()) ?? [];
  const absent = columns.find((column) => !titles.includes(column));
  if (absent !== undefined) throw fault(1, `the header lacks the column ${absent}.`);

  const stretches = [...stretchesOf(experiment)];
  const byKey = new Map(stretches.map((part) => [sweep.key(part.combination).join(","), part]));
  const rows = records.slice(1).map(({ record: stored, info: { lines } }): SummaryRow => {
    const record = columns.map((column) => stored[titles.indexOf(column)]);
    const stretch = byKey.get(record.slice(0, sweep.columns.length).join(","));
    const [measure, ...cells] = record.slice(sweep.columns.length);
    const [runs, mean, sd, ciLow, ciHigh, min, max, diff, diffLow, diffHigh] = cells.map((cell) => {
      const figure = cell === "" ? undefined : Number(cell.replace(",", "."));
      if (figure === undefined || Number.isFinite(figure)) return figure;
      throw fault(lines, `${quote(cell)} is not a number.`);
    });
    if (!stretch || runs !== stretch.count || !experiment.summarized.includes(measure)) {
      throw fault(lines, "this row is not of the experiment in batch.json.");
    }
    if (mean === undefined || min === undefined || max === undefined) {
      throw fault(lines, "mean, min and max may not be empty.");
    }
    const { combination } = stretch, figures = { runs, mean, sd, ciLow, ciHigh, min, max };
    return { combination, measure, ...figures, diff, diffLow, diffHigh };
  });
  return rows.sort((a, b) => a.combination - b.combination);
}
