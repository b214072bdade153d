import type { World } from "../../games/haunt/world.ts";
import { type SemaphoreMemory, Semaphores, sharedIntegers } from "./semaphores.ts";

const CASE_FILE = 0, GHOST_ROOM = 1, LAST_MET = 2;

/** All that the workers of a free run share. Posting it to a worker copies none of the integers. */
export interface SharedMemory {
  readonly occupants: Int32Array;
  readonly clues: Int32Array;
  /** The case file, the ghost's room and where it was last met. */
  readonly scalars: Int32Array;
  /** One counter: the last tick taken. */
  readonly ticks: Int32Array;
  /** One counter: the workers that are ready to start. */
  readonly gate: Int32Array;
  /** A lock for each room, by its number, and then one for the case file. */
  readonly semaphores: SemaphoreMemory;
}

/** Puts into shared memory the parts of a world that more than one actor's turn touches. */
export function share(world: World): SharedMemory {
  const copy = (values: ArrayLike<number>): Int32Array => {
    const integers = sharedIntegers(values.length);
    integers.set(values);
    return integers;
  };
  return {
    occupants: copy(world.occupants),
    clues: copy(world.clues),
    scalars: copy([world.caseFile, world.ghost.room, world.lastMet]),
    ticks: sharedIntegers(1),
    gate: sharedIntegers(1),
    semaphores: Semaphores.allocate({
      locks: world.occupants.length + 1,
      actors: world.hunters.length + 1,
    }),
  };
}

/**
 * One thread's world, with those parts in the shared memory. Reads and writes are plain ones, as in
 * C: only the locks make a turn safe. A hunter's state is true only on the thread that plays it.
 */
export function worldOver({ occupants, clues, scalars }: SharedMemory, own: World): World {
  return {
    tick: own.tick,
    hunters: own.hunters,
    occupants,
    clues,
    ghost: {
      type: own.ghost.type,
      boredom: own.ghost.boredom,
      get room(): number {
        return scalars[GHOST_ROOM];
      },
      set room(room) {
        scalars[GHOST_ROOM] = room;
      },
    },
    get caseFile(): number {
      return scalars[CASE_FILE];
    },
    set caseFile(mask) {
      scalars[CASE_FILE] = mask;
    },
    get lastMet(): number {
      return scalars[LAST_MET];
    },
    set lastMet(room) {
      scalars[LAST_MET] = room;
    },
  };
}
