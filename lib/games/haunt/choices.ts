import type { Random } from "../../engine/stream.ts";
import { GHOST_TYPES } from "./evidence.ts";
import type { House } from "./house.ts";
import type { HunterView, Strategy } from "./strategy.ts";
import { hasCompany, type Hunter, type Premises, WHERE } from "./world.ts";

/**
 * A choice is one small integer, so that choosing allocates nothing. The ghost's is an action, and
 * above it the kind of evidence to leave or the room to enter. A hunter's is a device, whether to
 * turn back, and above them a door.
 */
export const CHOICE = {
  IDLE: 0,
  HAUNT: 1,
  MOVE: 2,
  LOW_BITS: 0b111,
  TURN_BACK: 0b1000,
  SHIFT: 4,
} as const;

const { IDLE, HAUNT, TURN_BACK, SHIFT } = CHOICE, { VAN, OUTSIDE } = WHERE;

/** The ghost's choice. It does not move while it has company. */
export function ghostChooses(world: Premises, { doors }: House, random: Random): number {
  const { type, room } = world.ghost;
  const action = random.draw(hasCompany(world) ? 2 : 3);
  if (action === IDLE) return IDLE;
  const targets = action === HAUNT ? GHOST_TYPES[type].kinds : doors[room];
  return action | targets[random.draw(targets.length)] << SHIFT;
}

/** A hunter's choice: a strategy's answers to those of the three questions that apply. */
export function hunterChooses(
  hunter: Hunter,
  view: HunterView,
  strategy: Strategy,
  random: Random,
): number {
  const inVan = hunter.room === VAN;
  if (hunter.room === OUTSIDE || (hunter.returning && !inVan)) return 0;
  const hasJustArrived = inVan && (hunter.returning || hunter.trail.length > 0);
  const device = hasJustArrived ? strategy.device(view, random) : hunter.device;
  const door = strategy.door(view, random);
  const turnsBack = !inVan && strategy.turnBack(view, random);
  return device | (turnsBack ? TURN_BACK : 0) | door << SHIFT;
}
