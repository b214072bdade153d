// Connect Four: discs fall down seven columns, and four in a line win.
import { defineGame } from "@lockstep/lockstep";

const WIDTH = 7;
const HEIGHT = 6;
const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const DISCS = ["", "X", "O"];

/** Counts the matching discs in a row from a cell, in one direction. The top row is row 0. */
function countFrom(cells: Uint8Array, cell: number, [down, right]: readonly number[]): number {
  let row = Math.floor(cell / WIDTH) + down;
  let column = cell % WIDTH + right;
  let count = 0;
  while (row >= 0 && row < HEIGHT && column >= 0 && column < WIDTH) {
    if (cells[row * WIDTH + column] !== cells[cell]) break;
    count++;
    row += down;
    column += right;
  }
  return count;
}

// Each line through a cell, as its two directions.
const LINES = [[[0, 1], [0, -1]], [[1, 0], [-1, 0]], [[1, 1], [-1, -1]], [[1, -1], [-1, 1]]];

function makesFour(cells: Uint8Array, cell: number): boolean {
  return LINES.some((line) =>
    countFrom(cells, cell, line[0]) + countFrom(cells, cell, line[1]) >= 3
  );
}

export default defineGame({
  name: "connect4",
  summary: "Connect Four",
  rules: {},
  measures: { win_1: "binary", win_2: "binary", draw: "binary", moves: "whole" },
  // Each cell, and `winner`, is a player's number (1 or 2), or 0 for nobody.
  setup: () => ({ cells: new Uint8Array(WIDTH * HEIGHT), winner: 0 }),
  turns: {
    toMove: ({ tick }) => tick % 2,
    legalMoves: ({ cells }) => COLUMNS.filter((column) => cells[column - 1] === 0),
    // On a live page, a click anywhere in a column drops a disc there.
    moveAt: (_view, cell) => COLUMNS[cell % WIDTH],
  },
  apply(state, { seat, move: column }) {
    const { cells } = state;
    let cell = (HEIGHT - 1) * WIDTH + column - 1;
    while (cells[cell] !== 0) cell -= WIDTH;
    cells[cell] = seat + 1;
    if (makesFour(cells, cell)) state.winner = seat + 1;
  },
  isOver: ({ winner, tick }) => winner !== 0 || tick === WIDTH * HEIGHT,
  measure: ({ winner, tick }) => ({
    win_1: winner === 1,
    win_2: winner === 2,
    draw: winner === 0 && tick === WIDTH * HEIGHT,
    moves: tick,
  }),
  frame: ({ cells }) => ({
    cells: [...Array.from(cells, (disc) => DISCS[disc]), ...COLUMNS.map(String)],
    width: WIDTH,
    legend: { X: "red", O: "yellow" },
  }),
});
