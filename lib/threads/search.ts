import type { ThreadProgram } from "../engine/thread_program.ts";
import { Machine } from "./machine.ts";
import type { ThreadStep } from "./step.ts";
import { TupleTable } from "./tuple_table.ts";

// A listener reads the clock, which costs as much as a state, so it is called once in this many.
const PROGRESS_STATES = 16;
// About what a rehearsed turn takes on the heap, and each of its steps.
const TURN_BYTES = 2_000;
const STEP_BYTES = 200;

/** How far a search has got. */
export interface Progress {
  /** The distinct states reached. */
  readonly states: number;
  /** How many steps deep it is. */
  readonly steps: number;
  /** The most turns that it gives each thread, if there is a most. */
  readonly maxTurns?: number;
}

/** What a search found. All of it holds within `maxTurns`, and only `clearSteps` holds beyond. */
export interface SearchResult {
  readonly verdict: "safe" | "race" | "deadlock" | "unfinished";
  /** The distinct states reached. */
  readonly states: number;
  /** The steps to the fault. Without one, no interleaving of up to this many steps has a fault. */
  readonly steps: number;
  /** For a fault, the thread that takes each step on a shortest way to it. */
  readonly order: readonly number[];
  /** Whether `maxTurns` stopped any thread. */
  readonly isCutShort: boolean;
  /** No fault takes this many steps or fewer, however many turns its threads have. */
  readonly clearSteps: number;
}

/** A search's limits, and who follows it. */
export interface SearchOptions {
  /** The most turns that each thread takes. */
  readonly maxTurns?: number;
  /** The most states that it may hold. */
  readonly maxStates?: number;
  /** About the most memory that its states may take. */
  readonly maxBytes?: number;
  /** Is called very often. The search waits for a promise, and ends with whatever is thrown. */
  onProgress?(progress: Progress): Promise<void> | void;
  /** Sees each distinct state, once. */
  onState?(machine: Machine): void;
}

/**
 * Tries every interleaving of a program's steps, breadth first, so that the first fault is a
 * shortest one. Two states are merged only if they are equal in full, never for an equal hash.
 */
export async function search(
  program: ThreadProgram,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const { maxTurns, maxStates = Infinity, maxBytes = Infinity, onProgress, onState } = options;
  let steps = 0;
  let endOfLevel = 1;
  let turnBytes = 0;
  // The deepest level at which no thread has used up its turns. On the next there may be a deadlock
  // that goes unseen, as it takes a look at the turn that was not played.
  let uncutSteps = Infinity;
  const machine = new Machine(program, {
    maxTurns,
    turnsMet: new Map(),
    onRehearsed: ({ steps, start: { local = "" } }) =>
      turnBytes += TURN_BYTES + STEP_BYTES * steps.length + 4 * local.length,
  });
  const states = new States(machine);
  const result = (verdict: SearchResult["verdict"], order: number[] = []): SearchResult => ({
    verdict,
    states: states.size,
    steps: order.length || steps,
    order,
    isCutShort: uncutSteps < Infinity,
    clearSteps: Math.min(steps, uncutSteps),
  });
  if (machine.next.length > 0 && machine.findDeadlock(0)) return result("deadlock");
  for (let id = 0; id < states.size; id++) {
    if (id === endOfLevel) [steps, endOfLevel] = [steps + 1, states.size];
    if (id % PROGRESS_STATES === 0) {
      const pause = onProgress?.({ states: states.size, steps, maxTurns });
      if (pause instanceof Promise) await pause;
    }
    states.load(id);
    onState?.(machine);
    for (let thread = 0; thread < machine.next.length; thread++) {
      const step = machine.next[thread];
      const found = machine.memory[step.cell];
      if (!step.isPossible(found)) continue;
      machine.step(thread);
      if (machine.next[thread].kind === "limit") uncutSteps = Math.min(uncutSteps, steps);
      const fault = machine.race ? "race" : machine.findDeadlock(thread) && "deadlock";
      if (fault) return result(fault, [...states.orderTo(id), thread]);
      states.add({ from: id, thread, hasWritten: machine.memory[step.cell] !== found });
      if (states.size > maxStates || states.bytes + turnBytes > maxBytes) {
        return { ...result("unfinished"), states: states.size - 1 };
      }
      machine.memory[step.cell] = found;
      machine.next[thread] = step;
    }
  }
  return result("safe");
}

/** The states that a machine has been in: for each, the numbers of its memory and its next steps. */
class States {
  readonly #machine: Machine;
  readonly #memories: TupleTable;
  readonly #states: TupleTable;
  readonly #steps: ThreadStep[] = [];
  /** For each state, the one that it was first reached from, and the thread that stepped. */
  #origins = new Int32Array(2);
  readonly #loaded: Int32Array;
  readonly #reached: Int32Array;

  /** The machine's present state is number 0. */
  constructor(machine: Machine) {
    const { memory, next } = this.#machine = machine;
    this.#memories = new TupleTable(memory.length);
    this.#loaded = Int32Array.of(
      ...next.map((step) => this.#idOf(step)),
      this.#memories.add(memory),
    );
    this.#reached = this.#loaded.slice();
    this.#states = new TupleTable(this.#loaded.length);
    this.#states.add(this.#loaded);
  }

  get size(): number {
    return this.#states.size;
  }

  get bytes(): number {
    return this.#memories.bytes + this.#states.bytes + this.#origins.byteLength;
  }

  /** Puts the machine into a state. Its memory must be that of the state loaded before. */
  load(id: number): void {
    const { memory, next } = this.#machine;
    const loaded = this.#loaded;
    const before = loaded[next.length];
    this.#states.read(id, loaded);
    if (loaded[next.length] !== before) this.#memories.read(loaded[next.length], memory);
    for (let thread = 0; thread < next.length; thread++) next[thread] = this.#steps[loaded[thread]];
  }

  /** Adds the machine's state, one step on from the state that was loaded, unless it is known. */
  add({ from, thread, hasWritten }: { from: number; thread: number; hasWritten: boolean }): void {
    const { memory, next } = this.#machine;
    const reached = this.#reached;
    const { size } = this;
    reached.set(this.#loaded);
    reached[thread] = this.#idOf(next[thread]);
    if (hasWritten) reached[next.length] = this.#memories.add(memory);
    if (this.#states.add(reached) < size) return;
    if (2 * size === this.#origins.length) {
      this.#origins = new Int32Array(this.#origins.buffer.transfer(2 * this.#origins.byteLength));
    }
    this.#origins[2 * size] = from;
    this.#origins[2 * size + 1] = thread;
  }

  /** The thread that takes each step on the way to a state. */
  orderTo(id: number): number[] {
    const order: number[] = [];
    for (; id > 0; id = this.#origins[2 * id]) order.push(this.#origins[2 * id + 1]);
    return order.reverse();
  }

  #idOf(step: ThreadStep): number {
    if (step.id < 0) step.id = this.#steps.push(step) - 1;
    return step.id;
  }
}
