import type { Cell, Sink } from "../engine/data.ts";
import type { Game } from "../engine/game.ts";
import { Clock, DEFAULT_START_MS } from "../engine/clock.ts";
import { COMMON_COLUMNS } from "./columns.ts";
import type { CsvBuffer } from "./csv_buffer.ts";
import { TimestampEncoder } from "./timestamp.ts";

/** Writes the rows of an event log into a buffer. */
export class EventLog {
  /** The header's cells. */
  readonly columns: readonly string[];
  readonly #ownColumns: readonly string[];
  readonly #buffer: CsvBuffer;
  readonly #startMs: number;
  readonly #timestamps = new TimestampEncoder();

  /** The log has the own columns of all these games, each once. */
  constructor(
    buffer: CsvBuffer,
    { games, startMs = DEFAULT_START_MS }: {
      games: readonly Pick<Game, "columns">[];
      startMs?: number;
    },
  ) {
    this.#ownColumns = [...new Set(games.flatMap((game) => game.columns))];
    this.columns = [...COMMON_COLUMNS, ...this.#ownColumns];
    this.#buffer = buffer;
    this.#startMs = startMs;
  }

  /** A sink for one run. `key` holds the cells that start each row: a batch's varied rules. */
  sink({ game, seed, key = [] }: { game: string; seed: number; key?: readonly Cell[] }): Sink {
    const buffer = this.#buffer;
    const columns = this.#ownColumns;
    const timestamps = this.#timestamps;
    const clock = new Clock(this.#startMs);
    const keyCells = buffer.pack(key);
    const runCells = buffer.pack([game, seed]);
    return (event, tick) => {
      buffer.cells(keyCells);
      buffer.cells(timestamps.encode(clock.next(tick)));
      buffer.cells(runCells);
      buffer.cell(tick);
      buffer.cell(event.role);
      buffer.cell(event.id);
      buffer.cell(event.action);
      buffer.cell(event.detail);
      for (let i = 0; i < columns.length; i++) buffer.cell(event[columns[i]]);
      buffer.endRow();
    };
  }
}
