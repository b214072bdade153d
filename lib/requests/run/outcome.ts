// What comes of a run.
import type { Measures } from "../../engine/data.ts";
import type { Words } from "../../engine/names.ts";

/**
 * What went wrong among threads that share memory.
 *
 * @internal
 */
export interface Fault {
  readonly verdict: "race" | "failed" | "deadlock";
  /** The tick of the first race, or else the last. A program has a tick for each step. */
  readonly tick: number;
  /** What the races broke, what failed, or who waits for what, in several lines. */
  readonly message: string;
}

/** How a match came off. */
export interface Outcome {
  /** Works out the final measures. */
  measure(): Measures;
  readonly fault?: Fault;
  /** What must be said of a run without a fault, where another may have one. */
  readonly luck?: Words;
  /** Why the log has no end, which is so after a deadlock of free threads. */
  readonly cutShortBy?: Error;
}
