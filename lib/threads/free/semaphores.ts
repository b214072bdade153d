// A worker is never left blocked for longer than this: ending a blocked one can hang the process.
const WAIT_MS = 50;

const NOBODY = 0;
// A wait is one integer, so that it is read in one go: a serial number, above the lock plus 1.
const LOCK_BITS = 12, LOCK_MASK = (1 << LOCK_BITS) - 1;

/** The shared memory of some semaphores. */
export interface SemaphoreMemory {
  /** For each lock, its holder plus 1. */
  readonly holders: Int32Array;
  /** For each actor, its latest wait. */
  readonly waits: Int32Array;
  /** One flag, set when every wait is to be given up. */
  readonly halt: Int32Array;
}

/** An actor that waits for a lock, and the locks that it holds meanwhile. */
export interface Waiter {
  readonly actor: number;
  readonly holds: readonly number[];
  readonly waitsFor: number;
}

/** Integers that every thread sees, all 0. */
export function sharedIntegers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}

/** Binary semaphores on `Atomics`, which also record who holds each and who waits for it. */
export class Semaphores {
  readonly #memory: SemaphoreMemory;

  /** Each thread makes its own, over the same memory. */
  constructor(memory: SemaphoreMemory) {
    this.#memory = memory;
  }

  /** The memory for that many locks, all free, and that many actors. */
  static allocate({ locks, actors }: { locks: number; actors: number }): SemaphoreMemory {
    return {
      holders: sharedIntegers(locks),
      waits: sharedIntegers(actors),
      halt: sharedIntegers(1),
    };
  }

  /** Whether `halt` was called, on any thread. */
  get isHalted(): boolean {
    return Atomics.load(this.#memory.halt, 0) !== 0;
  }

  /** Blocks until the actor holds the lock, and returns true; or until a halt, and false. */
  acquire(lock: number, actor: number): boolean {
    const { holders, waits } = this.#memory;
    const take = (): number => Atomics.compareExchange(holders, lock, NOBODY, actor + 1);
    let holder = take();
    if (holder === NOBODY) return true;
    const serial = (Atomics.load(waits, actor) >> LOCK_BITS) + 1 << LOCK_BITS;
    Atomics.store(waits, actor, serial | lock + 1);
    while (holder !== NOBODY && !this.isHalted) {
      Atomics.wait(holders, lock, holder, WAIT_MS);
      holder = take();
    }
    Atomics.store(waits, actor, serial);
    return holder === NOBODY;
  }

  /** Frees a lock, and wakes one of those who wait for it. */
  release(lock: number): void {
    Atomics.store(this.#memory.holders, lock, NOBODY);
    Atomics.notify(this.#memory.holders, lock, 1);
  }

  /** Makes every wait fail, now and from now on. */
  halt(): void {
    const { holders, halt } = this.#memory;
    Atomics.store(halt, 0, 1);
    for (let lock = 0; lock < holders.length; lock++) Atomics.notify(holders, lock);
  }

  /**
   * A cycle of actors, each waiting for a lock that the next one holds, if there is one.
   *
   * The threads run on while this reads, so it reads the waits before and after the holders. An
   * actor whose wait is the same both times freed nothing in between. A cycle of such actors was
   * therefore whole at one moment, and so will be for ever. No slowness can look like that.
   */
  findDeadlock(): Waiter[] | undefined {
    const before = snapshot(this.#memory.waits), holders = snapshot(this.#memory.holders);
    const wanted = snapshot(this.#memory.waits)
      .map((wait, actor) => wait === before[actor] ? (wait & LOCK_MASK) - 1 : -1);
    for (let first = 0; first < wanted.length; first++) {
      const chain: number[] = [];
      let actor = first;
      while (actor >= 0 && wanted[actor] >= 0 && !chain.includes(actor)) {
        chain.push(actor);
        actor = holders[wanted[actor]] - 1;
      }
      // One who waits for a lock of its own has just got it, and not yet said so.
      if (actor !== first || chain.length < 2) continue;
      return chain.map((actor) => ({
        actor,
        holds: [...holders.keys()].filter((lock) => holders[lock] === actor + 1),
        waitsFor: wanted[actor],
      }));
    }
  }
}

function snapshot(integers: Int32Array): number[] {
  return Array.from(integers.keys(), (index) => Atomics.load(integers, index));
}
