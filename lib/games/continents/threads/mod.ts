// Continents with a thread for each continent, a lock for each queue and a barrier between phases.
import type { EventData } from "../../../engine/data.ts";
import { grouped } from "../../../engine/text.ts";
import type {
  GameThreads,
  LostUpdate,
  Memory,
  ProgramOptions,
  Thread,
  ThreadProgram,
} from "../../../engine/thread_program.ts";
import { bury, census, flyTheDragon, nextOf, playerEvent, refill } from "../plain/epoch.ts";
import type { Orders } from "../plain/orders.ts";
import type { ContinentsRules } from "../plain/rules.ts";
import { A, countH, emptyWorld, H, type World } from "../plain/world.ts";
import { BACK, FRONT, namePlayer, Queues } from "./queues.ts";

/** The threads of continents. */
export const threads: GameThreads = {
  lockKinds: ["ordered", "unordered", "none"],
  crowdedRules: { continents: 3, epochs: 20 },
  createProgram: (world, options) => new ContinentsProgram(world as World, options),
};

/** What a continent knows between epochs. */
interface Local {
  dragon: number;
}

class ContinentsProgram implements ThreadProgram<World, Local> {
  readonly threads: ThreadProgram<World, Local>["threads"];
  /** A lock for each continent's queue, and then one for the global queue. */
  readonly locks: readonly string[];
  readonly memory: Memory;
  readonly #options: ProgramOptions;
  readonly #rules: ContinentsRules;
  readonly #queues: Queues;

  constructor(world: World, options: ProgramOptions) {
    this.#options = options;
    this.#rules = options.match.prepared as ContinentsRules;
    this.#queues = new Queues(world, this.#rules);
    const local = this.#rules.epochs > 0 ? { dragon: world.dragon } : undefined;
    this.threads = world.lands.map((_, id) => ({ id, name: `Continent ${id}`, local }));
    this.locks = [...world.lands.map((_, place) => `queue ${place}`), "global queue"];
    this.memory = this.#queues.memory;
  }

  /** An epoch. The rules play on a world of the thread's own, which holds only what it has read. */
  playTurn(local: Local, thread: Thread<World>): boolean {
    const own = emptyWorld(local.dragon);
    const { travellers } = this.#fight(own, thread);
    thread.barrier();
    this.#handOver(travellers, thread);
    thread.barrier();
    this.#refill(own, thread);
    thread.barrier();
    local.dragon = own.dragon;
    return thread.turn < this.#rules.epochs;
  }

  // No other thread touches this continent in this phase or the last, so it needs no lock.
  #fight(own: World, thread: Thread<World>): Orders {
    const place = thread.index;
    const events: EventData[] = [];
    const land = own.lands[place] = this.#readLand(thread);
    const orders = this.#options.match.choose(own, place, thread.random) as Orders;
    bury(own, place, orders, { rules: this.#rules, emit: (event) => events.push(event) });
    this.#queues.setLand(thread, { place, from: land, to: orders.living });
    this.#report(thread, events, (world) => {
      for (const type of [A, H]) {
        world.killed[type] += own.killed[type];
        world.eaten[type] += own.eaten[type];
      }
    });
    const reborn = own.queue;
    if (reborn.length > 0) this.#withGlobalQueue(thread, () => this.#queues.put(thread, reborn));
    return orders;
  }

  #handOver(count: number, thread: Thread<World>): void {
    const place = thread.index;
    const next = nextOf(place, this.#rules);
    const locks = place === next ? [place] : [place, next];
    if (this.#options.locks === "ordered") locks.sort((a, b) => a - b);
    this.#locked(thread, locks, () => {
      const land = this.#readLand(thread);
      const travellers = land.slice(0, count);
      this.#queues.setLand(thread, { place, from: land, to: land.slice(count) });
      this.#queues.addToLand(thread, next, travellers);
      const way = { place, to_place: next };
      this.#report(thread, travellers.map((player) => playerEvent(player, "travel", way)));
    });
  }

  #refill(own: World, thread: Thread<World>): void {
    const place = thread.index;
    const rules = this.#rules;
    const events: EventData[] = [];
    const emit = (event: EventData): number => events.push(event);
    flyTheDragon(own, { rules, emit: own.dragon === place ? emit : undefined });
    const land = this.#readLand(thread);
    const room = rules.capacity - land.length;
    own.queue = [];
    if (room > 0) this.#withGlobalQueue(thread, () => own.queue = this.#queues.take(thread, room));
    own.lands[place] = [...land];
    refill(own, place, { rules, emit });
    this.#queues.setLand(thread, { place, from: land, to: own.lands[place] });
    this.#report(thread, [...events, census(own, place)], (world) => world.dragon = own.dragon);
  }

  #readLand(thread: Thread): number[] {
    return this.#queues.land(thread.index, (cell) => thread.read(cell));
  }

  #withGlobalQueue(thread: Thread<World>, work: () => void): void {
    this.#locked(thread, [this.threads.length], work);
    this.#report(thread, [], (world, memory) => {
      const queue = this.#queues.queued(memory);
      const h = countH(queue);
      Object.assign(world, { queue, front: 0, queued: [queue.length - h, h] });
    });
  }

  #locked(thread: Thread, wanted: readonly number[], work: () => void): void {
    const locks = this.#options.locks === "none" ? [] : wanted;
    for (const lock of locks) thread.lock(lock);
    work();
    for (const lock of locks.toReversed()) thread.unlock(lock);
  }

  #report(
    thread: Thread<World>,
    events: readonly EventData[],
    update?: (world: World, memory: Memory) => void,
  ): void {
    const places = [thread.index, nextOf(thread.index, this.#rules)];
    thread.report({
      tick: thread.turn,
      events,
      update: (world, memory) => {
        for (const at of places) world.lands[at] = this.#queues.land(at, (cell) => memory[cell]);
        update?.(world, memory);
      },
    });
  }

  nameCell(cell: number): string {
    const { place, slot } = this.#queues.locate(cell);
    const queue = this.locks.at(place ?? -1);
    if (slot !== undefined) return `${queue}[${slot}]`;
    return `${queue} ${cell === FRONT ? "front" : cell === BACK ? "back" : "length"}`;
  }

  showValue(cell: number, value: number): string | undefined {
    return this.#queues.locate(cell).slot === undefined ? undefined : namePlayer(value);
  }

  describeLostUpdate({ thread, cell, seen }: LostUpdate, memory: Memory): string {
    const { place, slot } = this.#queues.locate(cell);
    const { name } = this.threads[thread];
    if (cell === FRONT) {
      const [player] = this.#queues.between(seen, seen + 1, (cell) => memory[cell]);
      return `Player ${namePlayer(player)} is taken twice: ${name} and another both found that ` +
        "player at the front of the global queue.";
    }
    if (cell === BACK) {
      return `A player is lost: ${name} and another both put one into the same place in the ` +
        "global queue.";
    }
    if (slot !== undefined) return `A player is lost: ${name} wrote over ${this.nameCell(cell)}.`;
    // The players between the two lengths are cut off, or else counted again.
    const length = memory[cell];
    const isLost = length > seen;
    const first = cell + 1 + Math.min(length, seen);
    const count = Math.abs(length - seen);
    const player = namePlayer(memory[first]);
    const who = `Player ${player} ${count > 1 ? `and ${grouped(count - 1)} more are` : "is"}`;
    return `${who} ${isLost ? "lost" : "there twice"}: ${name} set the length of queue ${place} ` +
      `by a count from before the travellers ${isLost ? "came" : "left"}.`;
  }
}
