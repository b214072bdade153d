// A spreadsheet, R, pandas or git may have saved a table again: the same values, spelt otherwise.
import type { Cell } from "../../engine/data.ts";
import { quote } from "../../engine/text.ts";
import { DELIMITERS } from "../../input/csv_parser.ts";
import { CsvBuffer } from "../../log/csv_buffer.ts";
import { quoteCell, textOfCell } from "../../log/csv_cell.ts";
import { type LineReader, MAX_TITLE_LINES, openLines } from "../../log/read/line_reader.ts";
import { hasOpenQuote, isBlank, splitRow } from "../../log/read/split_row.ts";
import type { Experiment } from "../experiment.ts";
import type { StoredTable } from "./layout.ts";
import { headerOf } from "../tables.ts";

const MAX_CELL_LINES = 10_000;
const MISSING = /^(|NA|N\/A|#N\/A|NaN|NULL|None)$/i;
const GROUPED = /^-?[1-9]\d{0,2}([,.' \u00a0\u202f])\d{3}(\1\d{3})*$/;

/** The number that a cell spells, or `NaN`. Only a whole number may have its thousands apart. */
export function numberIn(cell: string, { isWhole = false } = {}): number | undefined {
  const text = cell.trim().replace("−", "-");
  if (MISSING.test(text)) return undefined;
  if (isWhole && GROUPED.test(text)) return Number(text.replace(/[^\d-]/g, ""));
  // Where both marks are there, the last is the decimal one.
  return Number(text.replace(/[,.](?=.*[,.])/g, "").replace(",", "."));
}

/** A row's first cells, which hold its varied rules, as the batch wrote them. */
export function keyIn(cells: readonly string[], { vary }: Experiment): Cell[] {
  return vary.map(({ values }, i) => {
    if (typeof values[0] !== "number") return cells[i].trim().toLowerCase();
    return numberIn(cells[i], { isWhole: values.every(Number.isInteger) });
  });
}

/** Reads runs or ticks in any spelling, and returns the bytes that a batch writes for them. */
export function respell({ experiment, name, path }: StoredTable): Uint8Array {
  const { vary, measures } = experiment, columns = headerOf(experiment, name).trim().split(",");
  const kinds = Object.values(measures), firstMeasure = columns.length - kinds.length;
  using lines = openLines(path);
  const { delimiter, places, isPadded } = takeHeader(lines, columns);
  const buffer = new CsvBuffer().row(columns);
  const valueOf = (cell: string, column: number): Cell => {
    const kind = kinds[column - firstMeasure];
    if (kind === "text") return textOfCell(quoteCell(isPadded ? cell.trim() : cell));
    const value = numberIn(cell, { isWhole: kind !== "real" });
    if (value === undefined || Number.isFinite(value)) return value;
    throw lines.fault(lines.line, `${quote(cell)} is not a number.`);
  };
  for (let text = takeRow(lines); text !== undefined; text = takeRow(lines)) {
    if (isBlank(text)) continue;
    const row = splitRow(text, delimiter), cells = places.map((place) => row[place] ?? "");
    for (const cell of keyIn(cells, experiment)) buffer.cell(cell);
    for (let i = vary.length; i < cells.length; i++) buffer.cell(valueOf(cells[i], i));
    buffer.endRow();
  }
  return buffer.take();
}

function takeHeader(
  lines: LineReader,
  columns: readonly string[],
): { delimiter: string; places: number[]; isPadded: boolean } {
  for (let above = 0; above < MAX_TITLE_LINES; above++) {
    const text = lines.take()?.toLowerCase() ?? "";
    for (const delimiter of DELIMITERS) {
      const titles = splitRow(text, delimiter).map((title) => title.trim());
      const places = columns.map((column) => titles.indexOf(column.toLowerCase()));
      if (!places.includes(-1)) return { delimiter, places, isPadded: text.includes(" ") };
    }
  }
  throw lines.fault(1, `the header is missing or damaged: it needs ${columns.join(",")}.`);
}

function takeRow(lines: LineReader): string | undefined {
  let text = lines.take();
  for (let more = 0; text !== undefined && hasOpenQuote(text) && more < MAX_CELL_LINES; more++) {
    text += `\n${lines.take() ?? ""}`;
  }
  return text;
}
