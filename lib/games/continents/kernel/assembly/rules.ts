// What every run under one set of rules shares. ../mod.ts sets it.
import { MAX_PLAYERS } from "../limits.ts";

@unmanaged
export class Rules {
  continents: i32;
  capacity: u32;
  /** The dragon's first continent, or `DRAWN`. */
  dragon: i32;
  epochs: i32;
  players: i32;
  shareA: i32;
  hasRoster: bool;
}

export const rules = changetype<Rules>(memory.data(offsetof<Rules>(), 4));

/** The type of each player of a roster, a byte each. */
export const ROSTER = memory.data(MAX_PLAYERS, 16);

export function setRing(continents: i32, capacity: u32, dragon: i32, epochs: i32): void {
  rules.continents = continents;
  rules.capacity = capacity;
  rules.dragon = dragon;
  rules.epochs = epochs;
}

export function setPlayers(players: i32, shareA: i32, hasRoster: bool): void {
  rules.players = players;
  rules.shareA = shareA;
  rules.hasRoster = hasRoster;
}

export function setRosterType(position: i32, type: u8): void {
  store<u8>(ROSTER + position, type);
}
