// What comes of a run.
import type { Measures } from "../../engine/data.ts";
import type { Words } from "../../engine/names.ts";

/**
 * What went wrong among threads that share memory.
 *
 * @internal
 */
export interface Fault {
  readonly verdict: "race" | "deadlock";
  /** The tick of the first race, or the last before the deadlock. */
  readonly tick: number;
  /** What the races broke or who waits for what, in several lines. */
  readonly message: string;
}

/** How a match came off. */
export interface Outcome {
  /** Works out the final measures. */
  measure(): Measures;
  readonly fault?: Fault;
  /** What must be said of locks that are wrong, and yet did no harm. */
  readonly luck?: Words;
  /** Why the log has no end, which is so after a deadlock of free threads. */
  readonly cutShortBy?: Error;
}
