// A user's threaded program: what it is written with, and what lib/threads is given of it.
import type { GivenMeasures, MeasureKinds } from "./data.ts";
import type { Rules, RuleSpecs } from "./rule_spec.ts";
import { refuseCall, Slip } from "./slips.ts";

/** A lock that one thread holds at a time. Only its holder may release it. */
export interface Mutex {
  /** Waits until it is free, and takes it. */
  acquire(): void;
  /** Frees it. */
  release(): void;
}

/** A count of permits, which any thread may take from and add to. */
export interface Semaphore {
  /** Waits until there is a permit, and takes it. */
  acquire(): void;
  /** Adds a permit. */
  release(): void;
}

/** A condition variable as pthreads has them, but with no spurious wake-ups. */
export interface Condition {
  /** Releases the mutex and sleeps. Once woken, it takes the mutex again. */
  wait(mutex: Mutex): void;
  /** Wakes any one of the threads that sleep here, if there is one. */
  signal(): void;
  /** Wakes them all. */
  broadcast(): void;
}

/** A meeting point for some threads, which can be used again and again. */
export interface Barrier {
  /** Waits until enough threads have called this. */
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
 * @param permits How many it has at the start.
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

/** What a thread is given beside the shared values. */
export interface ThreadContext<R = Rules> {
  /** The thread's number, from 0. */
  readonly id: number;
  /** The program's rules. */
  readonly rules: R;
  /** Waits until `test()` holds, and runs any `then()` in that same step. */
  until<T = void>(test: () => boolean, then?: () => T): T;
  /** Runs some code as one step, and returns its result. */
  atomically<T>(code: () => T): T;
  /** Fails the program unless the test holds. A function is called as one step. */
  assert(test: boolean | (() => boolean), message?: string): void;
  /** A whole number from 0 to `n - 1`, which a run draws. A search tries each. */
  choose(n: number): number;
}

/**
 * A threaded program, as it is written.
 *
 * @internal
 */
export interface ProgramSpec<
  Specs extends RuleSpecs = RuleSpecs,
  Kinds extends MeasureKinds = MeasureKinds,
  Shared extends object = object,
> {
  /** The name on the command line and in the log. */
  readonly name: string;
  /** One line for `--help`. */
  readonly summary?: string;
  /** The rules. The key `maxItems` is the flag `--max-items`. */
  readonly rules?: Specs;
  /** Throws for rules that are legal one by one, but not together. */
  validateRules?(rules: Rules<Specs>): void;
  /** Whole numbers, booleans, mutexes, semaphores, conditions and barriers, in arrays and objects. */
  shared(rules: Rules<Specs>): Shared;
  /** How many threads there are, or their names. */
  readonly threads: ByRules<Specs, number | readonly string[]>;
  /** Whether a thread starts again when it returns: `true` for ever, or else how often it runs. */
  readonly repeats?: ByRules<Specs, boolean | number>;
  /** One thread. It may keep state only in `shared` and in its own local variables. */
  run(shared: Shared, thread: ThreadContext<Rules<Specs>>): void;
  /** What must hold at the start and after every step. */
  always?(shared: Readonly<Shared>, rules: Rules<Specs>): boolean;
  /** What must hold once every thread has ended. */
  atEnd?(shared: Readonly<Shared>, rules: Rules<Specs>): boolean;
  /** Its own measures, which come before `failed` and `deadlocked`. */
  readonly measures?: ByRules<Specs, Kinds>;
  /** Their values. */
  measure?(shared: Readonly<Shared>, rules: Rules<Specs>): GivenMeasures<Kinds>;
  /** What a measure means, in a few words that follow its name. */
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
