import type { Emit, State } from "../engine/data.ts";
import type { Outcome, ThreadProgram } from "../engine/thread_program.ts";
import { Machine, type SeenRace } from "./machine.ts";
import type { Scheduler } from "./schedule.ts";
import { nameTarget, stepEvent, type TakenStep, THREAD_ROLE } from "./words.ts";

const RACES_KEPT = 8;

/** A race, and where it was found. */
export interface FoundRace extends SeenRace {
  readonly tick: number;
  /** The number of the step that showed it. */
  readonly foundAt: number;
  /** The two steps that raced, in order, if the race has a cell. */
  readonly steps: readonly TakenStep[];
}

/** What a run of threads is played with. */
export interface ThreadRunOptions {
  /** The world of tick 0, which the threads' outcomes keep up to date. */
  readonly world: State;
  readonly scheduler: Scheduler;
  /** Sees each step once its row is out, and before the rows of its outcomes. */
  onStep?(taken: TakenStep, run: ThreadRun): void;
}

/**
 * A program under a scheduler, cut into ticks. A tick starts with an outcome that is of no tick so
 * far, and has all the steps from there to the next such outcome.
 */
export class ThreadRun {
  readonly machine: Machine;
  readonly world: State;
  /** The first few races, with one of each kind for a cell. */
  readonly races: FoundRace[] = [];
  raceCount = 0;
  /** The threads that wait for each other, if that is how it ended. */
  deadlock?: readonly number[];
  /** `stuck` is a game that a race has left with no way to end. */
  status: "running" | "halted" | "finished" | "deadlocked" | "stuck" = "running";
  readonly #options: ThreadRunOptions;
  readonly #outcomes: Outcome[] = [];
  /** Each thread's reads in its present turn. */
  readonly #reads: TakenStep[][];
  /** For each cell, its last write, and the last before that by another thread. */
  readonly #writes = new Map<number, [TakenStep, TakenStep?]>();
  #last?: TakenStep;
  #unfinished: number;

  constructor(program: ThreadProgram, options: ThreadRunOptions) {
    this.machine = new Machine(program);
    this.world = options.world;
    this.#options = options;
    this.#reads = program.threads.map(() => []);
    this.#unfinished = program.threads.filter((_, thread) => !this.machine.hasEnded(thread)).length;
  }

  /** Plays the tick that the world has just been moved on to. */
  playTick(emit: Emit): void {
    const { world, machine } = this;
    const outcomes = this.#outcomes;
    for (let isOpening = outcomes.length > 0;; isOpening = false) {
      if (outcomes.length > 0) {
        if (!isOpening && (outcomes[0].tick ?? Infinity) > world.tick) return;
        const outcome = outcomes.shift()!;
        if (emit !== undefined) outcome.events.forEach((event) => emit(event));
        outcome.update(world, machine.memory);
        continue;
      }
      this.#closeIfOver(emit);
      if (this.status !== "running") return;
      const thread = this.#options.scheduler(machine);
      if (thread === undefined) {
        this.status = "halted";
        return;
      }
      this.#step(thread, emit);
    }
  }

  #step(thread: number, emit: Emit): void {
    const { machine } = this;
    const step = machine.step(thread);
    const taken = this.#last = { number: (this.#last?.number ?? 0) + 1, thread, step };
    if (step.index === 0) this.#reads[thread] = [];
    if (step.kind === "read") this.#reads[thread].push(taken);
    if (step.kind === "write") {
      const [last, before] = this.#writes.get(step.cell) ?? [];
      this.#writes.set(step.cell, [taken, last?.thread === thread ? before : last]);
    }
    if (machine.race !== undefined) this.#noteRace(machine.race, taken);
    if (machine.hasEnded(thread)) this.#unfinished--;
    if (step.outcomes !== undefined) this.#outcomes.push(...step.outcomes);
    emit?.(stepEvent(taken, machine.program));
    this.#options.onStep?.(taken, this);
  }

  #noteRace(race: SeenRace, taken: TakenStep): void {
    const { races } = this;
    const { cell, isLostUpdate } = race;
    this.raceCount++;
    const isKnown = races.some((other) =>
      other.cell === cell && other.isLostUpdate === isLostUpdate
    );
    if (isKnown || races.length === RACES_KEPT) return;
    const steps = this.#findRacers(race, taken);
    races.push({ ...race, tick: this.world.tick, foundAt: taken.number, steps });
  }

  /** Another thread's write, with the write that lost it or else the read that it left stale. */
  #findRacers({ cell = -1, isLostUpdate }: SeenRace, own: TakenStep): TakenStep[] {
    const other = this.#writes.get(cell)?.find((write) => write?.thread !== own.thread);
    if (other === undefined) return [];
    if (isLostUpdate) return [other, own];
    const stale = this.#reads[own.thread]
      .find(({ step, number }) => step.cell === cell && number < other.number);
    return stale === undefined ? [] : [stale, other];
  }

  #closeIfOver(emit: Emit): void {
    const { machine, world } = this;
    const { program, memory, next } = machine;
    if (this.#unfinished === 0) this.status = "finished";
    else if (this.raceCount > 0 && program.isStuck?.(world, memory)) this.status = "stuck";
    else this.deadlock = this.#last && machine.findDeadlock(this.#last.thread);
    for (const thread of this.deadlock ?? []) {
      this.status = "deadlocked";
      const detail = nameTarget(next[thread], program);
      emit?.({ role: THREAD_ROLE, id: program.threads[thread].id, action: "wait", detail });
    }
  }
}
