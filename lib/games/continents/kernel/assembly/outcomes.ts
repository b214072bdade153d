// The table of what an epoch does to a continent. That depends only on its situation: the line of
// its players, and whether the dragon is there. The plain rules fill an entry when a run first needs
// it (../outcome.ts), so a short batch pays only for the situations that it meets.
import { MAX_CAPACITY } from "../limits.ts";
import type { Line } from "./line.ts";

/** A continent's line, doubled, plus 1 if the dragon is there. */
export type Situation = u32;

/** An entry of the table. */
@unmanaged
export class Outcome {
  killedA: u16;
  killedH: u16;
  eatenA: u16;
  eatenH: u16;
  staying: u16;
  travelling: u16;
  rejoining: u16;
  isKnown: bool;

  /** The four counts of deaths, as one vector. */
  get deaths(): v128 {
    return v128.load16x4_u(changetype<usize>(this));
  }
}

const ENTRY_BYTES = 16;

// Travel never takes a continent past its capacity: one that keeps a player has sent off as many
// as can arrive, and one that keeps none gets no more than its neighbour had.
const TABLE = memory.data((4 << MAX_CAPACITY) * ENTRY_BYTES, 16);

let highestKnown: Situation = 0;

export function situationOf(land: Line, hasDragon: bool): Situation {
  return land << 1 | u32(hasDragon);
}

export function outcomeOf(situation: Situation): Outcome {
  return changetype<Outcome>(TABLE + situation * ENTRY_BYTES);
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
  outcome.isKnown = true;
  highestKnown = max(highestKnown, situation);
}

export function setDeaths(
  situation: Situation,
  killedA: u16,
  killedH: u16,
  eatenA: u16,
  eatenH: u16,
): void {
  const outcome = outcomeOf(situation);
  outcome.killedA = killedA;
  outcome.killedH = killedH;
  outcome.eatenA = eatenA;
  outcome.eatenH = eatenH;
}

/** Empties the table, for rules under which an epoch goes otherwise. */
export function forgetOutcomes(): void {
  memory.fill(TABLE, 0, (highestKnown + 1) * ENTRY_BYTES);
  highestKnown = 0;
}
