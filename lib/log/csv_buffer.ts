import type { Cell } from "../engine/data.ts";
import { cellOfText } from "./csv_cell.ts";

const COMMA = 0x2c;
const LINE_FEED = 0x0a;
const ZERO = 0x30;

// A game has few words, and they come early. Text that finds the store full is encoded each time.
const MAX_KNOWN_TEXTS = 4_096;
const MAX_KNOWN_LENGTH = 256;

const encoder = new TextEncoder();

const ZEROS = ZERO | ZERO << 8 | ZERO << 16 | COMMA << 24;

/** The cells `000,` to `999,`, each as a little-endian word. */
const THREE_DIGITS = Int32Array.from({ length: 1_000 }, (_, value) => ZEROS + threeDigits(value));

/** What to add to a word whose first three bytes show zero, so that they show this number. */
export function threeDigits(value: number): number {
  return (value / 100 | 0) | (value / 10 | 0) % 10 << 8 | value % 10 << 16;
}

/** Encoded cells, four bytes to a little-endian word: copying by words is twice as quick. */
export interface PackedCells {
  readonly words: readonly number[];
  readonly byteLength: number;
}

/** CSV rows as UTF-8 bytes. Every cell is followed by a comma, which `endRow` takes back. */
export class CsvBuffer {
  #bytes = new Uint8Array(4096);
  #view = new DataView(this.#bytes.buffer);
  #capacity = this.#bytes.length;
  #length = 0;
  readonly #known = new Map<string, PackedCells>();

  /** The bytes waiting to be taken. */
  get length(): number {
    return this.#length;
  }

  /** Appends a cell. Text is quoted and defused as needed; `undefined` is empty. */
  cell(value: Cell): void {
    if (value === undefined) this.#word(COMMA, 1);
    else if (typeof value === "string") this.#text(value);
    else this.number(value);
  }

  /** Appends a number. NaN is empty. */
  number(value: number): void {
    const whole = value | 0;
    if (whole !== value || whole < 0) this.#verbatim(Number.isNaN(value) ? "" : String(value));
    else if (whole < 10) this.#word(ZERO + whole | COMMA << 8, 2);
    else if (whole < 100) this.#word(THREE_DIGITS[whole] >> 8, 3);
    else if (whole < 1_000) this.#word(THREE_DIGITS[whole], 4);
    else this.#large(whole);
  }

  /** Appends cells that `pack` made earlier. */
  cells({ words, byteLength }: PackedCells): void {
    this.#reserve(byteLength + 3);
    const view = this.#view;
    const at = this.#length;
    for (let i = 0; i < words.length; i++) view.setInt32(at + 4 * i, words[i], true);
    this.#length = at + byteLength;
  }

  /** Ends a row, which must have at least one cell. */
  endRow(): void {
    this.#bytes[this.#length - 1] = LINE_FEED;
  }

  /** Appends a whole row. */
  row(cells: readonly Cell[]): this {
    for (const cell of cells) this.cell(cell);
    this.endRow();
    return this;
  }

  /** Encodes cells that many rows share, once, and leaves the buffer as it was. */
  pack(cells: readonly Cell[]): PackedCells {
    const start = this.#length;
    for (const cell of cells) this.cell(cell);
    const packed = this.#packFrom(start);
    this.#length = start;
    return packed;
  }

  /** Empties the buffer, and returns a copy of what it held. */
  take(): Uint8Array<ArrayBuffer> {
    const taken = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }

  #text(text: string): void {
    const known = this.#known.get(text);
    const start = this.#length;
    if (known !== undefined) return this.cells(known);
    this.#verbatim(cellOfText(text));
    if (this.#known.size < MAX_KNOWN_TEXTS && text.length <= MAX_KNOWN_LENGTH) {
      this.#known.set(text, this.#packFrom(start));
    }
  }

  // For a cell that needs no quotes and no defusing, or has had them.
  #verbatim(text: string): void {
    this.#reserve(3 * text.length + 1);
    const bytes = this.#bytes;
    let at = this.#length;
    let ascii = 0;
    // For short text a loop is quicker than a call into the encoder.
    for (let code; ascii < text.length && (code = text.charCodeAt(ascii)) < 128; ascii++) {
      bytes[at++] = code;
    }
    if (ascii < text.length) {
      at += encoder.encodeInto(text.slice(ascii), bytes.subarray(at)).written;
    }
    bytes[at] = COMMA;
    this.#length = at + 1;
  }

  // The last three digits are written over the comma that follows the others.
  #large(whole: number): void {
    this.number(whole / 1_000 | 0);
    this.#length--;
    this.#word(THREE_DIGITS[whole % 1_000], 4);
  }

  #word(word: number, byteLength: number): void {
    this.#reserve(4);
    this.#view.setInt32(this.#length, word, true);
    this.#length += byteLength;
  }

  #packFrom(start: number): PackedCells {
    this.#reserve(3);
    const words: number[] = [];
    for (let at = start; at < this.#length; at += 4) words.push(this.#view.getInt32(at, true));
    return { words, byteLength: this.#length - start };
  }

  #reserve(count: number): void {
    if (this.#length + count > this.#capacity) this.#grow(count);
  }

  #grow(count: number): void {
    this.#capacity = Math.max(2 * this.#capacity, this.#length + count);
    const larger = new Uint8Array(this.#capacity);
    larger.set(this.#bytes);
    this.#bytes = larger;
    this.#view = new DataView(larger.buffer);
  }
}
