import { printable } from "../engine/text.ts";
import { parseCsv } from "../input/csv_parser.ts";
import { alignRow, type ColumnLayout, fitColumns } from "./columns.ts";

// Widths come from a fixed number of rows, so that they do not depend on how the work was cut up.
const FITTED_ROWS = 1_000;

// A run's first and last events hold JSON, which no column should be as wide as.
const MAX_FITTED_CELL = 24;

/** Makes a table's CSV fit for a person to read: free of control characters, and as text aligned. */
export class RowLayout {
  readonly #format: "text" | "csv";
  #waiting: string[][] = [];
  #columns?: ColumnLayout[];

  constructor(format: "text" | "csv") {
    this.#format = format;
  }

  /** Takes whole rows, the header first, and returns what can be shown so far. */
  add(csv: string): string {
    if (this.#format === "csv") return csv.replace(/[^\n]+/g, printable);
    this.#waiting = this.#waiting.concat(parseCsv(csv).map((row) => row.map(printable)));
    return this.#columns || this.#waiting.length >= FITTED_ROWS ? this.rest() : "";
  }

  /** Returns whatever is still held back. */
  rest(): string {
    const rows = this.#waiting.splice(0);
    if (rows.length === 0) return "";
    const columns = this.#columns ??= fitColumns(
      rows.slice(0, FITTED_ROWS).map((row, i) =>
        row.map((cell) => i > 0 && cell.length > MAX_FITTED_CELL ? "text" : cell)
      ),
    );
    return rows.map((row) => `${alignRow(row, columns)}\n`).join("");
  }
}
