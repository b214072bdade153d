import { Machine } from "./machine.ts";
import { Reduction } from "./reduction.ts";
import type { Move } from "./schedule.ts";
import { States } from "./states.ts";
import type { MergedProgram, MergeOptions, StepProgram, StepResult } from "./step.ts";
import { TrialCells } from "./trial_cells.ts";

// A listener reads the clock, which costs as much as a state, so it is called once in this many.
const PROGRESS_STATES = 16;

// A conflict shows only when a second thread runs, and the first may go on alone for very long. So
// after this many steps, a reduced search prefers the next thread.
const STEPS_IN_THE_LEAD = 1_000;

/** How far a search has got. */
export interface Progress {
  /** The distinct states reached. */
  readonly states: number;
  /** How many steps deep it is. */
  readonly steps: number;
  /** The most turns that it gives each thread, if there is a most. */
  readonly maxTurns?: number;
}

/** What a search found. All of it holds within `maxTurns`, and only `clearSteps` holds beyond. */
export interface SearchResult {
  readonly verdict: "safe" | "race" | "failed" | "deadlock" | "unfinished";
  /** The distinct states reached. */
  readonly states: number;
  /** The steps to the fault, or else how deep the search went. */
  readonly steps: number;
  /** The way to a fault. Unless the search was reduced, it is a shortest one. */
  readonly moves: readonly Move[];
  /** Whether `maxTurns` stopped any thread. */
  readonly isCutShort: boolean;
  /** Whether any step left all the threads at their end. */
  readonly hasEnded: boolean;
  /** Unless it was reduced, no fault takes this many steps or fewer, with any number of turns. */
  readonly clearSteps: number;
}

/** A search's method and limits, and who follows it. */
export interface SearchOptions extends MergeOptions {
  /** Whether to try only one of the orders that differ in nothing but independent steps. */
  readonly isReduced?: boolean;
  /** The most states that it may hold. */
  readonly maxStates?: number;
  /** About the most memory that its states may take. */
  readonly maxBytes?: number;
  /** Is called very often. The search waits for a promise, and ends with whatever is thrown. */
  onProgress?(progress: Progress): Promise<void> | void;
  /** Sees each distinct state, once. */
  onState?(machine: Machine): void;
}

/**
 * Tries the interleavings of a program's steps, breadth first. Two states are merged only if they
 * are equal in full, never for an equal hash.
 */
export class Search {
  readonly program: MergedProgram;
  readonly states: States;
  readonly #options: SearchOptions;
  readonly #machine: Machine;
  readonly #reduction?: Reduction;
  readonly #trial: TrialCells;
  /** The states from which only one thread's step was tried. */
  #reducedStates: number[] = [];
  #id = 0;
  #deepest = 0;
  // The deepest level at which no thread has used up its turns. On the next there may be a deadlock
  // that goes unseen, as it takes a look at the turn that was not played.
  #uncutSteps = Infinity;
  #hasEnded = false;
  #result?: SearchResult;

