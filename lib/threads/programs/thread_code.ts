// Finds out what a user's thread does next.
//
// A function cannot be paused and copied. So the thread is played from its start, each read is given
// the value that it found before, and once the thread has shown something new, an exception stops
// it. This works because a thread depends on nothing but its number, the rules and what it reads.
import type { HostedProgram, Place, ThreadContext } from "../../engine/program.ts";
import { refuseCall, refusingUnknown, Slip } from "../../engine/slips.ts";
import { MAX_DRAW } from "../../engine/stream.ts";
import { grouped, shown } from "../../engine/text.ts";
import { atPlace } from "../words.ts";
import type { Layout } from "./layout.ts";
import { hasResult, isSame, type Operation } from "./operations.ts";
import { viewOf } from "./view.ts";

/** What is thrown to stop a thread. It is no `Error`, whose stack would cost more than the play. */
const STOP = Object.freeze({ message: "lockstep stops the thread here" });

const LONGEST_MESSAGE = 500;

/** An operation that a thread has done, and the result that its code was given. */
export interface Done {
  readonly operation: Operation;
  readonly result: number;
}

/** What a thread has done, in order. An array will do. */
export interface History {
  readonly length: number;
  at(index: number): Done | undefined;
}

/** An operation that a thread has shown. */
export interface Shown extends Operation {
  readonly place?: Place;
}

/** How far to play a thread. */
export interface PlayOptions {
  readonly history: History;
  /** The most operations to show after those. It stops sooner at one whose result it needs. */
  readonly ahead: number;
  /** Hears of each operation, by position. `here` gives its line, which is slow. */
  onOperation?(index: number, here: () => Place | undefined): void;
}

/** What came of playing a thread. */
export interface Played {
  /** How many operations of the history it did again. */
  readonly repeated: number;
  /** What it did after those, or in place of the next. There is at least one. */
  readonly shown: readonly Shown[];
}

/** One play of a thread, while it is under way. */
interface Play extends PlayOptions {
  repeated: number;
  readonly shown: Shown[];
  /** How many calls of `until` and `atomically` it is inside. */
  depth: number;
  /** Whether it has chosen inside those. */
  hasChosen: boolean;
  isStopped: boolean;
}

/** The code of one thread. */
export class ThreadCode {
  readonly name: string;
  readonly #hosted: HostedProgram;
  readonly #shared: object;
  readonly #context: ThreadContext<unknown>;
  #play!: Play;

  constructor(
    hosted: HostedProgram,
    { id, name, rules, layout }: { id: number; name: string; rules: unknown; layout: Layout },
  ) {
    this.name = name;
    this.#hosted = hosted;
    this.#shared = viewOf(layout, (kind, cell, value) => this.#perform(kind, cell, value));
    const context: ThreadContext<unknown> = {
      id,
      rules,
      until: (test, then) => this.#until(test, then),
      atomically: (code) => this.#inOneStep("atomically", checked("atomically", code)),
      assert: (test, message) => this.#assert(test, message),
      choose: (ways) => this.#choose(ways),
    };
    this.#context = Object.freeze(refusingUnknown(context, { noun: "field of a thread" }));
  }

  /** Plays the thread from its start. */
  play(options: PlayOptions): Played {
    // The time limit is by the clock, so a process that was suspended meets it too, but only once.
    const play = this.#playInTime(options) ?? this.#playInTime(options);
    if (play === undefined) throw this.#endlessError(this.#play);
    return play;
  }

