// What every run under one set of rules shares. ../mod.ts sets it, each table from its start.
import { all, type Lanes } from "../../../../engine/assembly/lanes.ts";
import { Grid, List } from "../../../../engine/assembly/tables.ts";

@unmanaged
export class Rules {
  boredom: Lanes;
  fear: Lanes;
  ghostBoredom: Lanes;
  giveUp: Lanes;
  capacity: i32;
  hunters: i32;
  ghostType: i32;
  isMethodical: bool;
}

export const rules = changetype<Rules>(memory.data(offsetof<Rules>(), 16));

/** The evidence of each ghost type. */
export const ghostTypes = changetype<List>(memory.data(List.BYTES, 16));

/** For each case file, the evidence that it lacks and the ghost may yet leave. */
export const wantedByCaseFile = changetype<List>(memory.data(List.BYTES, 16));

/** The number of each hunter's first device. */
export const givenDevices = changetype<List>(memory.data(List.BYTES, 16));

/** How many doors each room has. */
export const doorCounts = changetype<List>(memory.data(List.BYTES, 16));

/** For each room, the room behind each of its doors. */
export const doors = changetype<Grid>(memory.data(Grid.BYTES, 16));

/** For each room, its first door on a shortest way to each other room. */
export const doorsTowards = changetype<Grid>(memory.data(Grid.BYTES, 16));

export function setGhostType(type: i32, evidence: i32): void {
  ghostTypes.set(type, evidence);
}

export function setWanted(caseFile: i32, evidence: i32): void {
  wantedByCaseFile.set(caseFile, evidence);
}

export function setLimits(boredom: i32, fear: i32, ghostBoredom: i32, capacity: i32): void {
  rules.boredom = all(boredom);
  rules.fear = all(fear);
  rules.ghostBoredom = all(ghostBoredom);
  rules.capacity = capacity;
}

export function setStrategy(isMethodical: bool, giveUp: i32): void {
  rules.isMethodical = isMethodical;
  rules.giveUp = all(giveUp);
}

export function setGhost(type: i32): void {
  rules.ghostType = type;
}

/** Call it for each hunter in order, as the last call sets how many there are. */
export function setHunter(index: i32, device: i32): void {
  givenDevices.set(index, device);
  rules.hunters = index + 1;
}

export function setDoor(room: i32, door: i32, to: i32): void {
  doors.set(room, door, to);
  doorCounts.set(room, door + 1);
}

export function setDoorTowards(room: i32, goal: i32, door: i32): void {
  doorsTowards.set(room, goal, door);
}
