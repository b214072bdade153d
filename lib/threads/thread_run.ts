import type { Emit, State } from "../engine/data.ts";
import type { Outcome } from "../engine/thread_program.ts";
import { Machine, PlainCells } from "./machine.ts";
import type { Scheduler } from "./schedule.ts";
import type { Cells, Harm, StepProgram } from "./step.ts";
import { nameAwaited, stepEvent, type TakenStep, THREAD_ROLE } from "./words.ts";

const RACES_KEPT = 8;

/** A race, and where it was found. */
export interface FoundRace extends Harm {
  readonly tick: number;
  /** The number of the step that showed it. */
  readonly foundAt: number;
  /** The two steps that raced, in order, if the race has a cell. */
  readonly steps: readonly TakenStep[];
}

/** Who follows a run of threads. */
export interface StepFollower {
  /** Sees it before its first step. */
  onStart?(run: ThreadRun): void;
  /** Sees each step once its row is out, and before the rows of its outcomes. */
  onStep?(taken: TakenStep, run: ThreadRun): void;
}

/** What a run of threads is played with. */
export interface ThreadRunOptions extends StepFollower {
  /** The world of tick 0, which the threads' outcomes keep up to date. */
  readonly world: State;
  readonly scheduler: Scheduler;
}

/** How a game's threads are run. */
export interface ThreadOptions extends StepFollower {
  readonly threads: "seeded" | "free";
  /** The first steps of seeded threads. */
  readonly schedule?: string;
  /** The order of free threads, as they run or as a log has it. */
  readonly scheduler?: Scheduler;
}

const runs = new WeakMap<State, ThreadRun>();

/** The threads behind a state, if it is a state of a game with threads. */
export function threadRunOf(state: State): ThreadRun | undefined {
  return runs.get(state);
}

/**
 * A program under a scheduler. A game's is cut into ticks: one starts with an outcome that is of no
 * tick so far, and has all the steps from there to the next such outcome.
 */
export class ThreadRun {
  readonly machine: Machine;
  readonly world: State;
  /** The first few races, with one of each kind for a cell. */
  readonly races: FoundRace[] = [];
  raceCount = 0;
  /** The threads that wait for each other, if that is how it ended. */
  deadlock?: readonly number[];
  /** What a user's program failed by, if that is how it ended. */
  failure?: Harm;
  /** `stuck` is a game that a race has left with no way to end. */
  status: "running" | "halted" | "finished" | "deadlocked" | "failed" | "stuck" = "running";
  readonly #options: ThreadRunOptions;
  readonly #cells: Cells;
  readonly #outcomes: Outcome[] = [];
  /** Each thread's reads in its present turn. */
  readonly #reads: TakenStep[][];
  /** For each cell, its last write, and the last before that by another thread. */
  readonly #writes = new Map<number, [TakenStep, TakenStep?]>();
  /** The ways that the choices of the step under way have gone. */
  #ways: number[] = [];
  #last?: TakenStep;
  #unfinished: number;

  constructor(program: StepProgram, options: ThreadRunOptions) {
    this.machine = new Machine(program);
    this.world = options.world;
    this.#options = options;
    this.#cells = new PlainCells(this.machine.memory, (count) => {
      this.#ways.push(options.scheduler.pickWay(count));
      return this.#ways.at(-1)!;
    });
    this.#reads = program.threads.map(() => []);
    this.#unfinished = program.threads.filter((_, thread) => !this.machine.hasEnded(thread)).length;
    runs.set(this.world, this);
    options.onStart?.(this);
  }

  /** Plays the tick of a game that the world has just been moved on to. */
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
      this.closeIfOver(emit);
      if (this.status === "running") this.playStep(emit);
      if (this.status !== "running") return;
    }
  }

  /** Takes the step that the scheduler picks, or halts if it picks none. */
  playStep(emit: Emit): void {
    const { machine } = this;
    const thread = this.#options.scheduler.pickThread(machine);
    if (thread === undefined) {
      this.status = "halted";
      return;
    }
    const ways = this.#ways = [];
    const result = machine.step(thread, this.#cells);
    const taken = this.#last = { number: (this.#last?.number ?? 0) + 1, thread, result, ways };
    this.#noteAccess(taken);
    if (machine.harm?.verdict === "race") this.#noteRace(machine.harm, taken);
    if (machine.hasEnded(thread)) this.#unfinished--;
    if (result.outcomes !== undefined) this.#outcomes.push(...result.outcomes);
    emit?.(stepEvent(taken, machine.program));
    this.#options.onStep?.(taken, this);
  }

  /** Ends the run if the last step has left it at its end, in a failure or in a deadlock. */
  closeIfOver(emit: Emit): void {
    const { machine, machine: { program, memory, harm } } = this;
    if (harm?.verdict === "failed") {
      this.status = "failed";
      this.failure = harm;
      const id = harm.thread === undefined ? undefined : program.threads[harm.thread].id;
      emit?.({ role: THREAD_ROLE, id, action: "fail", detail: harm.message });
    } else if (this.#unfinished === 0) this.status = "finished";
    else if (this.raceCount > 0 && program.isStuck?.(memory)) this.status = "stuck";
    else this.deadlock = machine.findDeadlock(this.#last?.thread ?? 0);
    for (const thread of this.deadlock ?? []) {
      this.status = "deadlocked";
      const detail = nameAwaited(machine, thread);
      emit?.({ role: THREAD_ROLE, id: program.threads[thread].id, action: "wait", detail });
    }
  }

  #noteAccess(taken: TakenStep): void {
    const { thread, result: { step } } = taken;
    if (step.isFirstOfTurn) this.#reads[thread] = [];
    if (step.kind === "read") this.#reads[thread].push(taken);
    if (step.kind !== "write") return;
    const [last, before] = this.#writes.get(step.cell) ?? [];
    this.#writes.set(step.cell, [taken, last?.thread === thread ? before : last]);
  }

  #noteRace(race: Harm, taken: TakenStep): void {
    const { races } = this;
    const { cell, isLostUpdate } = race;
    this.raceCount++;
    const isKnown = races.some((other) =>
      other.cell === cell && other.isLostUpdate === isLostUpdate
    );
    if (isKnown || races.length === RACES_KEPT) return;
    const steps = this.findRacers(race, taken);
    races.push({ ...race, tick: this.world.tick, foundAt: taken.number, steps });
  }

  /** Another thread's write, with the write that lost it or else the read that it left stale. */
  findRacers({ cell = -1, isLostUpdate }: Harm, own: TakenStep): TakenStep[] {
    const other = this.#writes.get(cell)?.find((write) => write?.thread !== own.thread);
    if (other === undefined) return [];
    if (isLostUpdate) return [other, own];
    const stale = this.#reads[own.thread]
      .find(({ result, number }) => result.step.cell === cell && number < other.number);
    return stale === undefined ? [] : [stale, other];
  }
}
