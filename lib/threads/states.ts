import type { Machine } from "./machine.ts";
import type { Move } from "./schedule.ts";
import type { Step } from "./step.ts";
import type { TrialCells } from "./trial_cells.ts";
import { TupleTable } from "./tuple_table.ts";

// For each state: the one that it was first reached from, the thread that stepped, and its depth.
const FROM = 0;
const THREAD = 1;
const DEPTH = 2;
const ORIGIN_LENGTH = 3;

const WAYS_BYTES = 100;

/** The states that a machine has been in: for each, the numbers of its memory and its next steps. */
export class States {
  readonly machine: Machine;
  readonly #memories: TupleTable;
  readonly #states: TupleTable;
  readonly #steps: Step[] = [];
  #origins = new Int32Array(ORIGIN_LENGTH);
  /** For a state that was first reached by a step with choices, the ways that those went. */
  readonly #ways = new Map<number, readonly number[]>();
  #loadedId = 0;
  readonly #loaded: Int32Array;
  readonly #reached: Int32Array;

  /** The machine's present state is number 0. */
  constructor(machine: Machine) {
    const { memory, next } = this.machine = machine;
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
    return this.#memories.bytes + this.#states.bytes + this.#origins.byteLength +
      WAYS_BYTES * this.#ways.size;
  }

  /** Puts the machine into a state. Its memory must be that of the state loaded before. */
  load(id: number): void {
    const { memory, next } = this.machine;
    const loaded = this.#loaded;
    const before = loaded[next.length];
    this.#loadedId = id;
    this.#states.read(id, loaded);
    if (loaded[next.length] !== before) this.#memories.read(loaded[next.length], memory);
    for (let thread = 0; thread < next.length; thread++) next[thread] = this.#steps[loaded[thread]];
  }

  /** The number of the machine's state after a thread's trial step. A new state is added. */
  add(thread: number, trial: TrialCells): number {
    const { memory, next } = this.machine;
    const reached = this.#reached;
    const { size } = this;
    for (let i = 0; i < reached.length; i++) reached[i] = this.#loaded[i];
    reached[thread] = this.#idOf(next[thread]);
    if (trial.hasChanged) reached[next.length] = this.#memories.add(memory);
    const id = this.#states.add(reached);
    if (id < size) return id;
    const at = ORIGIN_LENGTH * id;
    if (at === this.#origins.length) {
      this.#origins = new Int32Array(this.#origins.buffer.transfer(2 * this.#origins.byteLength));
    }
    this.#origins[at + FROM] = this.#loadedId;
    this.#origins[at + THREAD] = thread;
    this.#origins[at + DEPTH] = this.depthOf(this.#loadedId) + 1;
    if (trial.ways.length > 0) this.#ways.set(id, [...trial.ways]);
    return id;
  }

  /** Takes a thread's trial step back, which leaves the machine in the loaded state. */
  undo(thread: number, trial: TrialCells): void {
    trial.undo();
    this.machine.next[thread] = this.#steps[this.#loaded[thread]];
  }

  /** How many steps it took to reach a state for the first time. */
  depthOf(id: number): number {
    return this.#origins[ORIGIN_LENGTH * id + DEPTH];
  }

  /** Those steps. */
  movesTo(id: number): Move[] {
    const moves: Move[] = [];
    for (; id > 0; id = this.#origins[ORIGIN_LENGTH * id + FROM]) {
      moves.push({ thread: this.#origins[ORIGIN_LENGTH * id + THREAD], ways: this.#ways.get(id) });
    }
    return moves.reverse();
  }

  #idOf(step: Step): number {
    if (step.id < 0) step.id = this.#steps.push(step) - 1;
    return step.id;
  }
}
