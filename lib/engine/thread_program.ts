// A game played by threads that share memory. Each thread is written once, as plain code, and
// lib/threads runs it under any scheduler.
import type { Emit, EventData, State } from "./data.ts";
import type { Rules } from "./rule_spec.ts";
import type { Random, StreamState } from "./stream.ts";

/**
 * The shared memory: an integer in each cell.
 *
 * @internal
 */
export type Memory = ArrayLike<number>;

/**
 * Harm done by a race.
 *
 * @internal
 */
export interface Race {
  /** What went wrong, as a sentence. */
  readonly message: string;
  /** The cell that the threads raced for, if it is known. */
  readonly cell?: number;
}

/**
 * What a thread has done, in the game's terms.
 *
 * @internal
 */
export interface Outcome<World extends State = State> {
  /** The tick that it is a part of. Without one, it is a tick of its own. */
  readonly tick?: number;
  /** Its rows of the log. */
  readonly events: readonly EventData[];
  /** Enters it in the world that measures and pictures are taken from. */
  update(world: World, memory: Memory): void;
}

/**
 * What a thread's code can do. Another thread may run before any step.
 *
 * @internal
 */
export interface Thread<World extends State = State> {
  /** Its position among the program's threads. */
  readonly index: number;
  /** The turn under way, from 1. */
  readonly turn: number;
  /** Its own stream. */
  readonly random: Random;
  /** A step: reads a cell. */
  read(cell: number): number;
  /** A step: writes a cell. If it has changed since this thread read it, that is a lost update. */
  write(cell: number, value: number): void;
  /** A step: takes a lock, once it is free. */
  lock(lock: number): void;
  /** A step: frees a lock. */
  unlock(lock: number): void;
  /** A step: finds a cell's value within a range, however long that takes. */
  poll(cell: number, range: { min?: number; max?: number }): void;
  /** Two steps: reaches the barrier, and passes it once every thread has. */
  barrier(): void;
  /** No step: looks for harm in the memory, just as the last step leaves it. */
  assert(check: (memory: Memory) => Race | undefined): void;
  /** No step: says what the steps so far have done. */
  report(outcome: Outcome<World>): void;
}

/**
 * A write that overwrites another thread's, unseen.
 *
 * @internal
 */
export interface LostUpdate {
  /** The thread that writes. */
  readonly thread: number;
  /** The cell written. */
  readonly cell: number;
  /** What the thread had read there. */
  readonly seen: number;
  /** What it writes. */
  readonly value: number;
}

/**
 * The threads of one run.
 *
 * @internal
 */
export interface ThreadProgram<World extends State = State, Local = unknown> {
  /**
   * For each thread, its number in logs and schedules, and what it knows at the start, as plain
   * data. One without that takes no turn.
   */
  readonly threads: readonly { id: number; name: string; local?: Local; stream?: StreamState }[];
  /** The name of each lock. */
  readonly locks: readonly string[];
  /** The memory at the start. */
  readonly memory: Memory;
  /**
   * Plays a thread's turn, of one step or more, and says whether another follows. It may change
   * nothing but `local`, as it is called again whenever a read turns out otherwise.
   */
  playTurn(local: Local, thread: Thread<World>): boolean;
  /** A cell's name. */
  nameCell(cell: number): string;
  /** A cell's value as people read it, where that is not the number. */
  showValue?(cell: number, value: number): string | undefined;
  /** The harm that a lost update does, as a sentence. `memory` is as it was just before. */
  describeLostUpdate(update: LostUpdate, memory: Memory): string;
  /** Whether a race has left the memory such that the game could never end. */
  isStuck?(world: World, memory: Memory): boolean;
}

/**
 * The part of a match that threads play by.
 *
 * @internal
 */
export interface Playable {
  /** What the game's methods get as their `rules`. */
  readonly prepared: unknown;
  /** How many actors there are. */
  readonly actors: number;
  /** The choice of an actor in play. */
  choose(state: State, actor: number, random: Random): unknown;
  /** Plays a tick. */
  apply(state: State, choices: readonly unknown[], emit: Emit): void;
}

/**
 * What a program is made for.
 *
 * @internal
 */
export interface ProgramOptions {
  /** The game under its rules. */
  readonly match: Playable;
  /** One of the game's kinds of locks. */
  readonly locks: string;
  /** Each actor's stream. */
  readonly streams: readonly StreamState[];
}

/**
 * What a game's `loadThreads` gives.
 *
 * @internal
 */
export interface GameThreads {
  /** The values of `--locks`. The first is the default, and the only right one. */
  readonly lockKinds: readonly string[];
  /** Rules under which the wrong kinds of locks soon go wrong, for a hint. */
  readonly crowdedRules: Readonly<Record<string, number>>;
  /** Why threads cannot play under these rules, if they cannot, after the words `--threads free`. */
  objectTo?(rules: Rules): string | undefined;
  /** The threads that play on from the world of tick 0. They must not keep or change it. */
  createProgram(world: State, options: ProgramOptions): ThreadProgram;
  /** Whose turn an event is from. The first release's free logs have turns, but no steps. */
  actorOf?(event: EventData, match: Playable): number | undefined;
}

/** The choices of a tick in which one actor alone takes a turn. */
export function chooseAlone(
  match: Playable,
  { state, actor, random }: { state: State; actor: number; random: Random },
): unknown[] {
  const choices = new Array<unknown>(match.actors).fill(null);
  choices[actor] = match.choose(state, actor, random);
  return choices;
}

/** An array whose elements are got and set by these functions, so that rules can play on cells. */
export function arrayOver(
  get: (index: number) => number,
  set?: (index: number, value: number) => void,
): number[] {
  return new Proxy([], {
    get: (_, index) => get(Number(index)),
    set(_, index, value) {
      set!(Number(index), value);
      return true;
    },
  });
}