  constructor(program: StepProgram, options: SearchOptions = {}) {
    this.#options = options;
    this.program = program.forSearch(options);
    this.#machine = new Machine(this.program);
    this.states = new States(this.#machine);
    this.#reduction = options.isReduced ? new Reduction(this.#machine) : undefined;
    this.#trial = new TrialCells(this.#machine.memory, this.#reduction);
  }

  /** Searches until it finds a fault, has tried all, or meets a limit. */
  async run(): Promise<SearchResult> {
    const { maxTurns, onProgress } = this.#options;
    const atStart = this.#machine.faultAfter(0);
    if (atStart !== undefined) return this.#resultOf(atStart);
    let visits = 0;
    for (const id of this.#statesToVisit()) {
      if (visits++ % PROGRESS_STATES === 0) {
        const pause = onProgress?.({ states: this.states.size, steps: this.#deepest, maxTurns });
        if (pause instanceof Promise) await pause;
      }
      if (!this.#tryOneThread(id)) this.#tryAllThreads();
      if (this.#result !== undefined) return this.#result;
    }
    return this.#resultOf("safe");
  }

  /** Loads each state in turn. A reduced one comes again if what it relied on has proved false. */
  *#statesToVisit(): Generator<number> {
    const { states } = this;
    const reduction = this.#reduction;
    let nextReview = 0;
    for (let id = 0; id < states.size; id++) {
      this.#deepest = Math.max(this.#deepest, states.depthOf(id));
      states.load(this.#id = id);
      this.#options.onState?.(this.#machine);
      yield id;
      // Going back only when the search has doubled keeps the cost of that in proportion.
      while (reduction?.isStale && (id >= nextReview || id === states.size - 1)) {
        const doubtful = this.#reducedStates;
        this.#reducedStates = [];
        reduction.isStale = false;
        nextReview = 2 * id + 1;
        for (const old of doubtful) {
          states.load(this.#id = old);
          yield old;
        }
      }
    }
  }

  /** Takes a step that is independent of all others, if the state has one. */
  #tryOneThread(id: number): boolean {
    const reduction = this.#reduction;
    if (reduction === undefined) return false;
    const { next } = this.#machine;
    const trial = this.#trial;
    reduction.enterState();
    const first = Math.floor(this.#deepest / STEPS_IN_THE_LEAD);
    for (let i = 0; i < next.length; i++) {
      const thread = (first + i) % next.length;
      if (!reduction.mayBeIndependent(next[thread]) || !this.#canStep(thread)) continue;
      const { closesLoop } = this.#step(thread);
      // A thread that went round a loop alone would keep the others from ever being tried.
      const isAlone = !closesLoop && trial.ways.length === 0 && reduction.relyOnStep();
      if (isAlone) this.#addState(thread);
      this.states.undo(thread, trial);
      if (isAlone) this.#reducedStates.push(id);
      if (isAlone || this.#result !== undefined) return true;
      trial.ways.length = 0;
    }
    return false;
  }

  #tryAllThreads(): void {
    const trial = this.#trial;
    for (let thread = 0; thread < this.#machine.next.length; thread++) {
      if (!this.#canStep(thread)) continue;
      do {
        this.#step(thread);
        this.#addState(thread);
        if (this.#result !== undefined) return;
        this.states.undo(thread, trial);
      } while (trial.nextWay());
    }
  }

  #canStep(thread: number): boolean {
    this.#reduction?.watch(thread);
    return this.#machine.next[thread].isPossible(this.#trial);
  }

  #step(thread: number): StepResult {
    const result = this.#machine.step(thread, this.#trial);
    if (result.next.kind === "limit") this.#uncutSteps = Math.min(this.#uncutSteps, this.#deepest);
    if (result.next.kind === "end") this.#hasEnded ||= this.#machine.isAtEnd;
    const fault = this.#machine.faultAfter(thread);
    if (fault !== undefined) {
      const last = { thread, ways: [...this.#trial.ways] };
      this.#result = this.#resultOf(fault, [...this.states.movesTo(this.#id), last]);
    }
    return result;
  }

  #addState(thread: number): void {
    if (this.#result !== undefined) return;
    const { states, program } = this;
    const { maxStates = Infinity, maxBytes = Infinity } = this.#options;
    states.add(thread, this.#trial);
    if (states.size > maxStates || states.bytes + program.bytes > maxBytes) {
      this.#result = { ...this.#resultOf("unfinished"), states: states.size - 1 };
    }
  }

  #resultOf(verdict: SearchResult["verdict"], moves: Move[] = []): SearchResult {
    return {
      verdict,
      states: this.states.size,
      steps: moves.length || this.#deepest,
      moves,
      isCutShort: this.#uncutSteps < Infinity,
      hasEnded: this.#hasEnded,
      clearSteps: Math.min(this.#deepest, this.#uncutSteps),
    };
  }
}
