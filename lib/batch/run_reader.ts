import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { decodePart, LINE_END } from "../input/decode.ts";
import { reading } from "../io/system_error.ts";
import { CsvBuffer } from "../log/csv_buffer.ts";
import { textOfCell } from "../log/csv_cell.ts";
import type { Experiment, Stretch } from "./experiment.ts";
import { Sweep } from "./sweep.ts";
import { headerOf } from "./tables.ts";

const COMMA = 0x2c, LINE_FEED = 0x0a, RETURN = 0x0d, QUOTE = 0x22, MINUS = 0x2d, ZERO = 0x30;
const END = -1, BUFFER_BYTES = 2 ** 16;

/** Where a row starts: its byte, and its number in the file from 1. */
export interface Place {
  readonly offset: number;
  readonly row: number;
}

/**
 * Reads a `runs.csv` that a batch wrote, and refuses any row but the one that is
 * due. A general CSV parser would take longer over a row than the run took to play.
 *
 * For each of the experiment's `stretchesOf`: `begin` it, then call `next` until it is false.
 */
export class RunReader implements Disposable {
  /** The latest run's cells under the experiment's measures. Text is left `undefined`. */
  readonly cells: (number | undefined)[];
  /** The latest run's text measures, in the same places, if the reader `hasTexts`. */
  readonly texts: string[] = [];
  /** The latest run's seed. */
  seed = 0;
  readonly #path: string;
  readonly #sweep: Sweep;
  readonly #isText: readonly boolean[];
  readonly #hasTexts: boolean;
  readonly #file: Deno.FsFile;
  readonly #buffer = new Uint8Array(BUFFER_BYTES);
  #bufferOffset = 0;
  #length = 0;
  #at = 0;
  #row = 1;
  #key: Uint8Array = new Uint8Array();
  #runsLeft = 0;
  /** The byte that ended the latest cell. */
  #delimiter = END;

  constructor(path: string, experiment: Experiment, { hasTexts = false } = {}) {
    this.#path = path;
    this.#hasTexts = hasTexts;
    this.#sweep = new Sweep(experiment);
    this.#isText = Object.values(experiment.measures).map((kind) => kind === "text");
    this.cells = this.#isText.map(() => undefined);
    this.#file = reading(this.#path, () => Deno.openSync(path));
    try {
      const header = new TextEncoder().encode(headerOf(experiment, "runs"));
      if (!this.#skip(header)) throw this.#fault("it is not the header that this batch wrote");
    } catch (error) {
      this.#file.close();
      throw error;
    }
    this.#row++;
  }

  /** Where the next row starts. */
  get place(): Place {
    return { offset: this.#bufferOffset + this.#at, row: this.#row };
  }

  /** Expects a stretch's rows next, or at a place that an earlier reading found. */
  begin({ combination, firstSeed, count }: Stretch, place?: Place): void {
    const key = new CsvBuffer();
    for (const cell of this.#sweep.key(combination)) key.cell(cell);
    this.#key = key.take();
    this.seed = firstSeed - 1;
    this.#runsLeft = count;
    if (place === undefined) return;
    this.#bufferOffset = this.#file.seekSync(place.offset, Deno.SeekMode.Start);
    this.#at = this.#length = 0;
    this.#row = place.row;
  }

  /** Reads the stretch's next run into `seed` and `cells`, unless the stretch is over. */
  next(): boolean {
    if (this.#runsLeft === 0) return false;
    this.#runsLeft--;
    if (!this.#skip(this.#key) || this.#number() !== ++this.seed) {
      throw this.#fault("it is missing, or is not the run that is due");
    }
    const cells = this.cells;
    for (let i = 0; i < cells.length; i++) {
      if (this.#delimiter !== COMMA) throw this.#fault("it has too few cells");
      if (this.#isText[i]) this.#readText(i);
      else cells[i] = this.#number();
    }
    if (this.#delimiter !== LINE_FEED) throw this.#fault("it does not end where it should");
    this.#row++;
    return true;
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }

  #skip(expected: Uint8Array): boolean {
    for (let i = 0; i < expected.length; i++) if (this.#byte() !== expected[i]) return false;
    return true;
  }

  #number(): number | undefined {
    let byte = this.#byte(), value = 0, digits = 0;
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

  #readText(place: number): void {
    let byte = this.#rawByte(), cell = "";
    for (let isQuoted = false; byte !== END; byte = this.#rawByte()) {
      if (byte === QUOTE) isQuoted = !isQuoted;
      else if (!isQuoted && (byte === COMMA || byte === LINE_FEED)) break;
      if (this.#hasTexts && (isQuoted || byte !== RETURN)) cell += String.fromCharCode(byte);
    }
    this.#delimiter = byte;
    if (this.#hasTexts) this.texts[place] = textOfCell(decodeCell(cell));
  }

  // Git on Windows adds carriage returns. One that a batch wrote is in quoted text.
  #byte(): number {
    let byte = this.#rawByte();
    while (byte === RETURN) byte = this.#rawByte();
    return byte;
  }

  #rawByte(): number {
    return this.#at < this.#length || this.#fill() ? this.#buffer[this.#at++] : END;
  }

  #fill(): boolean {
    this.#bufferOffset += this.#length;
    this.#length = reading(this.#path, () => this.#file.readSync(this.#buffer)) ?? 0;
    this.#at = 0;
    return this.#length > 0;
  }

  #fault(problem: string): InputError {
    return new InputError(
      `${printable(this.#path)}, row ${this.#row}: ${problem}. ` +
        "The file has been changed since the batch wrote it.",
    );
  }
}

// A cell that has a character for each byte. Most are plain ASCII, and so are right already.
function decodeCell(cell: string): string {
  if (!/[^ -~]/.test(cell)) return cell;
  const bytes = Uint8Array.from(cell, (character) => character.charCodeAt(0));
  return decodePart(bytes).replace(LINE_END, "\n");
}
