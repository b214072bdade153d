// Turns the plain code of a game's threads into steps that a scheduler can take one at a time.
//
// A function cannot be paused and copied, so a turn is rehearsed instead: it runs to its end against
// the memory as it is now, changing nothing, and its steps are noted. They hold for as long as each
// read finds what it found in rehearsal. When one does not, the turn is rehearsed again from its
// start, with the values that its reads have really found.
import type { State } from "../engine/data.ts";
import { Stream, type StreamState } from "../engine/stream.ts";
import {
  arrayOver,
  type Memory,
  type Outcome,
  type Race,
  type Thread,
  type ThreadProgram,
} from "../engine/thread_program.ts";
import {
  type Cells,
  type Harm,
  lockCell,
  type MergedProgram,
  type MergeOptions,
  nameOfCell,
  type Step,
  type StepKind,
  type StepResult,
} from "./step.ts";

const LOWEST = -(2 ** 31);
const HIGHEST = 2 ** 31 - 1;

// About what a rehearsed turn takes on the heap, and each of its steps.
const TURN_BYTES = 2_000;
const STEP_BYTES = 200;

/** A game's threads, as steps. */
export class GameProgram implements MergedProgram {
  readonly code: ThreadProgram;
  readonly threads: ThreadProgram["threads"];
  readonly locks: readonly string[];
  readonly memory: Memory;
  readonly hasTurns = true;
  readonly maxTurns: number;
  bytes = 0;
  readonly #world?: State;
  /** In a search, the first step of each turn met so far. */
  readonly #turnsMet?: Map<string, GameStep>;

  /** `world` is what the threads' outcomes keep up to date. */
  constructor(
    code: ThreadProgram,
    { world, search }: { world?: State; search?: MergeOptions } = {},
  ) {
    this.code = code;
    this.threads = code.threads;
    this.locks = code.locks;
    this.memory = code.memory;
    this.maxTurns = search?.maxTurns ?? Infinity;
    this.#world = world;
    this.#turnsMet = search && new Map();
  }

  start(thread: number, { memory }: Cells): { next: Step } {
    const { local, stream } = this.threads[thread];
    const start = { program: this, thread, number: 1, barriersPassed: 0, stream };
    return { next: this.beginTurn({ ...start, local: JSON.stringify(local) }, memory) };
  }

  /** The first step of a turn. */
  beginTurn(start: TurnStart, memory: Memory): GameStep {
    const turnsMet = this.#turnsMet;
    if (turnsMet === undefined) return new Turn(start, { memory }).steps[0];
    const { thread, number, barriersPassed, stream, local } = start;
    const key = `${thread} ${number} ${barriersPassed} ${stream} ${local}`;
    if (!turnsMet.has(key)) turnsMet.set(key, new Turn(start, { memory }).steps[0]);
    return turnsMet.get(key)!;
  }

  nameCell(cell: number): string {
    return this.code.nameCell(cell);
  }

  isStuck(memory: Memory): boolean {
    return this.code.isStuck?.(this.#world!, memory) ?? false;
  }

  forSearch(search: MergeOptions): GameProgram {
    return new GameProgram(this.code, { search });
  }

  // A game's threads say what they know between turns, so there is nothing to guess.
  testAssumptions(): Promise<"nothing"> {
    return Promise.resolve("nothing");
  }
}

/** All that a thread knows between two turns. */
interface TurnStart {
  readonly program: GameProgram;
  readonly thread: number;
  readonly number: number;
  readonly barriersPassed: number;
  readonly stream?: StreamState;
  /** As JSON, which copies it and compares it. A thread that has finished has none. */
  readonly local?: string;
}

/** One use of one cell. */
class GameStep implements Step {
  readonly kind: StepKind;
  readonly cell: number;
  readonly turn: Turn;
  /** Its position in the turn. */
  readonly index: number;
  phase = 0;
  id = -1;
  /** What is written, or what a read found in rehearsal. */
  value = 0;
  /** The step can be taken only while the cell's value is in this range. */
  min = LOWEST;
  max = HIGHEST;
  /** For a write, what the thread last read in that cell, if it has since its last barrier. */
  seen?: number = undefined;
  /** What follows the step at once. */
  checks?: ((memory: Memory) => Race | undefined)[] = undefined;
  outcomes?: Outcome[] = undefined;
  #variants?: Map<number, GameStep>;

