import type { HostedProgram } from "../../engine/program.ts";
import type { Memory } from "../../engine/thread_program.ts";
import type { Assumed, Cells, Harm, MergedProgram, MergeOptions, StepResult } from "../step.ts";
import { Layout } from "./layout.ts";
import { keyOf } from "./loops.ts";
import { testIsolation, testLoops } from "./retest.ts";
import { SharedCheck } from "./shared_check.ts";
import { ThreadCode } from "./thread_code.ts";
import { type Setting, UserThread } from "./user_thread.ts";
import { readOnlyViewOf } from "./view.ts";

// About what a point of a thread's tree takes on the heap, with its step.
const POINT_BYTES = 700;

/** A user's program under its rules: all that is the same in every run and search of it. */
export class ProgramCode {
  readonly names: readonly string[];
  readonly turns: number;
  readonly layout: Layout;
  readonly threads: readonly ThreadCode[];
  /** For each thread, the loops that a search has wrongly folded. */
  readonly refuted: readonly Set<string>[];
  readonly always: SharedCheck;
  readonly atEnd: SharedCheck;
  readonly #view: object;
  #read: (cell: number) => number = () => 0;

  constructor(hosted: HostedProgram, rules: unknown) {
    const names = this.names = hosted.threadNames(rules);
    const layout = this.layout = hosted.shared(rules, (shared) => new Layout(shared, names.length));
    this.turns = hosted.turns(rules);
    this.threads = names.map((name, id) => new ThreadCode(hosted, { id, name, rules, layout }));
    this.refuted = names.map(() => new Set());
    this.always = new SharedCheck("always", { hosted, rules, layout });
    this.atEnd = new SharedCheck("atEnd", { hosted, rules, layout });
    this.#view = readOnlyViewOf(layout, (cell) => this.#read(cell));
  }

  /** The shared values as `read` gives them, until the next call. */
  view(read: (cell: number) => number): object {
    this.#read = read;
    return this.#view;
  }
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
      code.always.failureOn((cell) => cells.read(cell));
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
    return this.code[moment === "start" ? "always" : "atEnd"].failureOn((cell) => memory[cell]);
  }

  forSearch(options: MergeOptions): UserProgram {
    return new UserProgram(this.code, options);
  }

  async testAssumptions(pause: () => Promise<void> | void): Promise<Assumed> {
    const trees = this.#threads.map(({ tree }) => tree);
    for (const _ of testIsolation(trees)) await pause();
    let isRefuted = false;
    for (const [thread, tree] of trees.entries()) {
      for (const loops of testLoops(tree)) {
        for (const loop of loops) this.code.refuted[thread].add(keyOf(loop));
        isRefuted ||= loops.length > 0;
        await pause();
      }
    }
    if (isRefuted) return "refuted";
    return trees.some(({ loops }) => loops.size > 0) ? "loops" : "nothing";
  }
}
