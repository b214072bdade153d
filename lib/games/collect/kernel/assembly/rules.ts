// What every run under one set of rules shares. ../mod.ts sets it.
import { FIRST_ROLL, ROLLS } from "../limits.ts";

@unmanaged
export class Rules {
  /** 0 if the size is derived from the roll. */
  size: i32;
  itemPercent: i32;
  maxTicks: i32;
  players: i32;
  isServedByScore: bool;
}

export const rules = changetype<Rules>(memory.data(offsetof<Rules>(), 4));
const DERIVED_SIZES = memory.data(FIRST_ROLL + ROLLS);

/** The side of the board, in a run with this roll. */
export function sizeFor(roll: i32): i32 {
  return rules.size > 0 ? rules.size : load<u8>(DERIVED_SIZES + roll);
}

export function setDerivedSize(roll: i32, size: i32): void {
  store<u8>(DERIVED_SIZES + roll, size);
}

export function setBoard(size: i32, itemPercent: i32): void {
  rules.size = size;
  rules.itemPercent = itemPercent;
}

export function setTicks(maxTicks: i32, isServedByScore: bool): void {
  rules.maxTicks = maxTicks;
  rules.isServedByScore = isServedByScore;
}
