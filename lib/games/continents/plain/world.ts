/** A player's type, as an index into counts that are kept for both. */
export const A = 0;
export const H = 1;

/** A player: their number and type in one integer, so that a million of them stay small. */
export type PackedPlayer = number;

/** A count of A players, then of H players. */
export type Counts = [a: number, h: number];

/** The state of continents. */
export interface World {
  /** The epochs played so far. */
  tick: number;
  /** Each continent's players, front first. */
  lands: PackedPlayer[][];
  /** The continent that the dragon is on. */
  dragon: number;
  /** The global queue; the players before `front` have left it. */
  queue: PackedPlayer[];
  front: number;
  queued: Counts;
  killed: Counts;
  eaten: Counts;
}

/** A world with no continents and no players yet. */
export function emptyWorld(dragon: number): World {
  return {
    tick: 0,
    lands: [],
    dragon,
    queue: [],
    front: 0,
    queued: [0, 0],
    killed: [0, 0],
    eaten: [0, 0],
  };
}

/** The player with that number and type. */
export function playerOf(number: number, type: number): PackedPlayer {
  return number << 1 | type;
}

/** A player's number, from 1. */
export function numberOf(player: PackedPlayer): number {
  return player >> 1;
}

/** A player's type: `A` or `H`. */
export function typeOf(player: PackedPlayer): number {
  return player & 1;
}

/** A player's type as its letter. */
export function letterOf(player: PackedPlayer): string {
  return typeOf(player) === A ? "A" : "H";
}

/** How many of these players are of type H. */
export function countH(players: readonly PackedPlayer[]): number {
  let count = 0;
  for (let i = 0; i < players.length; i++) count += typeOf(players[i]);
  return count;
}

/** Puts a player at the back of the global queue. */
export function enqueue(world: World, player: PackedPlayer): void {
  world.queue.push(player);
  world.queued[typeOf(player)]++;
}

/** Takes the player at the front of the global queue, which must not be empty. */
export function dequeue(world: World): PackedPlayer {
  const player = world.queue[world.front++];
  world.queued[typeOf(player)]--;
  // Dropping the used part only once it is the larger one keeps a dequeue O(1) on average.
  if (world.front > 64 && world.front * 2 > world.queue.length) {
    world.queue = world.queue.slice(world.front);
    world.front = 0;
  }
  return player;
}
