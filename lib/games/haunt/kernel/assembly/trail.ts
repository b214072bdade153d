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
    // A loop would have to pass the bytes through memory, and a vector's load waits for all of them.
    // deno-fmt-ignore
    return i8x16(
      this.stepIn(0), this.stepIn(1), this.stepIn(2), this.stepIn(3),
      this.stepIn(4), this.stepIn(5), this.stepIn(6), this.stepIn(7),
      this.stepIn(8), this.stepIn(9), this.stepIn(10), this.stepIn(11),
      this.stepIn(12), this.stepIn(13), this.stepIn(14), this.stepIn(15),
    );
  }

  private stepIn(lane: i32): i8 {
    const last = changetype<usize>(this) + lane + LANES * (load<u8>(LENGTHS + lane) as i32);
    store<u8>(last, load<u8>(ROOMS + lane), LANES);
    return load<i8>(last);
  }
}
