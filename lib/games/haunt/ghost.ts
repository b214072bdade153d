import type { Emit, Happening } from "../../engine/game.ts";
import type { Random } from "../../engine/stream.ts";
import { EVIDENCE, GHOST_TYPES } from "./evidence.ts";
import { GHOST_ID } from "./team.ts";
import { type Ghost, GONE, hasSpace, relocate, type Scene, type World } from "./world.ts";

// A choice is one small integer, so that choosing allocates nothing: the action in the low two
// bits, and above them the kind of evidence to leave or the room to enter.
const IDLE = 0, HAUNT = 1, MOVE = 2;

/** The ghost's choice. It does not move while it has company. */
export function ghostChooses(world: World, { house }: Scene, random: Random): number {
  const { type, room } = world.ghost;
  const action = random.draw(hasCompany(world) ? 2 : 3);
  if (action === IDLE) return IDLE;
  if (action === HAUNT) return HAUNT | GHOST_TYPES[type].kinds[random.draw(3)] << 2;
  const doors = house.doors[room];
  return MOVE | doors[random.draw(doors.length)] << 2;
}

/** The ghost's turn. */
export function ghostTurn(world: World, choice: number, scene: Scene, emit: Emit): void {
  const { ghost } = world, action = choice & 3, target = choice >> 2;
  ghost.boredom = hasCompany(world) ? 0 : ghost.boredom + 1;
  if (ghost.boredom >= scene.rules.ghostBoredom) {
    emit?.(ghostEvent(ghost, scene, { action: "leave" }));
    relocate(world, ghost, GONE);
  } else if (action === HAUNT) {
    emit?.(ghostEvent(ghost, scene, { action: "haunt", detail: EVIDENCE[target] }));
    world.clues[ghost.room] |= 1 << target;
  } else if (action === MOVE && hasSpace(world, target, scene)) {
    emit?.(ghostEvent(ghost, scene, { action: "move", to: target }));
    relocate(world, ghost, target);
  } else {
    emit?.(ghostEvent(ghost, scene, { action: "idle" }));
  }
}

/** What an entity does, as its event needs it: `to` is the room that it heads for. */
export interface Deed {
  readonly action: string;
  readonly detail?: string;
  readonly to?: number;
}

/** The ghost's row in the log. */
export function ghostEvent(
  ghost: Ghost,
  { house }: Scene,
  { action, detail, to }: Deed,
): Happening {
  return {
    role: "ghost",
    id: GHOST_ID,
    action,
    detail,
    place: house.rooms[ghost.room],
    to_place: to === undefined ? undefined : house.rooms[to],
    device: undefined,
    boredom: ghost.boredom,
    fear: undefined,
  };
}

function hasCompany({ ghost, occupants }: World): boolean {
  return occupants[ghost.room] > 1;
}
