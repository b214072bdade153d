import type { Emit } from "../../../engine/data.ts";
import type { Random } from "../../../engine/stream.ts";
import { type Board, type Player, toggleItem, wordsPerRow } from "./board.ts";
import type { CollectRules } from "./rules.ts";

const CORNERS = 4;

/** The board's size for a roll from 10 to 99, with the steps that lead to it. */
export function deriveSize(roll: number): { quotient: number; remainder: number; size: number } {
  const quotient = Math.floor(2375 / (5 * roll));
  const remainder = quotient % 25;
  return { quotient, remainder, size: remainder < 10 ? remainder + 15 : remainder };
}

/** Draws the board, seats the players and scatters the items. `seats` names each one's bot. */
export function setUp(
  random: Random,
  { rules, seats, emit }: { rules: CollectRules; seats: readonly string[]; emit: Emit },
): Board {
  const roll = 10 + random.draw(90);
  const size = rules.size ?? deriveSize(roll).size;
  const board: Board = {
    tick: 0,
    roll,
    size,
    players: Array.from(seats, (_, seat) => inCorner(seat, size)),
    itemNumbers: zeros(size * size),
    itemBits: zeros(size * wordsPerRow(size)),
    items: 0,
    itemsLeft: 0,
  };
  emit?.({ role: "board", action: "draw", detail: size });
  board.players.forEach((player, seat) => {
    emit?.({ role: "player", id: seat + 1, action: "join", detail: seats[seat], ...player });
  });

  const free = freeSquares(board);
  const wanted = Math.max(1, Math.floor(size * size * rules.itemPercent / 100));
  board.items = board.itemsLeft = Math.min(free.length, wanted);
  for (let i = 0; i < board.items; i++) {
    const other = i + random.draw(free.length - i);
    const square = free[other];
    const row = Math.floor(square / size);
    const col = square % size;
    free[other] = free[i]; // Half a swap: entry i is never read again.
    board.itemNumbers[square] = i + 1;
    toggleItem(board, row, col);
    emit?.({ role: "item", id: i + 1, action: "appear", row, col });
  }
  return board;
}

// Top left, bottom right, top right, bottom left, and round again.
function inCorner(seat: number, size: number): Player {
  const corner = seat % CORNERS;
  const far = size - 1;
  const isBottom = corner === 1 || corner === 3;
  const isRight = corner === 1 || corner === 2;
  return { row: isBottom ? far : 0, col: isRight ? far : 0, score: 0 };
}

function freeSquares({ size, players }: Board): number[] {
  const taken = players.slice(0, CORNERS).map(({ row, col }) => row * size + col);
  const free = new Array<number>(size * size - taken.length);
  let square = 0;
  let count = 0;
  for (const end of [...taken.sort((a, b) => a - b), size * size]) {
    while (square < end) free[count++] = square++;
    square = end + 1;
  }
  return free;
}

// `fill` takes several times as long.
function zeros(length: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = 0;
  return values;
}
