// The clues of each run. A ghost leaves only three kinds, here numbered from 0 to 2. So a byte holds
// one kind's clues in eight rooms, and a whole house takes few enough to go through them all.
import { MAX_ROOMS } from "../limits.ts";
import {
  all,
  and,
  bitAt,
  equal,
  isSet,
  LANES,
  type Lanes,
  type Mask,
  or,
  plus,
  unless,
} from "../../../../engine/assembly/lanes.ts";
import { doorCounts } from "./scene.ts";

/** How many kinds of evidence a ghost leaves. */
export const KINDS = 3;

const BYTES = memory.data(KINDS * (MAX_ROOMS + 7 >> 3) * LANES, 16);

/** Empties the house. */
export function clearClues(lanes: Mask): void {
  const last = end();
  for (let at = BYTES; at < last; at += LANES) {
    v128.store(at, unless(v128.load(at), lanes));
  }
}

/** Leaves a clue in a room. */
export function leaveClue(lanes: Mask, room: Lanes, kind: Lanes): void {
  const byte = byteOf(room, kind);
  const bit = and(lanes, bitOf(room));
  const last = end();
  let n = all(0);
  for (let at = BYTES; at < last; at += LANES) {
    v128.store(at, or(v128.load(at), and(equal(n, byte), bit)));
    n = plus(n, all(1));
  }
}

/** Takes a clue from a room, and says where there was one. */
export function takeClue(lanes: Mask, room: Lanes, kind: Lanes): Mask {
  const byte = byteOf(room, kind);
  const bit = and(lanes, bitOf(room));
  let taken = all(0);
  const last = end();
  let n = all(0);
  for (let at = BYTES; at < last; at += LANES) {
    const clues = v128.load(at);
    const sought = and(equal(n, byte), bit);
    v128.store(at, unless(clues, sought));
    taken = or(taken, and(clues, sought));
    n = plus(n, all(1));
  }
  return isSet(taken);
}

function end(): usize {
  return BYTES + KINDS * (doorCounts.length + 7 >> 3) * LANES;
}

function byteOf(room: Lanes, kind: Lanes): Lanes {
  const eighth = i8x16.shr_u(room, 3);
  return plus(plus(eighth, eighth), plus(eighth, kind));
}

function bitOf(room: Lanes): Lanes {
  return bitAt(and(room, all(7)));
}
