// A spreadsheet, R, pandas or git may have saved a table again: the same values, spelt otherwise.
import type { Cell } from "../../engine/data.ts";
import { quote } from "../../engine/text.ts";
import { CsvBuffer } from "../../log/csv_buffer.ts";
import { quoteCell, textOfCell } from "../../log/csv_cell.ts";
import { openLines } from "../../input/line_reader.ts";
import { numberIn } from "../../input/spelling.ts";
import { TableReader } from "../../input/table_reader.ts";
import { keyReader } from "./summary_reader.ts";
import type { StoredTable } from "./layout.ts";
import { columnsOf } from "../../experiments/tables.ts";

/** Reads runs or ticks in any spelling, and returns the bytes that a batch writes for them. */
export function respell({ experiment, name, path }: StoredTable): Uint8Array {
  const { vary, measures } = experiment;
  const columns = columnsOf(experiment, name);
  const kinds = Object.values(measures);
  const firstMeasure = columns.length - kinds.length;
  using lines = openLines(path);
  const lowered = columns.map((column) => column.toLowerCase());
  const table = TableReader.withColumns(lines, lowered);
  if (table === undefined) {
    throw lines.fault(1, `the header is missing or damaged: it needs ${lowered.join(",")}.`);
  }
  const places = lowered.map((column) => table.columns.indexOf(column));
  const buffer = new CsvBuffer().row(columns);
  const valueOf = (cell: string, column: number): Cell => {
    const kind = kinds[column - firstMeasure];
    if (kind === "text") return textOfCell(quoteCell(table.isPadded ? cell.trim() : cell));
    const value = numberIn(cell, { isWhole: kind !== "real" });
    if (value === undefined || Number.isFinite(value)) return value;
    throw lines.fault(table.lastLine, `${quote(cell)} is not a number.`);
  };
  const keyIn = keyReader(experiment);
  for (const row of table.rows()) {
    const cells = places.map((place) => row.cells[place] ?? "");
    for (const cell of keyIn(cells)) buffer.cell(cell);
    for (let i = vary.length; i < cells.length; i++) buffer.cell(valueOf(cells[i], i));
    buffer.endRow();
  }
  return buffer.take();
}
