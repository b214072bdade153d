// Searches a band of rows for a greedy player's targets. The band's candidates (see board.ts) fill
// three vectors, so the steps from a player to all of them take a few instructions and no branch.
import {
  all,
  below,
  bitsOf,
  equal,
  LANES,
  type Lanes,
  minus,
  or,
  plus,
} from "../../../../engine/assembly/lanes.ts";
import { listFor, NONE, ROWS_A_VECTOR } from "./board.ts";
import type { Player } from "./players.ts";

/** The steps to a candidate that the player does not want. A mask's yes is the same byte. */
export const UNWANTED = 255;

/** The nearest of the candidates that a player wants in a band. */
@unmanaged
export class Nearest {
  /** A bit for each of them, by its position in the band. */
  ties: u64;
  /** How far they are, or UNWANTED if the player wants none. */
  steps: i32;
}

/** What the last search found. */
export const nearest = changetype<Nearest>(memory.data(offsetof<Nearest>(), 8));

/** Searches the band that begins at a row. A wary player wants no item that a rival is nearer to. */
export function searchBand(player: Player, firstRow: i32, isWary: bool): void {
  const rows0 = plus(all(firstRow), i8x16(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7));
  const rows1 = plus(rows0, all(ROWS_A_VECTOR));
  const rows2 = plus(rows1, all(ROWS_A_VECTOR));
  const candidates = listFor(player.col) + 2 * firstRow;
  const cols0 = v128.load(candidates);
  const cols1 = v128.load(candidates, LANES);
  const cols2 = v128.load(candidates, 2 * LANES);

  let row = all(player.row);
  let col = all(player.col);
  let steps0 = or(plus(gap(rows0, row), gap(cols0, col)), equal(cols0, all(NONE)));
  let steps1 = or(plus(gap(rows1, row), gap(cols1, col)), equal(cols1, all(NONE)));
  let steps2 = or(plus(gap(rows2, row), gap(cols2, col)), equal(cols2, all(NONE)));
  for (let rival = player.neighbour; isWary && rival !== player; rival = rival.neighbour) {
    row = all(rival.row);
    col = all(rival.col);
    steps0 = or(steps0, below(plus(gap(rows0, row), gap(cols0, col)), steps0));
    steps1 = or(steps1, below(plus(gap(rows1, row), gap(cols1, col)), steps1));
    steps2 = or(steps2, below(plus(gap(rows2, row), gap(cols2, col)), steps2));
  }

  const fewest = leastOfLanes(least(least(steps0, steps1), steps2));
  nearest.steps = i8x16.extract_lane_u(fewest, 0);
  nearest.ties = (bitsOf(equal(steps0, fewest)) as u64) |
    (bitsOf(equal(steps1, fewest)) as u64) << LANES |
    (bitsOf(equal(steps2, fewest)) as u64) << 2 * LANES;
}

function gap(a: Lanes, b: Lanes): Lanes {
  return i8x16.abs(minus(a, b));
}

function least(a: Lanes, b: Lanes): Lanes {
  return i8x16.min_u(a, b);
}

/** The least of all lanes, in every lane. Each line compares lanes half as far apart as the last. */
function leastOfLanes(v: Lanes): Lanes {
  v = least(v, i32x4.shuffle(v, v, 2, 3, 0, 1));
  v = least(v, i32x4.shuffle(v, v, 1, 0, 3, 2));
  v = least(v, i16x8.shuffle(v, v, 1, 0, 3, 2, 5, 4, 7, 6));
  return least(v, i8x16.shuffle(v, v, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14));
}
