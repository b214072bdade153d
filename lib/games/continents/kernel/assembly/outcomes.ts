// The table of what an epoch does to a continent. Under one set of rules, that depends only on its
// situation: the line of its players, and whether the dragon is there. The plain rules fill an entry
// when a run first needs it (../outcome.ts), so a short batch pays only for the situations it meets.
//
// A sweep or a question changes the rules every few runs, and often comes back to them. So the table
// is never emptied. Each set of rules has a key, which marks its entries and decides where they lie.
import { MAX_CAPACITY } from "../limits.ts";
import type { Line } from "./line.ts";

/** A continent's line, doubled, plus 1 if the dragon is there. */
export type Situation = u32;

/** An entry of the table. */
@unmanaged
export class Outcome {
  killedA: u8;
  killedH: u8;
  eatenA: u8;
  eatenH: u8;
  staying: u16;
  travelling: u16;
  rejoining: u16;
  /** The key of the rules that it was worked out under, or 0 if it is empty. */
  key: u32;

  /** The four counts of deaths, as one vector. */
  get deaths(): v128 {
    return i32x4.extend_low_i16x8_u(v128.load8x8_u(changetype<usize>(this)));
  }
}

// Travel never takes a continent past its capacity: one that keeps a player has sent off as many
// as can arrive, and one that keeps none gets no more than its neighbour had.
const SITUATION_BITS = MAX_CAPACITY + 2;
const TABLE = memory.data(offsetof<Outcome>() << SITUATION_BITS, 16);

let key: u32 = 0;
/** Flips the same bits of every situation, so no two situations under one key share an entry. */
let scramble: u32 = 0;

/** Turns to the outcomes under the rules that have this key. */
export function useOutcomes(rulesKey: u32): void {
  key = rulesKey;
  scramble = rulesKey * 0x9e3779b9 >> 32 - SITUATION_BITS; // Fibonacci hashing.
}

export function situationOf(land: Line, hasDragon: bool): Situation {
  return land << 1 | u32(hasDragon);
}

/** A situation's entry, which may be empty or belong to other rules. */
export function outcomeOf(situation: Situation): Outcome {
  return changetype<Outcome>(TABLE + (situation ^ scramble) * offsetof<Outcome>());
}

/** Whether an entry has been filled under the rules that are in use. */
export function isKnown(outcome: Outcome): bool {
  return outcome.key === key;
}

export function setLines(
  situation: Situation,
  staying: u16,
  travelling: u16,
  rejoining: u16,
): void {
  const outcome = outcomeOf(situation);
  outcome.staying = staying;
  outcome.travelling = travelling;
  outcome.rejoining = rejoining;
  outcome.key = key;
}

export function setDeaths(
  situation: Situation,
  killedA: u8,
  killedH: u8,
  eatenA: u8,
  eatenH: u8,
): void {
  const outcome = outcomeOf(situation);
  outcome.killedA = killedA;
  outcome.killedH = killedH;
  outcome.eatenA = eatenA;
  outcome.eatenH = eatenH;
}