  constructor(kind: StepKind, cell: number, turn: Turn) {
    this.kind = kind;
    this.cell = cell;
    this.turn = turn;
    this.index = turn.steps.push(this) - 1;
  }

  get commutes(): boolean {
    return this.kind === "unlock" || this.kind === "barrier" || this.kind === "pass";
  }

  get neededLock(): number | undefined {
    return this.kind === "lock" ? this.cell : undefined;
  }

  get isFirstOfTurn(): boolean {
    return this.index === 0;
  }

  get isUpdate(): boolean {
    return this.seen !== undefined;
  }

  isPossible(cells: Cells): boolean {
    if (this.min > this.max) return false;
    const found = cells.read(this.cell);
    return found >= this.min && found <= this.max;
  }

  take(cells: Cells): StepResult {
    const { kind, cell, seen, value, turn } = this;
    const { program, thread } = turn.start;
    const found = cells.read(cell);
    const step = kind === "read" && found !== value ? this.#finding(found, cells.memory) : this;
    let harm: Harm | undefined;
    if (seen !== undefined && seen !== found) {
      const message = program.code.describeLostUpdate({ thread, cell, seen, value }, cells.memory);
      harm = { verdict: "race", cell, message, isLostUpdate: true };
    }
    if (kind === "write" || kind === "lock" || kind === "unlock") cells.write(cell, value);
    if (kind === "barrier") cells.write(cell, found + 1);
    harm ??= step.checks && firstRace(step.checks, cells);
    const next = step.turn.steps[step.index + 1] ?? step.turn.firstOfNext(cells.memory);
    return new GameStepResult(step, next, harm);
  }

  awaited(): readonly number[] {
    return [this.cell];
  }

  /** This read as it goes when it finds another value than it did in rehearsal. */
  #finding(found: number, memory: Memory): GameStep {
    let variant = (this.#variants ??= new Map()).get(found);
    if (variant === undefined) {
      const known = [...this.turn.steps.slice(0, this.index).map(({ value }) => value), found];
      variant = new Turn(this.turn.start, { memory, known }).steps[this.index];
      this.#variants.set(found, variant);
    }
    return variant;
  }
}

class GameStepResult implements StepResult {
  readonly step: GameStep;
  readonly next: Step;
  readonly harm?: Harm;

  constructor(step: GameStep, next: Step, harm?: Harm) {
    this.step = step;
    this.next = next;
    this.harm = harm;
  }

  get outcomes(): readonly Outcome[] | undefined {
    return this.step.outcomes;
  }

  describe(): string {
    const { kind, cell, value, turn: { start: { program } } } = this.step;
    const name = nameOfCell(program, cell);
    if (kind !== "read" && kind !== "write") return name;
    return `${name} = ${program.code.showValue?.(cell, value) ?? value}`;
  }
}

// The checks read through `cells`, as a search must know all that a step depends on.
function firstRace(checks: NonNullable<GameStep["checks"]>, cells: Cells): Harm | undefined {
  const memory = arrayOver((cell) => cells.read(cell));
  for (const check of checks) {
    const race = check(memory);
    if (race !== undefined) return { verdict: "race", ...race };
  }
}

/** One rehearsal of a turn. */
class Turn {
  readonly start: TurnStart;
  readonly steps: GameStep[] = [];
  #end?: TurnStart;
  #next?: GameStep;
  #error?: unknown;

