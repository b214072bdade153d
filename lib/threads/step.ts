// Turns a thread's plain code into steps that a scheduler can take one at a time.
//
// A function cannot be paused and copied, so a turn is rehearsed instead: it runs to its end against
// the memory as it is now, changing nothing, and its steps are noted. They hold for as long as each
// read finds what it found in rehearsal. When one does not, the turn is rehearsed again from its
// start, with the values that its reads have really found.
import { Stream, type StreamState } from "../engine/stream.ts";
import type { Memory, Outcome, Race, Thread, ThreadProgram } from "../engine/thread_program.ts";

/** What a step does. A thread at `end` has finished, and one at `limit` has used up its turns. */
export type StepKind =
  | "read"
  | "write"
  | "lock"
  | "unlock"
  | "poll"
  | "barrier"
  | "pass"
  | "end"
  | "limit";

/** Reads a cell without taking a step. */
export type Peek = (cell: number) => number;

const LOWEST = -(2 ** 31);
const HIGHEST = 2 ** 31 - 1;

/** One use of one cell. It also stands for all that its thread knows just before it. */
export class ThreadStep {
  readonly kind: StepKind;
  readonly cell: number;
  readonly turn: Turn;
  /** Its position in the turn. */
  readonly index: number;
  /** What is written, or what a read found in rehearsal. */
  value = 0;
  /** The step can be taken only while the cell's value is in this range. */
  min = LOWEST;
  max = HIGHEST;
  /** For a write, what the thread last read in that cell, if it has since its last barrier. */
  seen?: number = undefined;
  /** What follows the step at once. */
  checks?: ((memory: Memory) => Race | undefined)[] = undefined;
  outcomes?: Outcome[] = undefined;
  /** A search's number for it. */
  id = -1;
  #variants?: Map<number, ThreadStep>;

  constructor(kind: StepKind, cell: number, turn: Turn) {
    this.kind = kind;
    this.cell = cell;
    this.turn = turn;
    this.index = turn.steps.push(this) - 1;
  }

  /** Whether it can be taken while its cell holds this value. */
  isPossible(found: number): boolean {
    return found >= this.min && found <= this.max;
  }

  /** What it leaves in its cell. */
  valueAfter(found: number): number {
    const { kind } = this;
    if (kind === "write" || kind === "lock" || kind === "unlock") return this.value;
    return kind === "barrier" ? found + 1 : found;
  }

  /** This step as it goes when its cell holds this value. */
  finding(found: number, peek: Peek): ThreadStep {
    if (this.kind !== "read" || found === this.value) return this;
    let variant = (this.#variants ??= new Map()).get(found);
    if (variant === undefined) {
      const known = [...this.turn.steps.slice(0, this.index).map(({ value }) => value), found];
      variant = new Turn(this.turn.start, { peek, known }).steps[this.index];
      this.#variants.set(found, variant);
    }
    return variant;
  }

  /** The thread's step after this one. */
  next(peek: Peek): ThreadStep {
    return this.turn.steps[this.index + 1] ?? this.turn.firstOfNext(peek);
  }
}

/** How a program's threads are run. */
export interface StepOptions {
  /** The most turns that a thread takes. */
  readonly maxTurns?: number;
  /** The first step of each turn met so far. With it, threads that know the same share their steps. */
  readonly turnsMet?: Map<string, ThreadStep>;
  onRehearsed?(turn: Turn): void;
}

/** All that a thread knows between two turns. */
interface TurnStart {
  readonly code: StepOptions & { readonly program: ThreadProgram };
  readonly thread: number;
  readonly number: number;
  readonly barriersPassed: number;
  readonly stream?: StreamState;
  /** As JSON, which copies it and compares it. A thread that has finished has none. */
  readonly local?: string;
}

/** The cell of a lock, which holds its holder's position plus 1. The locks follow the program's cells. */
export function lockCell({ memory }: ThreadProgram, lock: number): number {
  return memory.length + lock;
}

/** The memory at the start, with a cell for each lock and then one that counts arrivals at the barrier. */
export function initialMemory(program: ThreadProgram): Int32Array {
  const memory = new Int32Array(lockCell(program, program.locks.length) + 1);
  memory.set(program.memory);
  return memory;
}

/** A thread's first step. */
export function firstStep(
  program: ThreadProgram,
  { thread, peek, ...options }: StepOptions & { thread: number; peek: Peek },
): ThreadStep {
  const { local, stream } = program.threads[thread];
  const code = { program, ...options };
  const start = { code, thread, number: 1, barriersPassed: 0, stream };
  return beginTurn({ ...start, local: JSON.stringify(local) }, peek);
}

function beginTurn(start: TurnStart, peek: Peek): ThreadStep {
  const { code: { turnsMet }, thread, number, barriersPassed, stream, local } = start;
  if (turnsMet === undefined) return new Turn(start, { peek }).steps[0];
  const key = `${thread} ${number} ${barriersPassed} ${stream} ${local}`;
  if (!turnsMet.has(key)) turnsMet.set(key, new Turn(start, { peek }).steps[0]);
  return turnsMet.get(key)!;
}

/** One rehearsal of a turn. */
export class Turn {
  readonly start: TurnStart;
  readonly steps: ThreadStep[] = [];
  #end?: TurnStart;
  #next?: ThreadStep;
  #error?: unknown;

