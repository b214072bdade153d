import {
  type Cells,
  type Harm,
  initialMemory,
  type Step,
  type StepProgram,
  type StepResult,
} from "./step.ts";

/** A memory that steps use directly. */
export class PlainCells implements Cells {
  readonly memory: Int32Array;
  readonly choose: Cells["choose"];

  /** By default, a step that can go several ways goes the first. */
  constructor(memory: Int32Array, choose: Cells["choose"] = () => 0) {
    this.memory = memory;
    this.choose = choose;
  }

  read(cell: number): number {
    return this.memory[cell];
  }

  write(cell: number, value: number): void {
    this.memory[cell] = value;
  }
}

/** A program's threads and their memory, moved on by one step at a time. Threads go by position. */
export class Machine {
  readonly program: StepProgram;
  readonly memory: Int32Array;
  readonly cells: Cells;
  /** Each thread's next step. With the memory, that is the machine's whole state. */
  readonly next: Step[];
  /** The harm that the last step did, or before the first, that the program starts with. */
  harm?: Harm;

  constructor(program: StepProgram) {
    this.program = program;
    this.memory = initialMemory(program);
    this.cells = new PlainCells(this.memory);
    const starts = program.threads.map((_, thread) => program.start(thread, this.cells));
    this.next = starts.map(({ next }) => next);
    this.harm = program.inspect?.(this.memory, "start") ??
      starts.find(({ harm }) => harm !== undefined)?.harm ?? this.#inspectEnd();
  }

  /** Whether a thread can take its next step now. */
  canStep(thread: number): boolean {
    return this.next[thread].isPossible(this.cells);
  }

  /** Whether a thread has finished. */
  hasEnded(thread: number): boolean {
    return this.next[thread].kind === "end";
  }

  /** Whether every thread has. */
  get isAtEnd(): boolean {
    return this.next.every(({ kind }) => kind === "end");
  }

  /** Takes the next step of a thread that can. `cells` must be over this machine's memory. */
  step(thread: number, cells: Cells = this.cells): StepResult {
    const result = this.next[thread].take(cells);
    this.next[thread] = result.next;
    this.harm = result.harm ?? (this.hasEnded(thread) ? this.#inspectEnd() : undefined);
    return result;
  }

  /** What has gone wrong with a thread's step, which was the last. */
  faultAfter(stepped: number): Harm["verdict"] | "deadlock" | undefined {
    return this.harm?.verdict ?? (this.findDeadlock(stepped) && "deadlock");
  }

  /**
   * The threads of the deadlock that a thread's step has just made, if it has: a cycle in which each
   * waits for a lock of the next, or else all that are left, if none of them can go on.
   */
  findDeadlock(stepped: number): number[] | undefined {
    const { next } = this;
    if (next.length === 0 || this.canStep(stepped)) return undefined;
    const cycle = this.cycleThrough(stepped);
    if (cycle !== undefined) return cycle;
    for (let thread = 0; thread < next.length; thread++) {
      // A thread that has used up its turns might have freed the others in its next.
      if (next[thread].kind === "limit" || this.canStep(thread)) return undefined;
    }
    const left = [...next.keys()].filter((thread) => !this.hasEnded(thread));
    return left.length > 0 ? left : undefined;
  }

  /** Follows each lock that is waited for to its holder. A cycle is given from its lowest thread. */
  cycleThrough(start: number): number[] | undefined {
    const { next, memory } = this;
    const chain: number[] = [];
    let thread = start;
    do {
      const lock = thread < 0 ? undefined : next[thread].neededLock;
      if (lock === undefined || chain.length === next.length) return;
      chain.push(thread);
      thread = memory[lock] - 1;
    } while (thread !== start);
    const lowest = chain.indexOf(Math.min(...chain));
    return [...chain.slice(lowest), ...chain.slice(0, lowest)];
  }

  #inspectEnd(): Harm | undefined {
    return this.isAtEnd ? this.program.inspect?.(this.memory, "end") : undefined;
  }
}
