// The items, kept in the form in which a greedy player looks for them.
//
// A rival who is nearer to an item is also nearer to every item behind it in its row. So each row
// has only two *candidates* for a player's target: the first item at or left of the player's column,
// and the first to the right of it. For every column the board keeps the list of these, row by row
// and left before right, which is the order in which the rules list targets. A candidate is one
// byte, its item's column, so a vector holds the candidates of eight rows.
//
// With items at columns 1 and 4, a row has these candidates:
//
//   the player's column    0     1  2  3  4     5
//   left                   NONE  1  1  1  4     4
//   right                  1     4  4  4  NONE  NONE
import { all, LANES, or } from "../../../../engine/assembly/lanes.ts";
import { MAX_SIZE } from "../limits.ts";

/** The candidate on a side that has no item. As a signed byte it is -1. */
export const NONE = 255;

export const ROWS_A_VECTOR = LANES / 2;

/** The rows that are searched at once, which are all those of any board whose size is derived. */
export const BAND_ROWS = 3 * ROWS_A_VECTOR;

/** The bytes that are set aside for one column's candidates. The last band may overrun the board. */
export const LIST_BYTES = 2 * (MAX_SIZE + BAND_ROWS);

@unmanaged
export class Board {
  size: i32;
  items: i32;
  itemsLeft: i32;
}

export const board = changetype<Board>(memory.data(offsetof<Board>(), 4));

// There is a list for column -1 too, so that the first column is not a special case.
const LISTS = memory.data((MAX_SIZE + 1) * LIST_BYTES, 16) + LIST_BYTES;

/** Where the candidates of a player in this column begin. */
export function listFor(col: i32): usize {
  return LISTS + col * LIST_BYTES;
}

/** Starts a board with no items. */
export function clearBoard(size: i32): void {
  board.size = size;
  const bands = (size + BAND_ROWS - 1) / BAND_ROWS;
  for (let at = 0; at < 2 * BAND_ROWS * bands; at += LANES) {
    for (let col = -1; col < size; col++) v128.store(listFor(col) + at, all(NONE));
  }
}

/** Enters an item in the lists of the two columns next to it. `spreadItems` does the others. */
export function putItem(row: i32, col: i32): void {
  store<u8>(listFor(col) + 2 * row, col);
  store<u8>(listFor(col - 1) + 2 * row + 1, col);
}

/**
 * Completes the lists, once all the items are put. A column that lacks a left candidate takes that
 * of the column to its left, which is the greater of the two, as NONE is -1. One that lacks a right
 * candidate takes that of the column to its right, which is the less, as NONE is also 255.
 */
export function spreadItems(): void {
  const size = board.size;
  const leftLanes = i16x8.splat(0x00ff);
  const rightLanes = v128.not(leftLanes);
  for (let at = 0; at < 2 * size; at += LANES) {
    let carried = all(NONE);
    for (let col = 0; col < size; col++) {
      carried = i8x16.max_s(v128.load(listFor(col) + at), or(carried, rightLanes));
      v128.store(listFor(col) + at, carried);
    }
    carried = all(NONE);
    for (let col = size - 1; col >= 0; col--) {
      carried = i8x16.min_u(v128.load(listFor(col) + at), or(carried, leftLanes));
      v128.store(listFor(col) + at, carried);
    }
  }
}

export function hasItem(row: i32, col: i32): bool {
  return load<u8>(listFor(col) + 2 * row) === col;
}

/** Takes an item away. Its two neighbours in the row become the candidates all the way between. */
export function removeItem(row: i32, col: i32): void {
  const left: i32 = load<i8>(listFor(col - 1) + 2 * row);
  const right: i32 = load<u8>(listFor(col) + 2 * row + 1);
  const both = left & 0xff | right << 8;
  const end = min(right, board.size);
  for (let between = left; between < end; between++) store<u16>(listFor(between) + 2 * row, both);
  board.itemsLeft--;
}