  /** `known` has the values of its first steps, where they have been taken. */
  constructor(start: TurnStart, { memory, known = [] }: { memory: Memory; known?: number[] }) {
    const { program, number } = this.start = start;
    if (start.local === undefined || number > program.maxTurns) {
      new GameStep(start.local === undefined ? "end" : "limit", 0, this).max = LOWEST - 1;
      return;
    }
    const local = JSON.parse(start.local);
    const thread = new Rehearsal(this, { memory, known });
    try {
      const goesOn = program.code.playTurn(local, thread);
      this.#end = {
        program,
        thread: start.thread,
        number: number + 1,
        barriersPassed: thread.barriersPassed,
        stream: start.stream && thread.random.save(),
        local: goesOn ? JSON.stringify(local) : undefined,
      };
    } catch (error) {
      // The values rehearsed with may never be read, so it counts only if the thread gets this far.
      this.#error = error;
    }
    if (this.steps.length === 0) throw this.#error ?? new Error("A turn must take a step.");
    program.bytes += TURN_BYTES + STEP_BYTES * this.steps.length + 4 * start.local.length;
  }

  /** The first step of the turn after this one. */
  firstOfNext(memory: Memory): GameStep {
    if (this.#end === undefined) throw this.#error;
    return this.#next ??= this.start.program.beginTurn(this.#end, memory);
  }
}

/** The thread that a rehearsal's code sees. */
class Rehearsal implements Thread {
  readonly index: number;
  readonly turn: number;
  readonly random: Stream;
  barriersPassed: number;
  readonly #turn: Turn;
  readonly #program: GameProgram;
  readonly #memory: Memory;
  readonly #known: readonly number[];
  readonly #seen = new Map<number, number>();
  readonly #written = new Map<number, number>();

  constructor(turn: Turn, { memory, known }: { memory: Memory; known: readonly number[] }) {
    const { program, thread, number, barriersPassed, stream = [0, 0, 0, 0] } = turn.start;
    this.index = thread;
    this.turn = number;
    this.random = new Stream(stream);
    this.barriersPassed = barriersPassed;
    this.#turn = turn;
    this.#program = program;
    this.#memory = memory;
    this.#known = known;
  }

  read(cell: number): number {
    const step = this.#add("read", cell);
    step.value = this.#known[step.index] ?? this.#written.get(cell) ?? this.#memory[cell];
    this.#seen.set(cell, step.value);
    return step.value;
  }

  write(cell: number, value: number): void {
    const step = this.#add("write", cell);
    step.value = value;
    step.seen = this.#seen.get(cell);
    this.#seen.delete(cell);
    // A write that has been taken is in the memory, unless another thread has written since.
    if (step.index >= this.#known.length) this.#written.set(cell, value);
  }

  lock(lock: number): void {
    const step = this.#add("lock", lockCell(this.#program, lock));
    step.min = step.max = 0;
    step.value = this.index + 1;
  }

  unlock(lock: number): void {
    this.#add("unlock", lockCell(this.#program, lock));
  }

  poll(cell: number, { min = LOWEST, max = HIGHEST }: { min?: number; max?: number }): void {
    Object.assign(this.#add("poll", cell), { min, max });
  }

  barrier(): void {
    const { locks, threads } = this.#program;
    const cell = lockCell(this.#program, locks.length);
    this.#add("barrier", cell);
    this.#add("pass", cell).min = ++this.barriersPassed * threads.length;
    this.#seen.clear();
  }

  assert(check: (memory: Memory) => Race | undefined): void {
    (this.#turn.steps.at(-1)!.checks ??= []).push(check);
  }

  report(outcome: Outcome): void {
    (this.#turn.steps.at(-1)!.outcomes ??= []).push(outcome);
  }

  #add(kind: StepKind, cell: number): GameStep {
    const step = new GameStep(kind, cell, this.#turn);
    step.phase = this.barriersPassed;
    return step;
  }
}
