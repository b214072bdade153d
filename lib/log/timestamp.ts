const MINUTE_MS = 60_000, ZERO = 0x30;
const SECONDS_AT = "2000-01-01T00:00:".length;

/** Makes timestamp cells. It asks `Date` once a minute, and fills in the rest itself. */
export class TimestampEncoder {
  readonly #cell = new Uint8Array("2000-01-01T00:00:00.000Z,".length);
  #minuteMs = -Infinity;

  /** The cell for a time, as `CsvBuffer.cells` takes it. The next call reuses the bytes. */
  encode(timeMs: number): Uint8Array {
    const cell = this.#cell;
    if (timeMs < this.#minuteMs || timeMs >= this.#minuteMs + MINUTE_MS) {
      this.#minuteMs = timeMs - timeMs % MINUTE_MS;
      const text = `${new Date(this.#minuteMs).toISOString()},`;
      for (let i = 0; i < cell.length; i++) cell[i] = text.charCodeAt(i);
    }
    const ms = timeMs - this.#minuteMs | 0;
    cell[SECONDS_AT] = ZERO + (ms / 10_000 | 0);
    cell[SECONDS_AT + 1] = ZERO + (ms / 1_000 | 0) % 10;
    cell[SECONDS_AT + 3] = ZERO + (ms / 100 | 0) % 10;
    cell[SECONDS_AT + 4] = ZERO + (ms / 10 | 0) % 10;
    cell[SECONDS_AT + 5] = ZERO + ms % 10;
    return cell;
  }
}
