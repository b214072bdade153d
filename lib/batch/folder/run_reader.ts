import { Buffer } from "node:buffer";
import { InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import type { AbortPoller } from "../../io/abort_poller.ts";
import { FileReader } from "../../io/file_reader.ts";
import { RUN_COLUMNS } from "../../log/columns.ts";
import { CsvBuffer } from "../../log/csv_buffer.ts";
import { textOfCell } from "../../log/csv_cell.ts";
import type { StoredTable } from "./layout.ts";
import { Sweep, type SweepTask, tasksOf } from "../../experiments/sweep.ts";
import { columnsOf, headerOf } from "../../experiments/tables.ts";

const COMMA = 0x2c;
const LINE_FEED = 0x0a;
const QUOTE = 0x22;
const MINUS = 0x2d;
const ZERO = 0x30;
const END = -1;
const BUFFER_BYTES = 2 ** 16;
const ROWS_A_CLOCK_READING = 4_096;

/** Where a row starts: its byte, and its number in the file from 1. */
export interface Place {
  readonly offset: number;
  readonly row: number;
}

/**
 * Reads a table as its batch wrote it, and refuses any row but one that is due. It is four times as
 * fast as `TableReader`, which `respell` uses on a table that was saved again.
 *
 * For each of its `tasks`, call `next` until it is false.
 */
export class RunReader implements Disposable {
  /** The latest row's numbers, under the experiment's measures. Text is left `undefined`. */
  readonly cells: (number | undefined)[];
  /** The latest row's text measures, in the same places, if the reader `hasTexts`. */
  readonly texts: string[] = [];
  /** The seed of the latest row's run. */
  seed = 0;
  /** How many rows of that run came before. In `ticks.csv` that is the tick. */
  index = 0;
  readonly #table: StoredTable;
  readonly #sweep: Sweep;
  /** What each cell after the seed and the tick holds. */
  readonly #kinds: readonly string[];
  readonly #hasTexts: boolean;
  readonly #file?: FileReader;
  readonly #buffer: Uint8Array;
  #bufferOffset = 0;
  #length = 0;
  #at = 0;
  #row = 1;
  #key: Uint8Array = new Uint8Array();
  #firstSeed = 0;
  #lastSeed = 0;
  /** The byte that ended the latest cell. */
  #delimiter = END;

  constructor(table: StoredTable, { hasTexts = false } = {}) {
    const { experiment, name, path, content } = table;
    const header = headerOf(experiment, name);
    this.#table = table;
    this.#hasTexts = hasTexts;
    this.#sweep = new Sweep(experiment);
    this.#kinds = name === "events"
      ? columnsOf(experiment, name).slice(
        this.#sweep.columns.length + RUN_COLUMNS.indexOf("seed") + 1,
      )
        .fill("text")
      : Object.values(experiment.measures);
    this.cells = this.#kinds.map(() => undefined);
    this.#buffer = content ?? new Uint8Array(BUFFER_BYTES);
    if (content === undefined) this.#file = new FileReader(path);
    else this.#length = content.length;
    try {
      const isRight = this.#skip(new TextEncoder().encode(header));
      if (!isRight) throw this.#fault("it is not the header that this batch wrote");
    } catch (error) {
      this.#file?.[Symbol.dispose]();
      throw error;
    }
    this.#row++;
  }

  /** Where the next row starts. */
  get place(): Place {
    return { offset: this.#bufferOffset + this.#at, row: this.#row };
  }

  /** Begins each task of the table in turn, and then refuses any row that is left over. */
  *tasks(): Generator<SweepTask> {
    let left = this.#table.played;
    for (const whole of tasksOf(this.#table.experiment)) {
      if (left === 0) break;
      const task = { ...whole, count: Math.min(whole.count, left) };
      left -= task.count;
      this.begin(task);
      yield task;
    }
    if (this.#byte() !== END) throw this.#fault("it comes after the batch's last run");
  }

  /** Expects a task's rows next, or at a place that an earlier reading found. */
  begin({ combination, firstSeed, count }: Omit<SweepTask, "rules">, place?: Place): void {
    const key = new CsvBuffer();
    for (const cell of this.#sweep.key(combination)) key.cell(cell);
    this.#key = key.take();
    this.seed = firstSeed - 1;
    this.#firstSeed = firstSeed;
    this.#lastSeed = this.seed + count;
    if (place !== undefined) this.#goTo(place);
  }

  /** Reads the task's next row, unless the task is over. */
  next(): boolean {
    const { name } = this.#table;
    // Only the row after a task's last run shows that the run has no more rows.
    const end = this.seed === this.#lastSeed ? this.place : undefined;
    const seed = this.#skip(this.#key) ? this.#readSeed() : undefined;
    if (seed === this.seed && name !== "runs" && seed >= this.#firstSeed) this.index++;
    else if (end !== undefined) {
      this.#goTo(end);
      return false;
    } else if (seed === ++this.seed) this.index = 0;
    else throw this.#fault("it is missing, or is not the run that is due");
    if (name === "ticks" && this.#whole() !== this.index) {
      throw this.#fault("it is not the tick that is due");
    }
    this.#readCells();
    return true;
  }

  /** Reads the rest of the task, calls `visit` for each row, and lets an abort be noticed. */
  async forEach(visit: () => void, poller: AbortPoller): Promise<void> {
    for (let row = 0; this.next(); row++) {
      visit();
      if (row % ROWS_A_CLOCK_READING === 0 && poller.isDue) await poller.pause();
    }
  }

  [Symbol.dispose](): void {
    this.#file?.[Symbol.dispose]();
  }

  #readSeed(): number | undefined {
    const before = this.#table.name === "events" ? RUN_COLUMNS.indexOf("seed") : 0;
    for (let i = 0; i < before; i++) this.#text(false);
    return this.#whole();
  }

  #readCells(): void {
    const cells = this.cells;
    const kinds = this.#kinds;
    for (let i = 0; i < cells.length; i++) {
      if (this.#delimiter !== COMMA) throw this.#fault("it has too few cells");
      if (kinds[i] === "real") cells[i] = this.#real();
      else if (kinds[i] !== "text") cells[i] = this.#whole();
      else if (this.#hasTexts) this.texts[i] = textOfCell(decodeCell(this.#text(true)));
      else this.#text(false);
    }
    if (this.#delimiter !== LINE_FEED) throw this.#fault("it does not end where it should");
    this.#row++;
  }

  #skip(expected: Uint8Array): boolean {
    for (let i = 0; i < expected.length; i++) if (this.#byte() !== expected[i]) return false;
    return true;
  }

  #whole(): number | undefined {
    let byte = this.#byte();
    let value = 0;
    let digits = 0;
    const isNegative = byte === MINUS;
    if (isNegative) byte = this.#byte();
    for (; byte >= ZERO && byte <= ZERO + 9; byte = this.#byte(), digits++) {
      value = value * 10 + (byte - ZERO);
    }
    this.#delimiter = byte;
    if (value > Number.MAX_SAFE_INTEGER || (byte !== COMMA && byte !== LINE_FEED && byte !== END)) {
      throw this.#fault("it has something else where a whole number should be");
    }
    return digits === 0 ? undefined : isNegative ? -value : value;
  }

  #real(): number | undefined {
    const cell = this.#text(true);
    const value = cell === "" ? undefined : Number(cell);
    if (value === undefined || Number.isFinite(value)) return value;
    throw this.#fault("it has something else where a number should be");
  }

  /** Reads past a cell. If it `isWanted`, returns it with a character for each byte. */
  #text(isWanted: boolean): string {
    let byte = this.#byte();
    let cell = "";
    for (let isQuoted = false; byte !== END; byte = this.#byte()) {
      if (byte === QUOTE) isQuoted = !isQuoted;
      else if (!isQuoted && (byte === COMMA || byte === LINE_FEED)) break;
      if (isWanted) cell += String.fromCharCode(byte);
    }
    this.#delimiter = byte;
    return cell;
  }

  #byte(): number {
    return this.#at < this.#length || this.#fill() ? this.#buffer[this.#at++] : END;
  }

  #fill(): boolean {
    if (this.#file === undefined) return false;
    this.#bufferOffset += this.#length;
    const room = this.#buffer.subarray(0, this.#table.length - this.#bufferOffset);
    this.#length = this.#file.readAt(this.#bufferOffset, room).length;
    this.#at = 0;
    return this.#length > 0;
  }

  #goTo({ offset, row }: Place): void {
    this.#row = row;
    this.#at = offset - this.#bufferOffset;
    if (this.#at >= 0 && this.#at <= this.#length) return;
    this.#bufferOffset = offset;
    this.#at = this.#length = 0;
  }

  #fault(problem: string): InputError {
    return new InputError(
      `${printable(this.#table.path)}, row ${this.#row}: ${problem}. ` +
        "The file has been changed since the batch wrote it.",
    );
  }
}

// Most cells are plain ASCII, and so are right already.
function decodeCell(cell: string): string {
  if (!/[^ -~]/.test(cell)) return cell;
  return Buffer.from(cell, "latin1").toString();
}
