// What comes of an exploration, as plain data.

/**
 * A line of a user's program.
 *
 * @internal
 */
export interface SourceLine {
  /** The file's name, with no folder. */
  readonly file: string;
  readonly line: number;
  /** What it says, or `""` if the file may not be read. */
  readonly text: string;
}

/**
 * One step on the way to a fault.
 *
 * @internal
 */
export interface ExploredStep {
  /** From 1. */
  readonly number: number;
  /** The `id` of the thread that takes it. */
  readonly thread: number;
  /** In a few words: `lock Van`, `read Van count = 2`. */
  readonly text: string;
  /** The `action` of the first event that it causes, if it causes any. */
  readonly action?: string;
  /** In a user's program, the line that takes it. */
  readonly source?: SourceLine;
  /** Whether it is one of the two steps that race. */
  readonly isRacing: boolean;
  /** Whether it makes the fault: as a lock of the cycle, a racing step or its read, or the last. */
  readonly isKey: boolean;
}

/**
 * A fault, and the way to it.
 *
 * @internal
 */
export interface ExploredFault {
  /** The order of the threads, as `play` takes it with `threads: "seeded"`. */
  readonly schedule: string;
  /** Whether it is known that no fault takes fewer steps, with any number of turns. */
  readonly isShortest: boolean;
  /** All the game's threads. */
  readonly threads: readonly { readonly id: number; readonly name: string }[];
  readonly steps: readonly ExploredStep[];
  /** The threads of a deadlock, by `id`, each with what it waits for. */
  readonly waits: readonly { readonly thread: number; readonly target: string }[];
  /** What the race broke, what failed, or who holds and waits for what, in sentences. */
  readonly harm: readonly string[];
  /** The `id` of the thread that starves. */
  readonly starved?: number;
  /** It starves while the steps from this number on repeat. */
  readonly loopFrom?: number;
}

/**
 * What an exploration found, and how far it looked.
 *
 * @internal
 */
export interface Finding {
  /** `"unfinished"` says that no fault was found, but that some interleavings were not tried. */
  readonly verdict: "safe" | "race" | "failed" | "deadlock" | "starved" | "unfinished";
  /** The verdict in one sentence. */
  readonly sentence: string;
  /** What was covered and what was not, in sentences. */
  readonly notes: readonly string[];
  /** The kind of a game's locks that was explored. */
  readonly locks?: string;
  /** The distinct states of the search that gave the verdict. */
  readonly states: number;
  /** The steps to the fault. Without one, how many steps deep the search went. */
  readonly steps: number;
  /**
   * The turns for each thread within which it is safe, or the fault is the shortest, if that is not
   * known for any number. If it is unfinished, those within which there is no fault, perhaps 0.
   */
  readonly turns?: number;
  readonly fault?: ExploredFault;
  /** The log of a run with the fault, if there is one and `out` was given. */
  readonly written: readonly string[];
}
