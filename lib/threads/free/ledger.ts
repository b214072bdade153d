import type { Match } from "../../engine/match.ts";
import { counted, quote } from "../../engine/text.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import { entityOf, GHOST, type Scene, sceneOf, type World } from "../../games/haunt/world.ts";
import type { Turn } from "./player.ts";
import { Referee } from "./referee.ts";
import type { Waiter } from "./semaphores.ts";
import { type SharedMemory, worldOver } from "./shared_world.ts";

/** The main thread's account of a free run, kept from the turns that the workers hand in. */
export class Ledger {
  readonly #world: World;
  readonly #shared: World;
  readonly #match: Match;
  readonly #scene: Scene;
  readonly #referee: Referee;
  // One line for each room and kind of damage, however often it recurs.
  readonly #damage = new Map<string, string>();

  /** Keeps `world` as the last turn entered left it: less the trails, and clues until `settle`. */
  constructor(
    world: World,
    { match, seed, memory }: { match: Match; seed: number; memory: SharedMemory },
  ) {
    this.#world = world;
    this.#shared = worldOver(memory, world);
    this.#match = match;
    this.#scene = sceneOf(match.rules as HauntRules);
    this.#referee = new Referee(match, seed);
  }

  /** What a race broke, a sentence each. Under locks there is none. */
  get damage(): string[] {
    return [...this.#damage.values()];
  }

  /** Enters the turn with the next tick. */
  enter(turn: Turn): void {
    const { tick, actor, entity, caseFile } = turn;
    const world = this.#world, { capacity } = this.#scene.rules;
    const objection = this.#referee.judge(turn);
    if (objection !== undefined) {
      const name = this.#actorName(actor);
      this.#note("differs", `Tick ${tick}: ${name} played a turn amid another: ${objection}.`);
    }
    const from = entityOf(world, actor).room, to = entity.room;
    Object.assign(entityOf(world, actor), entity);
    world.tick = tick;
    world.caseFile = caseFile ?? world.caseFile;
    if (from === to) return;
    if (from >= 0) world.occupants[from]--;
    if (to < 0 || ++world.occupants[to] <= capacity) return;
    this.#note(
      `overfull ${to}`,
      `Tick ${tick}: ${this.#actorName(actor)} saw space in ${this.#lockName(to)} that others ` +
        `were taking. That made ${world.occupants[to]} in a room for ${capacity}.`,
    );
  }

  /**
   * Compares the account with the shared memory, while no turn is under way. A count that a race
   * left wrong is noted and put right: one too high would keep the ghost company, or the van full,
   * for ever.
   */
  settle(): void {
    const world = this.#world, shared = this.#shared;
    world.caseFile = shared.caseFile;
    world.lastMet = shared.lastMet;
    for (let room = 0; room < world.occupants.length; room++) {
      world.clues[room] = shared.clues[room];
      const count = shared.occupants[room], truth = world.occupants[room];
      if (count === truth) continue;
      shared.occupants[room] = truth;
      this.#note(
        `miscounted ${room}`,
        `By tick ${world.tick}: ${this.#lockName(room)} counted ${counted(count, "occupant")} ` +
          `but held ${truth}, as two threads changed the count at once.`,
      );
    }
    const match = this.#match;
    const objection = match.isOver(world) && this.#referee.judgeEnd(match.measure(world));
    if (objection) this.#note("differs", `The end row is wrong: ${objection}.`);
  }

  /** Tells who holds which room and waits for which. */
  describe(deadlock: readonly Waiter[]): string[] {
    return deadlock.map(({ actor, holds, waitsFor }) => {
      const held = holds.map((lock) => this.#lockName(lock)).join(", ");
      return `${this.#actorName(actor)} holds ${held} and waits for ${this.#lockName(waitsFor)}.`;
    });
  }

  #note(key: string, line: string): void {
    if (!this.#damage.has(key)) this.#damage.set(key, line);
  }

  #actorName(actor: number): string {
    if (actor === GHOST) return "The ghost";
    const { id, name } = this.#scene.team[actor - 1];
    return name === `Hunter ${id}` ? name : `Hunter ${id} (${quote(name)})`;
  }

  #lockName(lock: number): string {
    const room = this.#scene.house.rooms[lock];
    return room === undefined ? "the case file" : quote(room);
  }
}
