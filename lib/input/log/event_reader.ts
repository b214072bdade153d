import { COMMON_COLUMNS } from "../../log/columns.ts";
import { type LineReader, MAX_TITLE_LINES } from "./line_reader.ts";
import { type Header, headerIn, isBlank, splitRow, wholeRow } from "./split_row.ts";

const START_ROW = /[,;\t]"?game"?[,;\t]("*|NA)[,;\t]"?start"?[,;\t]/;

/** A row of an event log, as the file has it. */
export class LogRow {
  /** The line on which it starts, from 1. */
  readonly line: number;
  readonly text: string;
  readonly delimiter: string;
  /** Whether the file ends here without a line end, as when its writer was stopped. */
  readonly isCutShort: boolean;
  #cells?: readonly string[];

  constructor(text: string, place: Pick<LogRow, "line" | "delimiter" | "isCutShort">) {
    this.line = place.line;
    this.text = text;
    this.delimiter = place.delimiter;
    this.isCutShort = place.isCutShort;
  }

  /** The cells. Splitting costs more than a replay, and most rows never need it. */
  get cells(): readonly string[] {
    return this.#cells ??= splitRow(this.text, this.delimiter);
  }
}

/** Streams the rows of an event log. */
export class EventReader {
  readonly lines: LineReader;
  /** The line of the row last taken, or else of the header. */
  lastLine: number;
  #header: Header;
  readonly #ahead: LogRow[] = [];

  /** Reads the header. If the file has none it is no event log, and no line is taken. */
  static open(lines: LineReader): EventReader | undefined {
    for (let above = 0; above < MAX_TITLE_LINES; above++) {
      const text = lines.peek(above) ?? "", header = headerIn(text, COMMON_COLUMNS);
      if (START_ROW.test(text)) {
        const columns = COMMON_COLUMNS.join(",");
        throw lines.fault(1, `the event log's header is missing or damaged: it needs ${columns}.`);
      }
      if (header === undefined) continue;
      for (let i = 0; i <= above; i++) lines.take();
      return new EventReader(lines, header);
    }
    return undefined;
  }

  private constructor(lines: LineReader, header: Header) {
    this.lines = lines;
    this.lastLine = lines.line;
    this.#header = header;
  }

  /** The header's cells, in lower case. */
  get columns(): readonly string[] {
    return this.#header.columns;
  }

  /** A row's cell in a column, without spaces around it. R writes an empty one as `NA`. */
  cell(row: LogRow, column: string): string {
    const text = row.cells[this.columns.indexOf(column)]?.trim() ?? "";
    return text === "NA" ? "" : text;
  }

  /** The row that many past the next one, without taking it. Empty rows do not count. */
  peek(ahead = 0): LogRow | undefined {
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

  /** Whether a row opens a run. */
  isStart(row: LogRow): boolean {
    if (!row.text.includes("start")) return false;
    return this.cell(row, "action") === "start" && this.cell(row, "role") === "game";
  }

  /** Skips to the next `start` row, or the next with that seed, and gives it without taking it. */
  seekStart(seed?: number): LogRow | undefined {
    for (let row = this.peek(); row !== undefined; row = this.peek()) {
      const isWanted = this.isStart(row) &&
        (seed === undefined || this.cell(row, "seed") === String(seed));
      if (isWanted) return row;
      if (!this.takeHeader()) this.advance();
    }
    return undefined;
  }

  /** Takes the next row if it is another header, as in logs that were joined end to end. */
  takeHeader(): boolean {
    const header = headerIn(this.peek()?.text ?? "", COMMON_COLUMNS);
    if (header === undefined) return false;
    this.#header = header;
    this.advance();
    return true;
  }

  #readRow(): LogRow | undefined {
    const { lines } = this;
    let text = lines.take();
    while (text !== undefined && isBlank(text)) text = lines.take();
    if (text === undefined) return undefined;
    const line = lines.line;
    text = wholeRow(text, lines);
    const { delimiter } = this.#header;
    return new LogRow(text, { line, delimiter, isCutShort: lines.isCutShort });
  }
}
