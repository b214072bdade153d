// The global queue, as a byte for each player: 0 for an A and 1 for an H. A vector holds sixteen of
// them, so a whole line joins or leaves in a few instructions, with no loop and no branch.
import { MAX_CAPACITY, MAX_CONTINENTS, MAX_PLAYERS } from "../limits.ts";
import { countH, lengthOf, type Line, lineOf } from "./line.ts";

const VECTOR = 16;

// The used part is dropped only once it is longer than this and than the queue.
const MIN_DROPPED: u32 = 4096;

// Room for a used part and a queue of every player, an epoch's arrivals, and a write past the end.
const BYTES = memory.data(2 * MAX_PLAYERS + MAX_CONTINENTS * MAX_CAPACITY + VECTOR, 16);

let front: usize = 0;
let back: usize = 0;

/** Starts a queue of this many players, and returns where their types are to be written. */
export function startQueue(players: u32): usize {
  front = BYTES;
  back = BYTES + players;
  return BYTES;
}

/** How many players are waiting. */
export function queueLength(): u32 {
  return (back - front) as u32;
}

/** How many of them are of type H. */
export function countQueuedH(): u32 {
  let count: u32 = 0;
  for (let at = front; at < back; at += VECTOR) count += countH(lineAt(at, VECTOR));
  return count;
}

/** Puts some players at the back. */
export function enqueue(line: Line): void {
  v128.store(back, bytesOf(line));
  back += lengthOf(line);
}

/** Takes up to this many players from the front. */
export function dequeue(most: u32): Line {
  const length = min(most, queueLength());
  const line = lineAt(front, length);
  front += length;
  return line;
}

/** Moves the queue back to the start of its space, now and then, as it would otherwise leave it. */
export function dropUsedPart(): void {
  const length = queueLength();
  if (front - BYTES <= max(length, MIN_DROPPED)) return;
  const oldFront = front;
  memory.copy(startQueue(length), oldFront, length);
}

function lineAt(at: usize, most: u32): Line {
  // `bitmask` gathers each byte's highest bit, and 1 negated has that set.
  return lineOf(i8x16.bitmask(i8x16.neg(v128.load(at))), min(most, (back - at) as u32));
}

// Byte k gets the half of the line that holds bit k, and keeps only that bit.
function bytesOf(line: Line): v128 {
  const whole = i16x8.splat(line as i16);
  const halves = i8x16.shuffle(whole, whole, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.min_u(v128.and(halves, bits), i8x16.splat(1));
}
