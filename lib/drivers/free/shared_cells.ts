import type { Memory } from "../../engine/thread_program.ts";
import type { ThreadStep } from "../../threads/step.ts";

/** No worker blocks for longer than this: ending a blocked one can hang the process. */
export const WAIT_MS = 50;

// The ring that holds the order of steps. Workers stop short of filling it by a ticket each.
const RING_LENGTH = 1 << 16;
const RING_MARGIN = 1 << 8;
const TICKETS_GIVEN = 0;
const TICKETS_READ = 1;
const WORKERS_READY = 2;
const IS_HALTED = 3;
const EMPTY = 0;
const UNUSED = -1;

/** All that free threads share. Posting it to a worker copies none of the integers. */
export interface SharedBuffers {
  /** For each cell, the ticket of its last step, above its value. */
  readonly cells: BigInt64Array;
  /** By ticket, the position plus 1 of the thread that took the step. */
  readonly order: Int32Array;
  readonly counters: Int32Array;
}

/**
 * A program's memory as the system's threads use it, with a record of the order of their steps.
 *
 * The record takes no lock, which would hide the races. A step loads its cell, draws the next
 * ticket, and swaps in its value with that ticket unless the cell has been used meanwhile. So the
 * steps of each cell and of each thread have rising tickets, and taking all steps in the order of
 * their tickets gives the very same run.
 */
export class SharedCells {
  readonly buffers: SharedBuffers;

  /** Each thread makes its own, over the same buffers. */
  constructor(buffers: SharedBuffers) {
    this.buffers = buffers;
  }

  /** Shares a copy of a memory. */
  static from(memory: Memory): SharedCells {
    const cells = new BigInt64Array(new SharedArrayBuffer(8 * memory.length));
    for (let cell = 0; cell < memory.length; cell++) cells[cell] = pack(0, memory[cell]);
    const integers = (length: number): Int32Array =>
      new Int32Array(new SharedArrayBuffer(4 * length));
    return new SharedCells({ cells, order: integers(RING_LENGTH), counters: integers(4) });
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

  /** A cell's value. */
  peek(cell: number): number {
    return valueOf(Atomics.load(this.buffers.cells, cell));
  }

  /** Takes a thread's step and returns what it found in the cell, or nothing if it cannot now. */
  take(step: ThreadStep, thread: number): number | undefined {
    const { cells, order, counters } = this.buffers;
    while (!this.isHalted) {
      const old = Atomics.load(cells, step.cell);
      const found = valueOf(old);
      if (!step.isPossible(found)) return undefined;
      const unread = Atomics.load(counters, TICKETS_GIVEN) - Atomics.load(counters, TICKETS_READ);
      if ((unread | 0) > RING_LENGTH - RING_MARGIN) {
        this.pause(1);
        continue;
      }
      const ticket = Atomics.add(counters, TICKETS_GIVEN, 1);
      const value = step.valueAfter(found);
      const isTaken = Atomics.compareExchange(cells, step.cell, old, pack(ticket, value)) === old;
      Atomics.store(order, ticket & RING_LENGTH - 1, isTaken ? thread + 1 : UNUSED);
      if (!isTaken) continue;
      if (value !== found) Atomics.notify(cells, step.cell);
      return found;
    }
  }

  /** Blocks until a step may have become possible, or for that long. */
  waitFor(step: ThreadStep, lengthMs: number): void {
    const { cells } = this.buffers;
    const old = Atomics.load(cells, step.cell);
    if (!step.isPossible(valueOf(old))) Atomics.wait(cells, step.cell, old, lengthMs);
  }

  /** The thread that took the next step of the record, if one has yet. Only one thread may ask. */
  readOrder(): number | undefined {
    const { order, counters } = this.buffers;
    while (true) {
      const entry = Atomics.exchange(order, counters[TICKETS_READ] & RING_LENGTH - 1, EMPTY);
      if (entry === EMPTY) return undefined;
      Atomics.add(counters, TICKETS_READ, 1);
      if (entry !== UNUSED) return entry - 1;
    }
  }
}

function pack(ticket: number, value: number): bigint {
  return BigInt(ticket) << 32n | BigInt(value >>> 0);
}

function valueOf(packed: bigint): number {
  return Number(BigInt.asIntN(32, packed));
}