  /** `known` has the values of its first steps, where they have been taken. */
  constructor(start: TurnStart, { peek, known = [] }: { peek: Peek; known?: readonly number[] }) {
    const { code: { program, maxTurns = Infinity }, number } = this.start = start;
    if (start.local === undefined || number > maxTurns) {
      new ThreadStep(start.local === undefined ? "end" : "limit", 0, this).max = LOWEST - 1;
      return;
    }
    const local = JSON.parse(start.local);
    const thread = new Rehearsal(this, { peek, known });
    try {
      const goesOn = program.playTurn(local, thread);
      this.#end = {
        code: start.code,
        thread: start.thread,
        number: number + 1,
        barriersPassed: thread.barriersPassed,
        stream: start.stream && thread.random.save(),
        local: goesOn ? JSON.stringify(local) : undefined,
      };
    } catch (error) {
      // The values rehearsed with may never be read, so it counts only if the thread gets this far.
      this.#error = error;
    }
    if (this.steps.length === 0) throw this.#error ?? new Error("A turn must take a step.");
    start.code.onRehearsed?.(this);
  }

  /** The first step of the turn after this one. */
  firstOfNext(peek: Peek): ThreadStep {
    if (this.#end === undefined) throw this.#error;
    return this.#next ??= beginTurn(this.#end, peek);
  }
}

/** The thread that a rehearsal's code sees. */
class Rehearsal implements Thread {
  readonly index: number;
  readonly turn: number;
  readonly random: Stream;
  barriersPassed: number;
  readonly #turn: Turn;
  readonly #program: ThreadProgram;
  readonly #peek: Peek;
  readonly #known: readonly number[];
  readonly #seen = new Map<number, number>();
  readonly #written = new Map<number, number>();

  constructor(turn: Turn, { peek, known }: { peek: Peek; known: readonly number[] }) {
    const { code, thread, number, barriersPassed, stream = [0, 0, 0, 0] } = turn.start;
    this.index = thread;
    this.turn = number;
    this.random = new Stream(stream);
    this.barriersPassed = barriersPassed;
    this.#turn = turn;
    this.#program = code.program;
    this.#peek = peek;
    this.#known = known;
  }

  read(cell: number): number {
    const step = new ThreadStep("read", cell, this.#turn);
    step.value = this.#known[step.index] ?? this.#written.get(cell) ?? this.#peek(cell);
    this.#seen.set(cell, step.value);
    return step.value;
  }

  write(cell: number, value: number): void {
    const step = new ThreadStep("write", cell, this.#turn);
    step.value = value;
    step.seen = this.#seen.get(cell);
    this.#seen.delete(cell);
    // A write that has been taken is in the memory, unless another thread has written since.
    if (step.index >= this.#known.length) this.#written.set(cell, value);
  }

  lock(lock: number): void {
    const step = new ThreadStep("lock", lockCell(this.#program, lock), this.#turn);
    step.min = step.max = 0;
    step.value = this.index + 1;
  }

  unlock(lock: number): void {
    new ThreadStep("unlock", lockCell(this.#program, lock), this.#turn);
  }

  poll(cell: number, { min = LOWEST, max = HIGHEST }: { min?: number; max?: number }): void {
    Object.assign(new ThreadStep("poll", cell, this.#turn), { min, max });
  }

  barrier(): void {
    const { locks, threads } = this.#program;
    const cell = lockCell(this.#program, locks.length);
    new ThreadStep("barrier", cell, this.#turn);
    new ThreadStep("pass", cell, this.#turn).min = ++this.barriersPassed * threads.length;
    this.#seen.clear();
  }

  assert(check: (memory: Memory) => Race | undefined): void {
    (this.#turn.steps.at(-1)!.checks ??= []).push(check);
  }

  report(outcome: Outcome): void {
    (this.#turn.steps.at(-1)!.outcomes ??= []).push(outcome);
  }
}
