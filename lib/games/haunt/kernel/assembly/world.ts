// The state of sixteen haunts. A device or a kind of evidence is its bit here, not its number.
import { MAX_HUNTERS, MAX_ROOMS } from "../limits.ts";
import {
  all,
  below,
  equal,
  type Lanes,
  type Mask,
  raise,
} from "../../../../engine/assembly/lanes.ts";
import { rules } from "./scene.ts";
import { Stream } from "../../../../engine/assembly/stream.ts";
import { Trail } from "./trail.ts";

export const VAN = 0;
export const GONE = MAX_ROOMS;
export const OUTSIDE = MAX_ROOMS + 1;

/** How many devices there are. */
export const DEVICES = 7;

@unmanaged
export class Hunter {
  static readonly BYTES: i32 = offsetof<Hunter>() + Stream.BYTES + Trail.BYTES;

  room: Lanes;
  device: Lanes;
  boredom: Lanes;
  fear: Lanes;
  returning: Mask;
  trailLength: Lanes;
  // This tick's choice.
  chosenDevice: Lanes;
  chosenDoor: Lanes;
  turnsBack: Mask;

  get stream(): Stream {
    return changetype<Stream>(changetype<usize>(this) + offsetof<Hunter>());
  }

  get trail(): Trail {
    return changetype<Trail>(changetype<usize>(this.stream) + Stream.BYTES);
  }
}

@unmanaged
export class Ghost {
  type: Lanes;
  /** The three kinds that it leaves. */
  evidence: Lanes;
  room: Lanes;
  boredom: Lanes;

  get stream(): Stream {
    return changetype<Stream>(changetype<usize>(this) + offsetof<Ghost>());
  }
}

@unmanaged
export class World {
  caseFile: Lanes;
  lastMet: Lanes;
  // How many hunters have left for each reason.
  leftEvidence: Lanes;
  leftBored: Lanes;
  leftAfraid: Lanes;
  /** Whether a trail has outgrown its lane. */
  isOutgrown: Mask;
}

export const world = changetype<World>(memory.data(offsetof<World>(), 16));
export const ghost = changetype<Ghost>(memory.data(offsetof<Ghost>() + Stream.BYTES, 16));
const HUNTERS = memory.data(MAX_HUNTERS * Hunter.BYTES, 16);

/** The hunter at a position in the team. */
export function hunterAt(index: i32): Hunter {
  return changetype<Hunter>(HUNTERS + index * Hunter.BYTES);
}

/** Whether a room is one of the house's, the van included. */
export function isInHouse(room: Lanes): Mask {
  return below(room, all(MAX_ROOMS));
}

export function isVan(room: Lanes): Mask {
  return equal(room, all(VAN));
}

/** Whether the case file names a ghost. */
export function isSolved(): Mask {
  return equal(world.caseFile, ghost.evidence);
}

/** Whether no hunter is in the ghost's room. */
export function isAlone(): Mask {
  return equal(occupants(ghost.room), all(1));
}

/** Whether a room can take one more. */
export function hasSpace(room: Lanes): Mask {
  return rules.capacity > rules.hunters ? all(255) : below(occupants(room), all(rules.capacity));
}

// To count afresh is quicker than to keep counts, which each lane would look for in its own place.
function occupants(room: Lanes): Lanes {
  let count = raise(all(0), equal(ghost.room, room));
  for (let index = 0; index < rules.hunters; index++) {
    count = raise(count, equal(hunterAt(index).room, room));
  }
  return count;
}
