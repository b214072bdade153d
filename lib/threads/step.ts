// What the machine runs: threads whose code comes as steps. A game's threads (`turns.ts`) and a
// user's program (`programs/`) each supply these, and no scheduler knows which it has.
import type { Place } from "../engine/program.ts";
import type { Memory, Outcome, Race } from "../engine/thread_program.ts";

/** What a step does. A thread at `end` has finished, and one at `limit` has used up its turns. */
export type StepKind =
  | "read"
  | "write"
  | "lock"
  | "unlock"
  | "poll"
  | "barrier"
  | "pass"
  | "acquire"
  | "release"
  | "sleep"
  | "wake"
  | "signal"
  | "broadcast"
  | "until"
  | "atomically"
  | "choose"
  | "end"
  | "limit";

/** The shared memory, as a step uses it. */
export interface Cells {
  /** For a look that has no bearing on what the step does. */
  readonly memory: Memory;
  read(cell: number): number;
  write(cell: number, value: number): void;
  /** Which of several ways the step goes, from 0. The scheduler decides. */
  choose(ways: number): number;
}

/** What went wrong in a step. A race lets a game play on, and a failure ends a program. */
export interface Harm extends Race {
  readonly verdict: "race" | "failed";
  readonly isLostUpdate?: boolean;
  /** The thread whose own code failed, and where. */
  readonly thread?: number;
  readonly place?: Place;
}

/** A thread's next step. It also stands for all that the thread knows just before it. */
export interface Step {
  readonly kind: StepKind;
  /** The cell that it uses. One that uses several has the first here, or else 0. */
  readonly cell: number;
  /** How many barriers for all threads lie behind. Steps of different phases never overlap. */
  readonly phase: number;
  /** Whether its use of `cell` neither hinders nor changes any other thread's step. */
  readonly commutes: boolean;
  /** The cell of a lock that it cannot do without. */
  readonly neededLock?: number;
  readonly isFirstOfTurn: boolean;
  /** In a game, whether it writes to a cell that its thread has just read. */
  readonly isUpdate?: boolean;
  /** A search's number for it. */
  id: number;
  isPossible(cells: Cells): boolean;
  /** Takes the step, which must be possible. */
  take(cells: Cells): StepResult;
  /** The cells that it waits for, while it is not possible. */
  awaited(cells: Cells): readonly number[];
  /** Where it is in a user's source. */
  locate?(): Place | undefined;
}

/** A step as it went. */
export interface StepResult {
  readonly step: Step;
  /** The thread's step after it. */
  readonly next: Step;
  readonly harm?: Harm;
  /** What it has done, in a game's terms. */
  readonly outcomes?: readonly Outcome[];
  /** Whether the thread is now back where it has been, knowing no more than it did then. */
  readonly closesLoop?: boolean;
  /** Whether a thread that took only such steps for ever would never get on. */
  readonly isStalling?: boolean;
  /** What it used, and the values: `Van count = 2`. */
  describe(): string;
}

/** Threads, and the memory that they share. */
export interface StepProgram {
  /** Each thread's number in logs and schedules, and its name. */
  readonly threads: readonly { readonly id: number; readonly name: string }[];
  /** The name of each lock. */
  readonly locks: readonly string[];
  /** The memory at the start. */
  readonly memory: Memory;
  /** Whether a thread may take more than one turn. */
  readonly hasTurns: boolean;
  /** A thread's first step, and any harm that it does before. */
  start(thread: number, cells: Cells): Pick<StepResult, "next" | "harm">;
  /** The name of a cell of `memory`. */
  nameCell(cell: number): string;
  /** For a user's program, the cells of its numbers and booleans, and how each shows a value. */
  readonly variables?: readonly { readonly cell: number; show(value: number): string }[];
  /** Checks the memory as the threads start, and once all have ended. */
  inspect?(memory: Memory, moment: "start" | "end"): Harm | undefined;
  /** Whether a race has left a game's memory such that it could never end. */
  isStuck?(memory: Memory): boolean;
  /** A copy in which a thread that knows the same has the same step, so that states compare. */
  forSearch(options: MergeOptions): MergedProgram;
}

/** What a search asks of its program. */
export interface MergeOptions {
  /** The most turns that a thread takes. */
  readonly maxTurns?: number;
  /** Whether a thread that comes round a loop may be taken to be back at its start. */
  readonly foldsLoops?: boolean;
}

/**
 * What a search's result rests on: `nothing`, or `loops` that were folded and have passed their
 * tests. A loop that is `refuted` is not folded in a later search.
 */
export type Assumed = "nothing" | "loops" | "refuted";

/** A program as one search uses it. */
export interface MergedProgram extends StepProgram {
  /** About the memory that its steps take. */
  readonly bytes: number;
  /** Tests what the search has assumed of the threads' code, and waits for `pause` now and then. */
  testAssumptions(pause: () => Promise<void> | void): Promise<Assumed>;
}

/** The cell of a lock, which holds its holder's position plus 1. The locks follow the program's cells. */
export function lockCell({ memory }: Pick<StepProgram, "memory">, lock: number): number {
  return memory.length + lock;
}

/** The memory at the start, with a cell for each lock and then one that counts arrivals at the barrier. */
export function initialMemory(program: StepProgram): Int32Array {
  const memory = new Int32Array(lockCell(program, program.locks.length) + 1);
  memory.set(program.memory);
  return memory;
}

/** The name of any cell of `initialMemory`. */
export function nameOfCell(
  program: Pick<StepProgram, "memory" | "locks" | "nameCell">,
  cell: number,
): string {
  const lock = cell - lockCell(program, 0);
  return lock < 0 ? program.nameCell(cell) : program.locks[lock] ?? "barrier";
}
