const MAX_STRIDE = 128;
const QUICK_MS = 0.5;

/** A time limit that can be asked about after every tick: quick steps seldom read the clock. */
export class Stopwatch {
  readonly #startMs = performance.now();
  readonly #limitMs: number;
  #readMs = this.#startMs;
  #stride = 1;
  #stepsLeft = 1;

  constructor(limitMs: number) {
    this.#limitMs = limitMs;
  }

  /** The time since it was made. */
  get elapsedMs(): number {
    return performance.now() - this.#startMs;
  }

  /** Whether the time is up, by the clock itself. */
  get isUp(): boolean {
    return this.elapsedMs >= this.#limitMs;
  }

  /** Counts a step, and tells whether the time is up. */
  step(): boolean {
    return --this.#stepsLeft <= 0 && this.#read();
  }

  #read(): boolean {
    const nowMs = performance.now();
    if (nowMs - this.#startMs >= this.#limitMs) return true;
    this.#stride = nowMs - this.#readMs < QUICK_MS ? Math.min(2 * this.#stride, MAX_STRIDE) : 1;
    this.#stepsLeft = this.#stride;
    this.#readMs = nowMs;
    return false;
  }
}
