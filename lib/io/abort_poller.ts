import { roomForOutput } from "./standard_streams.ts";

const TURN_MS = 50;

/** Lets a long loop on the main thread notice an abort. Signal handlers run only between tasks. */
export class AbortPoller {
  readonly #signal?: AbortSignal;
  #dueMs = performance.now() + TURN_MS;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Whether the loop has had its turn, and should `pause`. */
  get isDue(): boolean {
    return performance.now() >= this.#dueMs;
  }

  /** Yields to the event loop and to a slow reader, then throws the signal's reason if it was aborted. */
  async pause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    await roomForOutput(this.#signal);
    this.#signal?.throwIfAborted();
    this.#dueMs = performance.now() + TURN_MS;
  }
}
