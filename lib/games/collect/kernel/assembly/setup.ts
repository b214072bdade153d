// The setup of ../../plain/setup.ts, draw for draw.
import { FIRST_ROLL, MAX_PLAYERS, MAX_SIZE, ROLLS } from "../limits.ts";
import { board, clearBoard, putItem, spreadItems } from "./board.ts";
import { playerAt, streams } from "./players.ts";
import { rules, sizeFor } from "./rules.ts";

const GAME_NUMBER = 2;
const SETUP_LANE = MAX_PLAYERS;
const CORNERS = 4;
const SQUARES_A_VECTOR = 8;

// The squares where nobody starts, each as 256 * row + col in 16 bits. The last vector may overrun.
const FREE = memory.data((MAX_SIZE * MAX_SIZE + SQUARES_A_VECTOR) * sizeof<u16>(), 16);

export function setUp(seed: u64): void {
  streams.seed(SETUP_LANE, seed, GAME_NUMBER, 0);
  clearBoard(sizeFor(FIRST_ROLL + streams.drawIn(SETUP_LANE, ROLLS)));
  for (let seat = 0; seat < rules.players; seat++) {
    streams.seed(seat, seed, GAME_NUMBER, seat + 1);
    putInCorner(seat);
  }
  scatterItems(listFreeSquares());
  spreadItems();
}

// Top left, bottom right, top right, bottom left, and round again.
function putInCorner(seat: i32): void {
  const player = playerAt(seat);
  const corner = seat % CORNERS;
  const far = board.size - 1;
  player.row = corner === 1 || corner === 3 ? far : 0;
  player.col = corner === 1 || corner === 2 ? far : 0;
  player.score = 0;
}

/** Lists them row by row, and returns how many there are. */
function listFreeSquares(): i32 {
  const size = board.size;
  const players = rules.players;
  let count = listRow(0, 0, 1, size - i32(players > 2));
  for (let row = 1; row < size - 1; row++) count = listRow(count, row, 0, size);
  return listRow(count, size - 1, i32(players > 3), size - i32(players > 1));
}

/** Adds the columns from `first` up to but not `end` to a list of `count`. Returns its new length. */
function listRow(count: i32, row: i32, first: i32, end: i32): i32 {
  for (let col = first; col < end; col += SQUARES_A_VECTOR) {
    const squares = i16x8.add(i16x8.splat((row << 8 | col) as i16), i16x8(0, 1, 2, 3, 4, 5, 6, 7));
    v128.store(freeAt(count + col - first), squares);
  }
  return count + end - first;
}

function scatterItems(free: i32): void {
  const items = min(free, max(1, board.size * board.size * rules.itemPercent / 100));
  board.items = board.itemsLeft = items;
  for (let i = 0; i < items; i++) {
    const other = freeAt(i + streams.drawIn(SETUP_LANE, free - i));
    const square: i32 = load<u16>(other);
    store<u16>(other, load<u16>(freeAt(i))); // Half a swap: entry i is never read again.
    putItem(square >> 8, square & 0xff);
  }
}

function freeAt(index: i32): usize {
  return FREE + index * sizeof<u16>();
}
