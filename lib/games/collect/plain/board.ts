/**
 * The message that a player sends each tick.
 *
 * @internal
 */
export type Move = "up" | "down" | "left" | "right" | "stay";

/** Every message. */
export const MOVES: readonly Move[] = ["up", "down", "left", "right", "stay"];

/**
 * A square. Rows and columns count from 0, from the top left.
 *
 * @internal
 */
export interface Square {
  /** The row. */
  readonly row: number;
  /** The column. */
  readonly col: number;
}

/**
 * A player on the board.
 *
 * @internal
 */
export interface Player {
  /** The row. */
  row: number;
  /** The column. */
  col: number;
  /** The items taken so far. */
  score: number;
}

/** The state of collect. */
export interface Board {
  /** The ticks played so far. */
  tick: number;
  /** The number from which the size is derived. */
  roll: number;
  size: number;
  players: Player[];
  /** The number of the item that was put on each square, row by row; 0 for none. */
  itemNumbers: number[];
  /** A bit for each square that still holds its item; every row starts a new 32-bit word. */
  itemBits: number[];
  items: number;
  itemsLeft: number;
}

/** The fewest moves from one square to another. */
export function steps(from: Square, row: number, col: number): number {
  return Math.abs(row - from.row) + Math.abs(col - from.col);
}

/** The words of `itemBits` that one row takes. */
export function wordsPerRow(size: number): number {
  return size + 31 >> 5;
}

/** Whether a square of the board holds an item. */
export function hasItem({ size, itemBits }: Board, row: number, col: number): boolean {
  return (itemBits[row * wordsPerRow(size) + (col >> 5)] >> (col & 31) & 1) === 1;
}

/** Puts an item on an empty square, or takes the item off a full one. */
export function toggleItem({ size, itemBits }: Board, row: number, col: number): void {
  itemBits[row * wordsPerRow(size) + (col >> 5)] ^= 1 << (col & 31);
}

/** The column of the first item in a row from `col` rightwards, or -1. */
export function itemRightward({ size, itemBits }: Board, row: number, col: number): number {
  if (size < 32) return lowestBit(itemBits[row] & -1 << col);
  const words = wordsPerRow(size);
  let mask = -1 << (col & 31);
  for (let word = col >> 5; word < words; word++) {
    const bits = itemBits[row * words + word] & mask;
    if (bits !== 0) return (word << 5) + lowestBit(bits);
    mask = -1;
  }
  return -1;
}

/** The column of the first item in a row from `col` leftwards, or -1. */
export function itemLeftward({ size, itemBits }: Board, row: number, col: number): number {
  if (size < 32) return highestBit(itemBits[row] & ~(-2 << col));
  const words = wordsPerRow(size);
  let mask = ~(-2 << (col & 31));
  for (let word = col >> 5; word >= 0; word--) {
    const bits = itemBits[row * words + word] & mask;
    if (bits !== 0) return (word << 5) + highestBit(bits);
    mask = -1;
  }
  return -1;
}

// Both give -1 where no bit is set.
function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

function lowestBit(bits: number): number {
  return highestBit(bits & -bits);
}

/** The seat, from 0, with the single highest score (-1 in a draw), and its lead over the next. */
export function standing(
  { players }: { players: readonly { score: number }[] },
): { winner: number; margin: number } {
  let leader = 0;
  let next = 0;
  for (let seat = 1; seat < players.length; seat++) {
    next = Math.max(next, Math.min(players[seat].score, players[leader].score));
    if (players[seat].score > players[leader].score) leader = seat;
  }
  const margin = players[leader].score - next;
  return { winner: margin > 0 || players.length === 1 ? leader : -1, margin };
}
