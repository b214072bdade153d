import type { HostedProgram, Thrown } from "../../engine/program.ts";
import { listed, shown } from "../../engine/text.ts";
import type { Memory } from "../../engine/thread_program.ts";
import type { Cells, Harm, MergedProgram, MergeOptions, StepResult } from "../step.ts";
import { Layout } from "./layout.ts";
import { ThreadCode } from "./thread_code.ts";
import { type Setting, UserThread } from "./user_thread.ts";
import { readOnlyViewOf } from "./view.ts";

// About what a point of a thread's tree takes on the heap, with its step.
const POINT_BYTES = 700;

/** The most values that the words for a failed check list. */
const LISTED_VALUES = 8;

/** A user's program under its rules: all that is the same in every run and search of it. */
export class ProgramCode {
  readonly names: readonly string[];
  readonly turns: number;
  readonly layout: Layout;
  readonly threads: readonly ThreadCode[];
  /** For each thread, the loops that a search has wrongly folded. */
  readonly refuted: readonly Set<string>[];
  readonly #hosted: HostedProgram;
  readonly #rules: unknown;
  readonly #view: object;
  #read: (cell: number) => number = () => 0;

  constructor(hosted: HostedProgram, rules: unknown) {
    const names = this.names = hosted.threadNames(rules);
    const layout = this.layout = hosted.shared(rules, (shared) => new Layout(shared, names.length));
    this.turns = hosted.turns(rules);
    this.threads = names.map((name, id) => new ThreadCode(hosted, { id, name, rules, layout }));
    this.refuted = names.map(() => new Set());
    this.#hosted = hosted;
    this.#rules = rules;
    this.#view = readOnlyViewOf(layout, (cell) => this.#read(cell));
  }

  /** The shared values as `read` gives them, until the next call. */
  view(read: (cell: number) => number): object {
    this.#read = read;
    return this.#view;
  }

  /** The failure of one of the program's checks, if it has that check and it fails. */
  check(name: "always" | "atEnd", read: (cell: number) => number): Harm | undefined {
    const check = this.#hosted[name];
    if (check === undefined || check(this.view(read), this.#rules) === true) return undefined;
    const values = new Set<string>();
    const noting = (cell: number): number => {
      values.add(this.layout.describe(cell, read(cell)));
      return read(cell);
    };
    const answer = check(this.view(noting), this.#rules);
    if (answer !== true) return failureOf(name, { answer, values: [...values] });
    throw this.#hosted.fault(
      `gives two answers from ${name}() for the same shared values. It may keep no state of its own`,
    );
  }
}

function failureOf(
  name: string,
  { answer, values }: { answer: false | Thrown; values: readonly string[] },
): Harm {
  const some = values.length > LISTED_VALUES ? [...values.slice(0, LISTED_VALUES), "more"] : values;
  const state = values.length > 0
    ? `with ${listed(some)}`
    : "and reads nothing of shared, which is the only state that lockstep follows";
  if (answer === false) return { verdict: "failed", message: `${name}() is false, ${state}.` };
  const message = `${name}() threw ${shown(answer.message, 500)}, ${state}.`;
  return { verdict: "failed", message, place: answer.place };
}

/** A user's program as steps. What its threads have been seen to do is kept, and not played anew. */
export class UserProgram implements MergedProgram {
  readonly code: ProgramCode;
  readonly threads: MergedProgram["threads"];
  readonly locks: readonly string[];
  readonly memory: Memory;
  readonly variables: MergedProgram["variables"];
  readonly hasTurns: boolean;
  readonly #threads: readonly UserThread[];

  constructor(code: ProgramCode, { maxTurns = Infinity, foldsLoops }: MergeOptions = {}) {
    const { names, layout, turns } = this.code = code;
    const checkAlways = (cells: Cells): Harm | undefined =>
      code.check("always", (cell) => cells.read(cell));
    const setting: Setting = { layout, names, turns, maxTurns, checkAlways };
    this.threads = names.map((name, id) => ({ id, name }));
    this.locks = layout.mutexes.map(({ name }) => name);
    this.memory = layout.memory;
    this.variables = layout.variables.map(({ cell }) => (
      { cell, show: (value) => layout.show(cell, value) }
    ));
    this.hasTurns = turns > 1;
    this.#threads = code.threads.map((own, thread) =>
      new UserThread(own, {
        thread,
        setting,
        refuted: foldsLoops ? code.refuted[thread] : undefined,
      })
    );
  }

  get bytes(): number {
    let points = 0;
    for (const { tree } of this.#threads) points += tree.size;
    return POINT_BYTES * points;
  }

  start(thread: number): Pick<StepResult, "next" | "harm"> {
    return this.#threads[thread].start();
  }

  nameCell(cell: number): string {
    return this.code.layout.nameOf(cell);
  }

  inspect(memory: Memory, moment: "start" | "end"): Harm | undefined {
    return this.code.check(moment === "start" ? "always" : "atEnd", (cell) => memory[cell]);
  }

  forSearch(options: MergeOptions): UserProgram {
    return new UserProgram(this.code, options);
  }

  async testLoops(pause: () => Promise<void> | void): Promise<"none" | "confirmed" | "refuted"> {
    let hasPassed = true;
    for (const { tree } of this.#threads) {
      const test = tree.test();
      let next = test.next();
      for (; !next.done; next = test.next()) await pause();
      hasPassed &&= next.value;
    }
    if (!hasPassed) return "refuted";
    return this.#threads.some(({ tree }) => tree.loops.size > 0) ? "confirmed" : "none";
  }
}
