/** When a run starts unless it is given a start, in Unix milliseconds: 2000-01-01T00:00:00Z. */
export const DEFAULT_START_MS = 946_684_800_000;

/** One run's simulated clock: a second a tick, and at least a millisecond a row. */
export class Clock {
  readonly #startMs: number;
  #elapsedMs = -1;

  constructor(startMs: number) {
    this.#startMs = startMs;
  }

  /** The time of the run's next row, in Unix milliseconds. */
  next(tick: number): number {
    this.#elapsedMs = Math.max(tick * 1000, this.#elapsedMs + 1);
    return this.#startMs + this.#elapsedMs;
  }
}
