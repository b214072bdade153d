// A user's threaded program: what it is written with, and what lib/threads is given of it.
import type { GivenMeasures, MeasureKinds } from "./data.ts";
import type { Rules, RuleSpecs } from "./rule_spec.ts";
import { refuseCall, Slip } from "./slips.ts";

/** A lock that one thread holds at a time. Only its holder may release it. */
export interface Mutex {
  /** Blocks until the mutex is free, and locks it. */
  acquire(): void;
  /** Unlocks the mutex. */
  release(): void;
}

/** A counting semaphore. Any thread may acquire or release a permit. */
export interface Semaphore {
  /** Blocks until a permit is available, and takes it. */
  acquire(): void;
  /** Adds a permit. */
  release(): void;
}

/** A condition variable like that of pthreads, but with no spurious wake-ups. */
export interface Condition {
  /** Releases the mutex and sleeps until woken, then acquires the mutex again. */
  wait(mutex: Mutex): void;
  /** Wakes one waiting thread, if there is one. It can be any of them. */
  signal(): void;
  /** Wakes all waiting threads. */
  broadcast(): void;
}

/** A reusable barrier for a fixed number of threads. */
export interface Barrier {
  /** Blocks until that number of threads have called `wait`. */
  wait(): void;
}

/** What `mutex()` and its like return. It only describes what the threads get in `shared`. */
export class Primitive {
  readonly kind: "mutex" | "semaphore" | "condition" | "barrier";
  /** A semaphore's permits, or the threads that a barrier waits for. */
  readonly count: number;

  constructor(kind: Primitive["kind"], count = 0) {
    this.kind = kind;
    this.count = count;
  }

  readonly acquire = (): never => this.#refuse();
  readonly release = this.acquire;
  readonly wait = this.acquire;
  readonly signal = this.acquire;
  readonly broadcast = this.acquire;

  #refuse(): never {
    throw new Slip(
      `it used a ${this.kind} that it did not get from shared. Make it in shared(), and use it ` +
        "from run(), as shared.NAME.",
    );
  }
}

const MAX_COUNT = 1_000_000_000;

/**
 * Makes a mutex, for a program's `shared`.
 *
 * @example
 * ```ts
 * import { defineProgram, explore, mutex } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const forgetful = defineProgram({
 *   name: "forgetful",
 *   shared: () => ({ lock: mutex() }),
 *   threads: 2,
 *   run: (shared) => shared.lock.acquire(),
 * });
 * assert.equal((await explore(forgetful)).verdict, "deadlock");
 * ```
 *
 * @returns A mutex that is free.
 */
export function mutex(): Mutex {
  return new Primitive("mutex");
}

/**
 * Makes a semaphore, for a program's `shared`.
 *
 * @example
 * ```ts
 * import { defineProgram, explore, semaphore } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const handover = defineProgram({
 *   name: "handover",
 *   shared: () => ({ gift: 0, ready: semaphore(0) }),
 *   threads: ["Giver", "Taker"],
 *   run(shared, { id, assert }) {
 *     if (id === 0) {
 *       shared.gift = 7;
 *       shared.ready.release();
 *     } else {
 *       shared.ready.acquire();
 *       assert(shared.gift === 7, "the gift has come");
 *     }
 *   },
 * });
 * assert.equal((await explore(handover)).verdict, "safe");
 * ```
 *
 * @param permits The initial number of permits.
 * @returns The semaphore.
 */
export function semaphore(permits: number): Semaphore {
  if (isCount(permits)) return new Primitive("semaphore", permits);
  refuseCall([permits], { name: "semaphore", usage: "it takes a whole number of permits, from 0" });
}

/**
 * Makes a condition variable, for a program's `shared`.
 *
 * @example
 * ```ts
 * import { condition, defineProgram, explore, mutex } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const lostSignal = defineProgram({
 *   name: "lost-signal",
 *   shared: () => ({ lock: mutex(), done: condition() }),
 *   threads: ["Parent", "Child"],
 *   run({ lock, done }, { id }) {
 *     lock.acquire();
 *     if (id === 0) done.wait(lock);
 *     else done.signal();
 *     lock.release();
 *   },
 * });
 * assert.equal((await explore(lostSignal)).verdict, "deadlock");
 * ```
 *
 * @returns A condition on which no thread sleeps.
 */
export function condition(): Condition {
  return new Primitive("condition");
}

/**
 * Makes a barrier, for a program's `shared`.
 *
 * @example
 * ```ts
 * import { barrier, defineProgram, explore } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const rendezvous = defineProgram({
 *   name: "rendezvous",
 *   shared: () => ({ isHere: [false, false], meeting: barrier(2) }),
 *   threads: 2,
 *   run(shared, { id, assert }) {
 *     shared.isHere[id] = true;
 *     shared.meeting.wait();
 *     assert(shared.isHere[1 - id], "the other has come");
 *   },
 * });
 * assert.equal((await explore(rendezvous)).verdict, "safe");
 * ```
 *
 * @param threads How many threads it waits for.
 * @returns The barrier.
 */
