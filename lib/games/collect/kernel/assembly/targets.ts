// Draws a greedy player's target. The band of rows around the player nearly always settles it, and
// the other bands are searched only when it does not.
import { nearest, searchBand, UNWANTED } from "./band.ts";
import { BAND_ROWS, board, LIST_BYTES } from "./board.ts";
import { type Player, streams } from "./players.ts";

// The positions of the targets that a search of the whole board has found.
const TARGETS = memory.data(LIST_BYTES);

/**
 * Draws one of a player's targets, and returns its position among the player's candidates.
 * Afterwards `nearest.steps` is how far away it is.
 */
export function drawTarget(player: Player): i32 {
  const firstRow = max(0, min(player.row - BAND_ROWS / 2, board.size - BAND_ROWS));
  searchBand(player, firstRow, true);
  // Every row outside the band is at least half a band away.
  const stepsOutside = board.size > BAND_ROWS ? BAND_ROWS / 2 : UNWANTED;
  if (nearest.steps < stepsOutside) return 2 * firstRow + drawBit(player, nearest.ties);

  // A player who can be first to no item wants them all.
  let count = board.size > BAND_ROWS ? listTargets(player, true) : 0;
  if (count === 0) count = listTargets(player, false);
  return load<u8>(TARGETS + streams.drawIn(player.seat, count));
}

/** Draws one of the bits that are set, and returns its position. */
function drawBit(player: Player, bits: u64): i32 {
  let skips = streams.drawIn(player.seat, popcnt(bits) as u32);
  // One skip or none is a toss-up, so that is done without a branch.
  bits &= bits - u64(skips > 0);
  for (; skips > 1; skips--) bits &= bits - 1;
  return ctz(bits) as i32;
}

/** Lists the nearest candidates that a player wants on the whole board. Returns how many. */
function listTargets(player: Player, isWary: bool): i32 {
  let count = 0;
  let fewest = UNWANTED - 1; // So that a band with nothing in it is passed over.
  for (let firstRow = 0; firstRow < board.size; firstRow += BAND_ROWS) {
    searchBand(player, firstRow, isWary);
    if (nearest.steps > fewest) continue;
    if (nearest.steps < fewest) count = 0;
    fewest = nearest.steps;
    for (let ties = nearest.ties; ties !== 0; ties &= ties - 1) {
      store<u8>(TARGETS + count++, 2 * firstRow + (ctz(ties) as i32));
    }
  }
  nearest.steps = fewest;
  return count;
}
