import type { Random } from "../../engine/stream.ts";
import { EVIDENCE, GHOST_TYPES } from "./evidence.ts";
import { hasSpace, type Stage } from "./stage.ts";
import { dismiss, relocate, type World } from "./world.ts";

// A choice is one small integer, so that choosing allocates nothing: the action in the low two
// bits, and above them the kind of evidence to leave or the room to enter.
const IDLE = 0, HAUNT = 1, MOVE = 2;

/** The ghost's choice. It does not move while it has company. */
export function ghostChooses(world: World, { doors }: Stage, random: Random): number {
  const { type, room } = world.ghost;
  const action = random.draw(hasCompany(world) ? 2 : 3);
  if (action === IDLE) return IDLE;
  const targets = action === HAUNT ? GHOST_TYPES[type].kinds : doors[room];
  return action | targets[random.draw(targets.length)] << 2;
}

/** The ghost's turn. */
export function ghostTurn(world: World, choice: number, stage: Stage): void {
  const { ghost } = world, { diary } = stage, action = choice & 3, target = choice >> 2;
  ghost.boredom = hasCompany(world) ? 0 : ghost.boredom + 1;
  if (ghost.boredom >= stage.ghostBoredom) {
    diary?.ghost(ghost, "leave");
    dismiss(world, ghost);
  } else if (action === HAUNT) {
    diary?.ghost(ghost, "haunt", EVIDENCE[target]);
    world.clues[ghost.room] |= 1 << target;
  } else if (action === MOVE && hasSpace(world, target, stage)) {
    diary?.ghost(ghost, "move", undefined, target);
    relocate(world, ghost, target);
  } else {
    diary?.ghost(ghost, "idle");
  }
}

function hasCompany({ ghost, occupants }: World): boolean {
  return occupants[ghost.room] > 1;
}
