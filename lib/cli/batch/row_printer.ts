import type { Experiment, Table } from "../../batch/experiment.ts";
import { headerOf } from "../../batch/tables.ts";
import { printable } from "../../engine/text.ts";
import { alignRow, type Column, fitColumns } from "./columns.ts";
import { send } from "./send.ts";

// Widths come from a fixed number of rows, so that they do not depend on how the work was cut up.
const FITTED_ROWS = 1_000;

// A run's first and last events hold JSON, which no column should be as wide as.
const MAX_FITTED_CELL = 24;

/** Prints a table as its rows come: as CSV, or as aligned text. */
export class RowPrinter {
  readonly #format: "text" | "csv";
  readonly #signal?: AbortSignal;
  readonly #decoder = new TextDecoder();
  readonly #isTerminal = Deno.stdout.isTerminal();
  #header: string;
  #waiting: string[][] = [];
  #columns?: Column[];

  constructor(
    experiment: Experiment,
    { rows, format, signal }: { rows: Table; format: "text" | "csv"; signal?: AbortSignal },
  ) {
    this.#header = headerOf(experiment, rows);
    this.#format = format;
    this.#signal = signal;
  }

  /** Prints whole rows of CSV. */
  async print(bytes: Uint8Array): Promise<void> {
    const header = this.#header;
    this.#header = "";
    if (this.#format === "csv" && !this.#isTerminal) {
      await send(header, this.#signal);
      return await send(bytes, this.#signal);
    }
    const text = header + this.#decoder.decode(bytes);
    if (this.#format === "csv") return await send(text.replace(/[^\n]+/g, printable), this.#signal);
    const { parseCsv } = await import("../../input/csv_parser.ts");
    this.#waiting = this.#waiting.concat(parseCsv(text).map((row) => row.map(printable)));
    if (this.#columns || this.#waiting.length >= FITTED_ROWS) await this.#printWaiting();
  }

  /** Prints whatever is still held back. */
  async finish(): Promise<void> {
    await this.print(new Uint8Array());
    if (this.#waiting.length > 0) await this.#printWaiting();
  }

  async #printWaiting(): Promise<void> {
    const rows = this.#waiting.splice(0);
    const columns = this.#columns ??= fitColumns(
      rows.slice(0, FITTED_ROWS).map((row, i) =>
        row.map((cell) => i > 0 && cell.length > MAX_FITTED_CELL ? "text" : cell)
      ),
    );
    await send(rows.map((row) => `${alignRow(row, columns)}\n`).join(""), this.#signal);
  }
}
