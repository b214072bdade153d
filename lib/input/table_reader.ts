import { findHeader, type Header } from "./header.ts";
import type { LineReader } from "./line_reader.ts";
import { isBlank, splitRow, wholeRow } from "./split_row.ts";

/** A row of a table, as the file has it. */
export class TableRow {
  /** The line on which it starts, from 1. */
  readonly line: number;
  readonly text: string;
  readonly delimiter: string;
  /** Whether the file ends here without a line end, as when its writer was stopped. */
  readonly isCutShort: boolean;
  #cells?: readonly string[];

  constructor(text: string, place: Pick<TableRow, "line" | "delimiter" | "isCutShort">) {
    this.line = place.line;
    this.text = text;
    this.delimiter = place.delimiter;
    this.isCutShort = place.isCutShort;
  }

  /** The cells. Splitting costs more than a replay, and most rows of a log never need it. */
  get cells(): readonly string[] {
    return this.#cells ??= splitRow(this.text, this.delimiter);
  }
}

/** Streams the rows of a table that lockstep wrote, however it has been saved since. */
export class TableReader {
  readonly lines: LineReader;
  /** Whether its first header has spaces, which shows that a tool has padded every cell. */
  readonly isPadded: boolean;
  /** The line of the row last taken, or else of the header. */
  lastLine: number;
  #header: Header;
  readonly #ahead: TableRow[] = [];

  /** Takes the lines down to a header with these columns. If there is none, it takes no line. */
  static withColumns(lines: LineReader, required: readonly string[]): TableReader | undefined {
    const header = findHeader(lines.top(), { required });
    return header && new TableReader(lines, header);
  }

  protected constructor(lines: LineReader, header: Header) {
    for (let i = 0; i < header.above; i++) lines.take();
    this.isPadded = lines.take()!.includes(" ");
    this.lines = lines;
    this.lastLine = lines.line;
    this.#header = header;
  }

  /** The header's cells, in lower case. */
  get columns(): readonly string[] {
    return this.#header.columns;
  }

  /** A row's cell in a column, without spaces around it. R writes an empty one as `NA`. */
  cell(row: TableRow, column: string): string {
    const text = row.cells[this.columns.indexOf(column)]?.trim() ?? "";
    return text === "NA" ? "" : text;
  }

  /** The row that many past the next one, without taking it. Empty rows do not count. */
  peek(ahead = 0): TableRow | undefined {
    while (this.#ahead.length <= ahead) {
      const row = this.#readRow();
      if (row === undefined) return undefined;
      this.#ahead.push(row);
    }
    return this.#ahead[ahead];
  }

  /** Takes the row that `peek` gave. */
  advance(): void {
    this.lastLine = this.#ahead.shift()!.line;
  }

  /** Takes each of the rows that are left. */
  *rows(): Generator<TableRow> {
    for (let row = this.peek(); row !== undefined; row = this.peek()) {
      this.advance();
      yield row;
    }
  }

  /** Takes the next row if it is another header, as in tables that were joined end to end. */
  protected takeHeaderWith(required: readonly string[]): boolean {
    const header = findHeader([this.peek()?.text ?? ""], { required });
    if (header === undefined) return false;
    this.#header = header;
    this.advance();
    return true;
  }

  #readRow(): TableRow | undefined {
    const { lines } = this;
    let text = lines.take();
    while (text !== undefined && isBlank(text)) text = lines.take();
    if (text === undefined) return undefined;
    const line = lines.line;
    text = wholeRow(text, lines);
    const { delimiter } = this.#header;
    return new TableRow(text, { line, delimiter, isCutShort: lines.isCutShort });
  }
}
