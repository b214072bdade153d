import type { Memory, Thread } from "../../../engine/thread_program.ts";
import type { ContinentsRules } from "../plain/rules.ts";
import { letterOf, numberOf, type PackedPlayer, type World } from "../plain/world.ts";

/** The cells that count the players who have ever left the global queue, and ever joined it. */
export const FRONT = 0;
export const BACK = 1;

/** A player as the text view shows one: `21H`. */
export function namePlayer(player: PackedPlayer): string {
  return player === 0 ? "nobody" : `${numberOf(player)}${letterOf(player)}`;
}

/**
 * The queues in shared memory. The global one is a ring, after its two counts. Each continent's is
 * a length and then its players, front first.
 */
export class Queues {
  /** The memory at the start. */
  readonly memory: Int32Array;
  readonly #ringLength: number;
  /** A continent may get its travellers before it has sent its own. */
  readonly #landLength: number;

  constructor({ lands, queue, front }: World, rules: ContinentsRules) {
    this.#ringLength = Math.max(1, rules.roster?.types.length ?? rules.players);
    this.#landLength = rules.capacity + Math.min(rules.capacity, rules.travellers);
    this.memory = new Int32Array(this.#lengthCell(lands.length));
    this.memory.set([0, queue.length - front, ...queue.slice(front)]);
    lands.forEach((land, place) =>
      this.memory.set([land.length, ...land], this.#lengthCell(place))
    );
  }

  /** A continent's players. */
  land(place: number, read: (cell: number) => number): PackedPlayer[] {
    const cell = this.#lengthCell(place);
    return Array.from({ length: read(cell) }, (_, i) => read(cell + 1 + i));
  }

  /** Writes a continent's players where they differ from those that the thread has just read. */
  setLand(
    thread: Thread,
    { place, from, to }: { place: number; from: readonly number[]; to: readonly number[] },
  ): void {
    const cell = this.#lengthCell(place);
    to.forEach((player, i) => {
      if (player !== from[i]) thread.write(cell + 1 + i, player);
    });
    if (to.length !== from.length) thread.write(cell, to.length);
  }

  /** Puts players at the back of a continent. Only a race can bring more than there is room for. */
  addToLand(thread: Thread, place: number, players: readonly PackedPlayer[]): void {
    if (players.length === 0) return;
    const cell = this.#lengthCell(place);
    const length = thread.read(cell);
    const added = players.slice(0, this.#landLength - length);
    added.forEach((player, i) => thread.write(cell + 1 + length + i, player));
    thread.write(cell, length + added.length);
  }

  /** Takes up to that many players from the front of the global queue. */
  take(thread: Thread, most: number): PackedPlayer[] {
    const front = thread.read(FRONT);
    const end = Math.min(thread.read(BACK), front + most);
    const players = this.between(front, end, (cell) => thread.read(cell));
    if (players.length > 0) thread.write(FRONT, end);
    return players;
  }

  /** Puts players at the back of the global queue. */
  put(thread: Thread, players: readonly PackedPlayer[]): void {
    const back = thread.read(BACK);
    players.forEach((player, i) => thread.write(this.#ringCell(back + i), player));
    thread.write(BACK, back + players.length);
  }

  /** The players of the global queue from one count up to another. */
  between(start: number, end: number, read: (cell: number) => number): PackedPlayer[] {
    return Array.from({ length: end - start }, (_, i) => read(this.#ringCell(start + i)));
  }

  /** Everyone in the global queue. */
  queued(memory: Memory): PackedPlayer[] {
    return this.between(memory[FRONT], memory[BACK], (cell) => memory[cell]);
  }

  /** Whose a cell is: a continent's, or else the global queue's. A slot is a player's cell. */
  locate(cell: number): { place?: number; slot?: number } {
    const offset = cell - this.#lengthCell(0);
    const stride = 1 + this.#landLength;
    if (offset < 0) return cell > BACK ? { slot: cell - this.#ringCell(0) } : {};
    const slot = offset % stride - 1;
    return { place: Math.floor(offset / stride), slot: slot < 0 ? undefined : slot };
  }

  #ringCell(count: number): number {
    return BACK + 1 + count % this.#ringLength;
  }

  #lengthCell(place: number): number {
    return BACK + 1 + this.#ringLength + place * (1 + this.#landLength);
  }
}
