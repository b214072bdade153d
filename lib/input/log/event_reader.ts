import { COMMON_COLUMNS } from "../../log/columns.ts";
import { findHeader } from "../header.ts";
import type { LineReader } from "../line_reader.ts";
import { TableReader, type TableRow } from "../table_reader.ts";

const START_ROW = /[,;\t]"?game"?[,;\t]("*|NA)[,;\t]"?start"?[,;\t]/;

/** Streams the rows of an event log. */
export class EventReader extends TableReader {
  /** Reads the header. If the file has none it is no event log, and no line is taken. */
  static open(lines: LineReader): EventReader | undefined {
    const top = lines.top();
    const header = findHeader(top, { required: COMMON_COLUMNS });
    if (top.slice(0, header?.above).some((text) => START_ROW.test(text))) {
      const columns = COMMON_COLUMNS.join(",");
      throw lines.fault(1, `the event log's header is missing or damaged: it needs ${columns}.`);
    }
    return header && new EventReader(lines, header);
  }

  /** Whether a row opens a run. */
  isStart(row: TableRow): boolean {
    if (!row.text.includes("start")) return false;
    return this.cell(row, "action") === "start" && this.cell(row, "role") === "game";
  }

  /** Skips to the next `start` row, or the next with that seed, and gives it without taking it. */
  seekStart(seed?: number): TableRow | undefined {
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
    return this.takeHeaderWith(COMMON_COLUMNS);
  }
}
