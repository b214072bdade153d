import type { Random } from "../../engine/stream.ts";
import { VAN } from "./house.ts";
import type { HunterView, Strategy } from "./strategy.ts";
import type { Hunter } from "./world.ts";

// A hunter's three answers are one small integer, so that choosing allocates nothing.
const DEVICE_BITS = 0b111, TURN_BACK_BIT = 0b1000, DOOR_SHIFT = 4;

/** Asks a strategy those of the three questions that apply to a hunter inside the house. */
export function hunterChooses(
  hunter: Hunter,
  view: HunterView,
  strategy: Strategy,
  random: Random,
): number {
  const inVan = hunter.room === VAN;
  const hasJustArrived = inVan && (hunter.returning || hunter.trail.length > 0);
  const device = hasJustArrived ? strategy.device(view, random) : hunter.device;
  const door = inVan || !hunter.returning ? strategy.door(view, random) : 0;
  const turnsBack = !inVan && !hunter.returning && strategy.turnBack(view, random);
  return device | (turnsBack ? TURN_BACK_BIT : 0) | door << DOOR_SHIFT;
}

/** The device to hold: a new one only for a hunter who has just arrived. */
export function chosenDevice(choice: number): number {
  return choice & DEVICE_BITS;
}

/** The door to take, by its position among the room's doors. */
export function chosenDoor(choice: number): number {
  return choice >> DOOR_SHIFT;
}

/** Whether the hunter gives up exploring. */
export function choseToTurnBack(choice: number): boolean {
  return (choice & TURN_BACK_BIT) !== 0;
}
