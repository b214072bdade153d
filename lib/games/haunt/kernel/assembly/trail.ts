import { MAX_TRAIL } from "../limits.ts";
import { LANES, type Lanes } from "../../../../engine/assembly/lanes.ts";

const LENGTHS = memory.data(LANES, 16);
const ROOMS = memory.data(LANES, 16);

/** The rooms that lead a hunter back to the van in each run, the nearest last. */
@unmanaged
export class Trail {
  // The steps are numbered from 1, and one is written past the last.
  static readonly BYTES: i32 = (MAX_TRAIL + 2) * LANES;

  /**
   * Gives the last step of trails of these lengths, and writes `room` after it. To go forward or
   * back is then only to change the length.
   */
  lastStep(length: Lanes, room: Lanes): Lanes {
    v128.store(LENGTHS, length);
    v128.store(ROOMS, room);
    for (let lane = 0; lane < LANES; lane++) {
      const last = changetype<usize>(this) + LANES * (load<u8>(LENGTHS + lane) as i32) + lane;
      store<u8>(last + LANES, load<u8>(ROOMS + lane));
      store<u8>(ROOMS + lane, load<u8>(last));
    }
    return v128.load(ROOMS);
  }
}
