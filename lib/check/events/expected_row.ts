import type { Cell, EventData } from "../../engine/data.ts";
import { printable, quote, startOf } from "../../engine/text.ts";
import { Clock } from "../../engine/clock.ts";
import { EVENT_COLUMNS, isRuleColumn, ruleCell, ruleColumn } from "../../log/columns.ts";
import { writtenCell } from "../../log/csv_cell.ts";
import type { TableRow } from "../../input/table_reader.ts";
import { isSameCell, isSameTime } from "../../input/spelling.ts";
import type { RunStart } from "../../input/log/start_reader.ts";

const MAX_SHOWN_LENGTH = 400;
const MILLISECONDS = Array.from({ length: 1000 }, (_, ms) => `${String(ms).padStart(3, "0")}Z`);

/** The row that a run should write next, under the header that its log has. */
export class ExpectedRow {
  readonly #columns: readonly string[];
  readonly #foreignColumns: readonly string[];
  readonly #cells: Cell[];
  /** The positions of the cells that an event fills. */
  readonly #ofEvent: number[];
  readonly #timeAt: number;
  readonly #tickAt: number;
  readonly #clock: Clock;
  #timeMs = NaN;
  #second = { startMs: NaN, text: "" };

  constructor(columns: readonly string[], start: RunStart) {
    const own = [...EVENT_COLUMNS, ...start.match.game.columns];
    this.#columns = columns;
    this.#foreignColumns = start.foreignColumns;
    this.#cells = columns.map((column) => cellOfRun(column, start));
    this.#ofEvent = own.map((column) => columns.indexOf(column));
    this.#timeAt = columns.indexOf("timestamp");
    this.#tickAt = columns.indexOf("tick");
    this.#clock = new Clock(start.startMs);
  }

  /** Moves on to the run's next event. */
  become(event: EventData, tick: number): void {
    const cells = this.#cells;
    for (const at of this.#ofEvent) cells[at] = event[this.#columns[at]];
    cells[this.#tickAt] = tick;
    const timeMs = this.#timeMs = this.#clock.next(tick);
    const ms = timeMs % 1000;
    if (timeMs - ms !== this.#second.startMs) {
      this.#second = { startMs: timeMs - ms, text: this.#secondText(timeMs - ms) };
    }
    cells[this.#timeAt] = this.#second.text + MILLISECONDS[ms];
  }

  /** Whether a row of the file is this one. */
  matches(row: TableRow): boolean {
    if (isPlainRow(row, this.#cells)) return true;
    const expected = this.#cells;
    const found = row.cells;
    for (let at = Math.max(expected.length, found.length) - 1; at >= 0; at--) {
      if (!this.#agrees(at, found)) return false;
    }
    return true;
  }

  /** How a row that does not match differs, and the row expected. */
  contrast({ cells: found }: TableRow): string {
    const wrong = [...this.#cells.keys()].filter((at) => !this.#agrees(at, found));
    const text = this.text;
    const shown = text.length > MAX_SHOWN_LENGTH ? `${startOf(text, MAX_SHOWN_LENGTH)}...` : text;
    const expected = `expected ${printable(shown)}`;
    if (wrong.length === 0) return `the row has more cells than the header; ${expected}`;
    if (wrong.length > 1) return `the replay has another row here; ${expected}`;
    const [at] = wrong;
    const column = printable(this.#columns[at]);
    const value = quote(String(this.#cells[at] ?? ""));
    return `${column} is ${quote(found[at] ?? "")}, not ${value}; ${expected}`;
  }

  /** The row as lockstep writes it. */
  get text(): string {
    return this.#cells.map(writtenCell).join(",");
  }

  #agrees(at: number, found: readonly string[]): boolean {
    if (isSameCell(this.#cells[at], found[at])) return true;
    if (at === this.#timeAt && isSameTime(this.#timeMs, found[at])) return true;
    return this.#foreignColumns.includes(this.#columns[at]);
  }

  // `Date` is slow, so within a minute only the seconds are written anew.
  #secondText(startMs: number): string {
    const { startMs: lastMs, text } = this.#second;
    const minuteMs = startMs - startMs % 60_000;
    if (!(lastMs >= minuteMs)) return new Date(startMs).toISOString().slice(0, -4);
    return `${text.slice(0, -3)}${MILLISECONDS[(startMs - minuteMs) / 1000].slice(1, 3)}.`;
  }
}

// What a column holds in every row of a run: another game's column is empty.
function cellOfRun(column: string, { match, seed }: RunStart): Cell {
  if (column === "game") return match.game.name;
  if (column === "seed") return seed;
  if (!isRuleColumn(column)) return undefined;
  const key = Object.keys(match.rules).find((key) => ruleColumn(key) === column);
  return key === undefined ? undefined : ruleCell(match.rules[key]);
}

// The fast way to a yes: the row is these cells letter for letter, and none of them needs quotes.
function isPlainRow({ text, delimiter }: TableRow, cells: readonly Cell[]): boolean {
  if (cells.join(delimiter) !== text || text.includes('"')) return false;
  return !cells.some((cell) => typeof cell === "string" && cell.includes(delimiter));
}