export function barrier(threads: number): Barrier {
  if (isCount(threads) && threads > 0) return new Primitive("barrier", threads);
  refuseCall([threads], { name: "barrier", usage: "it takes a whole number of threads, from 1" });
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= MAX_COUNT;
}

/** The column of a program's log that has the ways in which a step's choices went. */
export const WAYS_COLUMN = "choices";

/** The measures that every program has after its own, and what they mean. */
export const FAULT_MEASURES: Readonly<Record<string, string>> = {
  failed: "whether a check failed, a thread threw or a mutex was misused",
  deadlocked: "whether the threads ended in a deadlock",
};

/** The second argument of a thread's `run`: its identity, the rules and some helpers. */
export interface ThreadContext<R = Rules> {
  /** The thread's number, from 0. */
  readonly id: number;
  /** The program's rules. */
  readonly rules: R;
  /** Blocks until `test()` is true, then runs the optional `then()` in the same atomic step. */
  until<T = void>(test: () => boolean, then?: () => T): T;
  /** Runs `code` as one atomic step, and returns its result. */
  atomically<T>(code: () => T): T;
  /** Fails the program if the test is false. A function is evaluated as one atomic step. */
  assert(test: boolean | (() => boolean), message?: string): void;
  /** Returns an integer from 0 to `n - 1`. A run picks one at random, and `explore` tries each. */
  choose(n: number): number;
}

/**
 * The definition of a threaded program.
 *
 * @internal
 */
export interface ProgramSpec<
  Specs extends RuleSpecs = RuleSpecs,
  Kinds extends MeasureKinds = MeasureKinds,
  Shared extends object = object,
> {
  /** The program's name in commands and logs. */
  readonly name: string;
  /** A one-line description for `--help`. */
  readonly summary?: string;
  /** The program's parameters. The key `maxItems` becomes the flag `--max-items`. */
  readonly rules?: Specs;
  /** Throws an error if the rules are valid one by one, but not in combination. */
  validateRules?(rules: Rules<Specs>): void;
  /**
   * Returns the initial shared memory: integers, booleans, mutexes, semaphores, condition variables
   * and barriers, in arrays and objects.
   */
  shared(rules: Rules<Specs>): Shared;
  /** The number of threads, or a list of their names. */
  readonly threads: ByRules<Specs, number | readonly string[]>;
  /** How many times each thread calls `run`, or `true` to repeat for ever. The default is once. */
  readonly repeats?: ByRules<Specs, boolean | number>;
  /** The body of a thread. It may keep state only in `shared` and in its own local variables. */
  run(shared: Shared, thread: ThreadContext<Rules<Specs>>): void;
  /** An invariant. It must be true at the start and after every step. */
  always?(shared: Readonly<Shared>, rules: Rules<Specs>): boolean;
  /** A postcondition. It must be true when every thread has finished. */
  atEnd?(shared: Readonly<Shared>, rules: Rules<Specs>): boolean;
  /** The program's outputs. lockstep adds `failed` and `deadlocked` after them. */
  readonly measures?: ByRules<Specs, Kinds>;
  /** Returns the values of the program's measures. */
  measure?(shared: Readonly<Shared>, rules: Rules<Specs>): GivenMeasures<Kinds>;
  /** Returns a few words that explain a measure. Charts show them after its name. */
  describeMeasure?(name: string): string | undefined;
}

/**
 * A value, or a function that works it out from the rules.
 *
 * @internal
 */
export type ByRules<Specs extends RuleSpecs, T> = T | { of(rules: Rules<Specs>): T }["of"];

/**
 * A line of a user's source.
 *
 * @internal
 */
export interface Place {
  /** The file's name, with no folder. */
  readonly file: string;
  readonly line: number;
  readonly url: string;
}

/**
 * What a user's code threw.
 *
 * @internal
 */
export interface Thrown {
  readonly message: string;
  readonly place?: Place;
}

/**
 * A program with its host's guards. A slip in its code is an error, and anything else that the code
 * throws is returned, as that only fails the program.
 *
 * @internal
 */
export interface HostedProgram {
  /** Calls `shared`, and hands the result to `layOut`, whose slips are the program's too. */
  shared<T>(rules: unknown, layOut: (shared: unknown) => T): T;
  threadNames(rules: unknown): readonly string[];
  /** How often each thread runs, which may be `Infinity`. */
  turns(rules: unknown): number;
  /** The steps after which a run stops, which may be `Infinity`. */
  steps(rules: unknown): number;
  /** Plays a thread, and gives up on one that takes too long. */
  run(shared: object, thread: ThreadContext<unknown>): Thrown | "returned" | "endless";
  /** Whether `always` holds, if there is one. */
  always?(shared: object, rules: unknown): boolean | Thrown;
  atEnd?(shared: object, rules: unknown): boolean | Thrown;
  /** The line of the user's code that is being run. */
  here(): Place | undefined;
  /** The error for a thread that cannot be used. `problem` follows the program's name. */
  fault(problem: string): Error;
}
