import type { Race, ThreadProgram } from "../engine/thread_program.ts";
import { firstStep, initialMemory, type Peek, type StepOptions, type ThreadStep } from "./step.ts";

/** A race that the machine has seen: a lost update, or else one that the program asserts against. */
export interface SeenRace extends Race {
  readonly isLostUpdate?: boolean;
}

/** A program's threads and their memory, moved on by one step at a time. Threads go by position. */
export class Machine {
  readonly program: ThreadProgram;
  readonly memory: Int32Array;
  /** Each thread's next step. With the memory, that is the machine's whole state. */
  readonly next: ThreadStep[];
  /** The harm that the last step did, if any. */
  race?: SeenRace = undefined;
  readonly #peek: Peek = (cell) => this.memory[cell];

  constructor(program: ThreadProgram, options: StepOptions = {}) {
    this.program = program;
    this.memory = initialMemory(program);
    this.next = program.threads.map((_, thread) =>
      firstStep(program, { ...options, thread, peek: this.#peek })
    );
  }

  /** Whether a thread can take its next step now. */
  canStep(thread: number): boolean {
    const step = this.next[thread];
    return step.isPossible(this.memory[step.cell]);
  }

  /** Whether a thread has finished. */
  hasEnded(thread: number): boolean {
    return this.next[thread].kind === "end";
  }

  /** Takes the next step of a thread that can, and returns it. */
  step(thread: number): ThreadStep {
    const { memory } = this;
    const { cell } = this.next[thread];
    const found = memory[cell];
    const step = this.next[thread].finding(found, this.#peek);
    const { seen, value, checks } = step;
    this.race = seen === undefined || seen === found ? undefined : {
      cell,
      message: this.program.describeLostUpdate({ thread, cell, seen, value }, memory),
      isLostUpdate: true,
    };
    memory[cell] = step.valueAfter(found);
    if (checks !== undefined) {
      for (const check of checks) this.race ??= check(memory);
    }
    this.next[thread] = step.next(this.#peek);
    return step;
  }

  /**
   * The threads of the deadlock that a thread's step has just made, if it has: a cycle in which each
   * waits for a lock of the next, or else all that are left, if none of them can go on.
   */
  findDeadlock(stepped: number): number[] | undefined {
    if (this.canStep(stepped)) return undefined;
    const { next } = this;
    const cycle = this.#cycleThrough(stepped);
    if (cycle !== undefined) return cycle;
    // A thread that has used up its turns might have freed the others in its next.
    if (next.some(({ kind }, thread) => kind === "limit" || this.canStep(thread))) return undefined;
    const left = [...next.keys()].filter((thread) => !this.hasEnded(thread));
    return left.length > 0 ? left : undefined;
  }

  /** Follows each lock that is waited for to its holder. A cycle is given from its lowest thread. */
  #cycleThrough(start: number): number[] | undefined {
    const { next, memory } = this;
    const chain: number[] = [];
    let thread = start;
    do {
      if (thread < 0 || next[thread].kind !== "lock" || chain.length === next.length) return;
      chain.push(thread);
      thread = memory[next[thread].cell] - 1;
    } while (thread !== start);
    const lowest = chain.indexOf(Math.min(...chain));
    return [...chain.slice(lowest), ...chain.slice(0, lowest)];
  }
}
