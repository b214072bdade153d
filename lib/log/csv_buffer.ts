import type { Cell } from "../engine/game.ts";
import { defuse, quoteCell } from "./csv_cell.ts";

const COMMA = 0x2c, LINE_FEED = 0x0a, ZERO = 0x30;
const encoder = new TextEncoder();

// 1 for each ASCII character that may stand in a cell as it is; 2 if it may also start one.
const PLAIN = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[,"\r\n]/.test(character)) return 0;
  return defuse(character) === character ? 2 : 1;
});

/** CSV rows as UTF-8 bytes. Every cell is followed by a comma, which `endRow` takes back. */
export class CsvBuffer {
  #bytes = new Uint8Array(4096);
  #length = 0;

  /** The bytes waiting to be taken. */
  get length(): number {
    return this.#length;
  }

  /** Appends a cell. Text is quoted and defused as needed; `undefined` is empty. */
  cell(value: Cell): void {
    if (typeof value === "string") this.#text(value);
    else if (value === undefined) this.#reserve(1)[this.#length++] = COMMA;
    else if (value >= 0 && (value | 0) === value) this.#digits(value);
    else this.verbatim(String(value));
  }

  /** Appends a cell that is known to need no quotes and no defusing, such as `-0.500000`. */
  verbatim(text: string): void {
    const bytes = this.#reserve(3 * text.length + 1);
    this.#length += encoder.encodeInto(text, bytes.subarray(this.#length)).written;
    bytes[this.#length++] = COMMA;
  }

  /** Appends cells that `encodeCells` made earlier. */
  cells(encoded: Uint8Array): void {
    const bytes = this.#reserve(encoded.length);
    let at = this.#length;
    // For these few bytes a loop is faster than `set`.
    for (let i = 0; i < encoded.length; i++) bytes[at++] = encoded[i];
    this.#length = at;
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

  /** Empties the buffer, and returns a copy of what it held. */
  take(): Uint8Array<ArrayBuffer> {
    const taken = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }

  #text(text: string): void {
    const bytes = this.#reserve(text.length + 1);
    let at = this.#length;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 127 || PLAIN[code] < (i === 0 ? 2 : 1)) {
        return this.verbatim(quoteCell(defuse(text)));
      }
      bytes[at++] = code;
    }
    bytes[at++] = COMMA;
    this.#length = at;
  }

  #digits(value: number): void {
    const bytes = this.#reserve(11);
    let end = this.#length + 1;
    for (let rest = value; rest >= 10; rest = rest / 10 | 0) end++;
    for (let at = end - 1, rest = value; at >= this.#length; at--, rest = rest / 10 | 0) {
      bytes[at] = ZERO + rest % 10;
    }
    bytes[end] = COMMA;
    this.#length = end + 1;
  }

  #reserve(count: number): Uint8Array {
    if (this.#length + count > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(2 * this.#bytes.length, this.#length + count));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#bytes;
  }
}

const scratch = new CsvBuffer();

/** Cells that many rows share, encoded once for `CsvBuffer.cells`. */
export function encodeCells(cells: readonly Cell[]): Uint8Array {
  for (const cell of cells) scratch.cell(cell);
  return scratch.take();
}
