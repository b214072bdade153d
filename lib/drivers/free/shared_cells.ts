import type { Memory } from "../../engine/thread_program.ts";
import type { Cells, Step, StepResult } from "../../threads/step.ts";

/** No worker blocks for longer than this: ending a blocked one can hang the process. */
export const WAIT_MS = 50;

// The ring that holds the record. Workers leave room in it for the longest step's choices.
const RING_LENGTH = 1 << 16;
const RING_MARGIN = 1 << 14;

const ENTRIES_WRITTEN = 0;
const ENTRIES_READ = 1;
const WORKERS_READY = 2;
const IS_HALTED = 3;
const STEP_LOCK = 4;
const COUNTERS = 5;

// The values of that lock.
const FREE = 0;
const HELD = 1;
const CONTENDED = 2;

/** All that free threads share. Posting it to a worker copies none of the integers. */
export interface SharedBuffers {
  readonly memory: Int32Array;
  /** For each step, the position of the thread that took it, and then the ways of its choices. */
  readonly record: Int32Array;
  readonly counters: Int32Array;
}

/**
 * A program's memory as the system's threads use it, with a record of the order of their steps.
 *
 * A worker holds a lock for the length of one step, which makes the step indivisible and gives it
 * its place in the record. That hides no race, as races lie between steps.
 */
export class SharedCells {
  readonly buffers: SharedBuffers;

  /** Each thread makes its own, over the same buffers. */
  constructor(buffers: SharedBuffers) {
    this.buffers = buffers;
  }

  /** Shares a copy of a memory. */
  static from(initial: Memory): SharedCells {
    const integers = (length: number): Int32Array =>
      new Int32Array(new SharedArrayBuffer(4 * length));
    const memory = integers(initial.length);
    memory.set(initial);
    return new SharedCells({ memory, record: integers(RING_LENGTH), counters: integers(COUNTERS) });
  }

  /** Whether `halt` was called, on any thread. */
  get isHalted(): boolean {
    return Atomics.load(this.buffers.counters, IS_HALTED) !== 0;
  }

  /** Makes every step fail from now on. */
  halt(): void {
    Atomics.store(this.buffers.counters, IS_HALTED, 1);
    Atomics.notify(this.buffers.counters, IS_HALTED);
  }

  /** Sleeps, unless there is a halt. */
  pause(lengthMs: number): void {
    Atomics.wait(this.buffers.counters, IS_HALTED, 0, lengthMs);
  }

  /** Blocks until that many workers have called this, or until a halt. */
  startTogether(workers: number): void {
    const { counters } = this.buffers;
    let ready = Atomics.add(counters, WORKERS_READY, 1) + 1;
    for (; ready < workers && !this.isHalted; ready = Atomics.load(counters, WORKERS_READY)) {
      Atomics.wait(counters, WORKERS_READY, ready, WAIT_MS);
    }
    Atomics.notify(counters, WORKERS_READY);
  }

  /** Takes a thread's step and records it, or gives nothing if the step cannot be taken now. */
  take(
    step: Step,
    { thread, choose }: { thread: number; choose: Cells["choose"] },
  ): StepResult | undefined {
    const { memory } = this.buffers;
    if (!this.#lock()) return undefined;
    const entries = [thread];
    const cells: Cells = {
      memory,
      read: (cell) => memory[cell],
      write(cell, value) {
        Atomics.store(memory, cell, value);
        Atomics.notify(memory, cell);
      },
      choose: (ways) => entries[entries.push(choose(ways)) - 1],
    };
    try {
      if (step.isPossible(cells)) return step.take(cells);
      entries.pop();
      return undefined;
    } finally {
      // A step whose code throws is recorded too, so that the main thread meets the same error.
      this.#record(entries);
      this.#unlock();
    }
  }

  /** Blocks until a cell no longer holds what it was seen to, or for that long. */
  waitForChange(cell: number, { seen, lengthMs }: { seen: number; lengthMs: number }): void {
    Atomics.wait(this.buffers.memory, cell, seen, lengthMs);
  }

  /** The next entry of the record, if there is one yet. Only one thread may ask. */
  readRecord(): number | undefined {
    const { record, counters } = this.buffers;
    const at = counters[ENTRIES_READ];
    if (at === Atomics.load(counters, ENTRIES_WRITTEN)) return undefined;
    const entry = record[at & RING_LENGTH - 1];
    Atomics.add(counters, ENTRIES_READ, 1);
    return entry;
  }

  #record(entries: readonly number[]): void {
    const { record, counters } = this.buffers;
    const start = counters[ENTRIES_WRITTEN];
    entries.forEach((entry, i) => record[start + i & RING_LENGTH - 1] = entry);
    Atomics.add(counters, ENTRIES_WRITTEN, entries.length);
  }

  /** Takes the lock, and waits until the record has room. It gives up at a halt. */
  #lock(): boolean {
    const { counters } = this.buffers;
    if (Atomics.compareExchange(counters, STEP_LOCK, FREE, HELD) !== FREE) {
      while (!this.isHalted && Atomics.exchange(counters, STEP_LOCK, CONTENDED) !== FREE) {
        Atomics.wait(counters, STEP_LOCK, CONTENDED, WAIT_MS);
      }
    }
    const unread = (): number =>
      counters[ENTRIES_WRITTEN] - Atomics.load(counters, ENTRIES_READ) | 0;
    while (!this.isHalted && unread() > RING_LENGTH - RING_MARGIN) this.pause(1);
    return !this.isHalted;
  }

  #unlock(): void {
    const { counters } = this.buffers;
    if (Atomics.exchange(counters, STEP_LOCK, FREE) === CONTENDED) {
      Atomics.notify(counters, STEP_LOCK, 1);
    }
  }
}
