import { CsvBuffer, type PackedCells, threeDigits } from "./csv_buffer.ts";

const MINUTE_MS = 60_000;

// In words of four bytes, a timestamp is "2000" "-01-" "01T0" "0:00" ":00." "000Z" ",".
const SECONDS_WORD = 4;
const MILLISECONDS_WORD = 5;

/** Makes timestamp cells. It asks `Date` once a minute, and fills in the rest itself. */
export class TimestampEncoder {
  readonly #packer = new CsvBuffer();
  #minute: PackedCells = { words: [], byteLength: 0 };
  #cell = { words: [0], byteLength: 0 };
  #minuteMs = -Infinity;

  /** The cell for a time. The next call reuses it. */
  encode(timeMs: number): PackedCells {
    if (timeMs < this.#minuteMs || timeMs >= this.#minuteMs + MINUTE_MS) {
      this.#minuteMs = timeMs - timeMs % MINUTE_MS;
      this.#minute = this.#packer.pack([new Date(this.#minuteMs).toISOString()]);
      this.#cell = { ...this.#minute, words: [...this.#minute.words] };
    }
    const zeros = this.#minute.words;
    const { words } = this.#cell;
    const ms = timeMs - this.#minuteMs | 0;
    words[SECONDS_WORD] = zeros[SECONDS_WORD] + threeDigits(ms / 1000 | 0);
    words[MILLISECONDS_WORD] = zeros[MILLISECONDS_WORD] + threeDigits(ms % 1000);
    return this.#cell;
  }
}