  #playInTime(options: PlayOptions): Played | undefined {
    const play = this.#play = {
      history: options.history,
      ahead: options.ahead,
      onOperation: options.onOperation,
      repeated: 0,
      shown: [] as Shown[],
      depth: 0,
      hasChosen: false,
      isStopped: false,
    };
    const ending = this.#hosted.run(this.#shared, this.#context);
    if (ending === "endless") return undefined;
    if (play.isStopped) return play;
    play.shown.push(
      ending === "returned"
        ? { kind: "return", cell: 0, value: 0, isInside: false }
        : failure(`threw ${ending.message}`, ending.place),
    );
    return play;
  }

  /** The line of the operation that follows a history. */
  locateAfter(history: readonly Done[]): Place | undefined {
    let found: Place | undefined;
    const { shown } = this.play({
      history,
      ahead: 1,
      onOperation: (index, here) => index === history.length && (found = here()),
    });
    return shown[0].place ?? found;
  }

  /** The error for something that this thread does. `problem` follows "whose thread". */
  fault(problem: string): Error {
    return this.#hosted.fault(`has a thread, ${this.name}, that ${problem}`);
  }

  #perform(kind: Operation["kind"], cell: number, value: number): number {
    const play = this.#play;
    if (play.isStopped) throw STOP;
    const isInside = play.depth > 0;
    if (isInside) checkInside(kind, play);
    play.onOperation?.(play.repeated + play.shown.length, this.#hosted.here);
    const operation = { kind, cell, value, isInside };
    const done = play.history.at(play.repeated);
    if (done !== undefined && isSame(done.operation, operation)) {
      play.repeated++;
      return done.result;
    }
    const count = play.shown.push(operation);
    if (done !== undefined || hasResult(operation) || kind === "block" || count >= play.ahead) {
      this.#stop();
    }
    return 0;
  }

  #stop(): never {
    this.#play.isStopped = true;
    throw STOP;
  }

  #inOneStep<T>(kind: "until" | "atomically", code: () => T): T {
    const play = this.#play;
    if (play.depth === 0) {
      this.#perform(kind, 0, 0);
      play.hasChosen = false;
    }
    play.depth++;
    try {
      const result = code();
      if (!(result instanceof Promise)) return result;
      result.catch(() => {});
      throw new Slip(`the code of ${kind}() may not be async.`);
    } finally {
      play.depth--;
    }
  }

  #until<T>(test: () => boolean, then?: () => T): T {
    checked("until", test);
    if (then !== undefined) checked("until", then);
    return this.#inOneStep("until", () => {
      if (!answerOf("until", test)) this.#perform("block", 0, 0);
      return then?.() as T;
    });
  }

  #assert(test: boolean | (() => boolean), message?: string): void {
    if (typeof test === "string") {
      refuseCall([test], { name: "assert", usage: "its test comes first" });
    }
    const holds = typeof test === "function"
      ? this.#inOneStep("atomically", () => answerOf("assert", test))
      : test;
    if (holds) return;
    const play = this.#play;
    const what = message === undefined ? "failed an assertion" : `failed an assertion: ${message}`;
    if (!play.isStopped) play.shown.push(failure(what, this.#hosted.here()));
    this.#stop();
  }

  #choose(ways: number): number {
    if (!Number.isInteger(ways) || ways < 1 || ways > MAX_DRAW) {
      const usage = `it takes a whole number from 1 to ${grouped(MAX_DRAW)}`;
      refuseCall([ways], { name: "choose", usage });
    }
    this.#play.hasChosen = true;
    return this.#perform("choose", 0, ways);
  }

  #endlessError({ history, repeated, shown, isStopped }: Play): Error {
    if (isStopped) {
      return this.fault(
        "catches everything in a loop. lockstep stops a thread by throwing a value that is no " +
          "Error, so begin the catch block with: if (!(error instanceof Error)) throw error;",
      );
    }
    const done = [
      ...Array.from({ length: repeated }, (_, index) => history.at(index)!),
      ...shown.map((operation) => ({ operation, result: 0 })),
    ];
    const where = done.length === 0
      ? "its first step"
      : `its next step after the one${atPlace(this.locateAfter(done.slice(0, -1))).slice(1)}`;
    return this.fault(
      `never reaches ${where}. It seems to be in a loop that uses nothing of shared, which no ` +
        "other thread can end. Keep what it waits for in shared, and wait with until(() => ...)",
    );
  }
}

function failure(what: string, place: Place | undefined): Shown {
  const text = shown(what, LONGEST_MESSAGE);
  const message = /[.!?]$/.test(text) ? text : `${text}.`;
  return { kind: "fail", cell: 0, value: 0, isInside: false, message, place };
}

function checked<T>(name: string, code: T): T {
  if (typeof code === "function") return code;
  refuseCall([code], { name, usage: `it takes a function: ${name}(() => ...)` });
}

function answerOf(name: string, test: () => boolean): boolean {
  const answer: unknown = test();
  if (answer !== undefined && !(answer instanceof Promise)) return Boolean(answer);
  throw new Slip(`the test of ${name}() must return true or false at once. Does it lack a return?`);
}

/** Refuses what cannot be a part of one step. */
function checkInside(kind: Operation["kind"], { hasChosen }: Play): void {
  if (kind === "sleep" || kind === "barrier") {
    throw new Slip(
      "wait() lets other threads run, so it cannot be inside until() or atomically().",
    );
  }
  if (hasChosen && (kind === "lock" || kind === "acquire" || kind === "block")) {
    throw new Slip(
      "whether a step must wait cannot depend on a choice in it. Call choose() first.",
    );
  }
}
