// What one worker of a free run does: lock, play a turn, unlock, pause, and again.
import { Simulation } from "../../engine/simulation.ts";
import type { EventData } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import { Catalog } from "../../games/catalog.ts";
import { type House, VAN } from "../../games/haunt/house.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import {
  entityOf,
  GHOST,
  type Ghost,
  type Hunter,
  OUTSIDE,
  sceneOf,
  type World,
} from "../../games/haunt/world.ts";
import type { LockKind } from "./lock_kind.ts";
import { Semaphores, sharedIntegers } from "./semaphores.ts";
import { type SharedMemory, worldOver } from "./shared_world.ts";

const PAUSE_MS = 1;

/** The first request: whom to play, and in which world. It has no turns. */
export interface Briefing {
  readonly rules: HauntRules;
  readonly seed: number;
  readonly locks: LockKind;
  readonly actors: readonly number[];
  readonly memory: SharedMemory;
}

/** A request to play for a while, starting when that many workers are ready. */
export interface Stint {
  readonly workers: number;
  readonly lengthMs: number;
}

/** One actor's turn, as it was played. */
export interface Turn {
  readonly tick: number;
  readonly actor: number;
  readonly events: readonly EventData[];
  /** The actor afterwards, less its trail. */
  readonly entity: Ghost | Hunter;
  /** The case file afterwards, if the turn may have used it. */
  readonly caseFile?: number;
}

/** Dawdles at the worst moment of a turn that is wrongly locked, or not at all. */
export type Linger = (briefing: Briefing) => void;

/** Plays the turns of one worker's actors. */
export class Player {
  readonly #briefing: Briefing;
  readonly #linger: Linger;
  readonly #simulation: Simulation;
  readonly #world: World;
  readonly #house: House;
  readonly #semaphores: Semaphores;

  constructor(briefing: Briefing, linger: Linger = pause) {
    const { rules, seed, memory } = briefing;
    this.#briefing = briefing;
    this.#linger = linger;
    this.#simulation = new Simulation(new Match(new Catalog().game("haunt"), rules), seed);
    this.#world = worldOver(memory, this.#simulation.state as World);
    this.#house = sceneOf(rules).house;
    this.#semaphores = new Semaphores(memory.semaphores);
  }

  /** Plays until the stint is over, the run is halted or this worker's actors have left. */
  play({ workers, lengthMs }: Stint): Turn[] {
    const { match } = this.#simulation;
    this.#passGate(workers);
    const turns: Turn[] = [], endMs = performance.now() + lengthMs;
    do {
      const playing = this.#briefing.actors.filter((actor) => match.isInPlay(this.#world, actor));
      if (playing.length === 0) break;
      for (const actor of playing) {
        const turn = this.#playLocked(actor);
        if (turn !== undefined) turns.push(turn);
      }
      pause();
    } while (performance.now() < endMs && !this.#semaphores.isHalted);
    return turns;
  }

  #passGate(workers: number): void {
    const { gate } = this.#briefing.memory;
    if (Atomics.add(gate, 0, 1) + 1 === workers) Atomics.notify(gate, 0);
    while (!this.#semaphores.isHalted) {
      const ready = Atomics.load(gate, 0);
      if (ready === workers) return;
      Atomics.wait(gate, 0, ready, 10 * PAUSE_MS);
    }
  }

  #playLocked(actor: number): Turn | undefined {
    const { locks } = this.#briefing, held: number[] = [];
    const take = (lock: number): boolean => {
      if (locks === "none") return true;
      if (!this.#semaphores.acquire(lock, actor)) return false;
      if (held.push(lock) === 1 && locks === "unordered") this.#linger(this.#briefing);
      return true;
    };
    try {
      if (!this.#roomsToLock(actor).every(take)) return undefined;
      const usesCaseFile = this.#mayUseCaseFile(actor);
      if (usesCaseFile && !take(this.#house.rooms.length)) return undefined;
      // A halt frees the locks of a deadlock, and the log must not show its victims playing on.
      return this.#semaphores.isHalted ? undefined : this.#playTurn(actor, usesCaseFile);
    } finally {
      for (const lock of held.reverse()) this.#semaphores.release(lock);
    }
  }

  /** The actor's room and those next to it, in the order in which to lock them. */
  #roomsToLock(actor: number): number[] {
    const { room } = entityOf(this.#world, actor);
    if (room === OUTSIDE) return [VAN];
    const rooms = [room, ...this.#house.doors[room]];
    return this.#briefing.locks === "ordered" ? rooms.sort((a, b) => a - b) : rooms;
  }

  /** A hunter reads the case file in the van, and adds to it where there are clues. */
  #mayUseCaseFile(actor: number): boolean {
    const { room } = entityOf(this.#world, actor);
    if (actor === GHOST || room === OUTSIDE) return false;
    return room === VAN || this.#world.clues[room] !== 0;
  }

  #playTurn(actor: number, usesCaseFile: boolean): Turn | undefined {
    const { locks, memory } = this.#briefing, { match, streams } = this.#simulation;
    const world = this.#world, events: EventData[] = [];
    const choices: unknown[] = new Array(match.actors).fill(null);
    choices[actor] = match.choose(world, actor, streams[actor]);
    let tick = 0;
    match.apply(world, choices, (event) => {
      // The first event takes the tick, so a hunter who stays outside takes none.
      if (events.push(event) === 1) tick = Atomics.add(memory.ticks, 0, 1) + 1;
      // A move is told after the look for space and before the step: the very gap that locks close.
      if (locks === "none") this.#linger(this.#briefing);
    });
    if (tick === 0) return undefined;
    const entity = { ...entityOf(world, actor), ...actor === GHOST ? {} : { trail: [] } };
    const hasSeenCaseFile = usesCaseFile || locks === "none";
    return { tick, actor, events, entity, caseFile: hasSeenCaseFile ? world.caseFile : undefined };
  }
}

const NEVER_SET = sharedIntegers(1);

function pause(): void {
  Atomics.wait(NEVER_SET, 0, 0, PAUSE_MS);
}
