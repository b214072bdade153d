// Noughts and crosses (tic-tac-toe), and a bot that looks one move ahead.
import { defineBot, defineGame } from "@lockstep/lockstep";

const MARKS = ["X", "O"];

// The squares are numbered row by row, from 0.
const ROWS = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
const COLUMNS = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];
const DIAGONALS = [[0, 4, 8], [2, 4, 6]];
const LINES = [...ROWS, ...COLUMNS, ...DIAGONALS];

function hasLine(board: readonly string[], mark: string): boolean {
  return LINES.some((line) => line.every((square) => board[square] === mark));
}

export const noughts = defineGame({
  name: "noughts",
  summary: "noughts and crosses",
  rules: {},
  measures: { win_1: "binary", win_2: "binary", draw: "binary" },
  setup: () => ({ board: new Array<string>(9).fill("") }),
  turns: {
    toMove: ({ tick }) => tick % 2,
    legalMoves: ({ board }) => [...board.keys()].filter((square) => board[square] === ""),
    moveAt: (_view, square) => square,
  },
  apply({ board }, { seat, move }) {
    board[move] = MARKS[seat];
  },
  isOver: ({ board, tick }) => tick === 9 || MARKS.some((mark) => hasLine(board, mark)),
  measure({ board, tick }) {
    const [first, second] = MARKS.map((mark) => hasLine(board, mark));
    return { win_1: first, win_2: second, draw: tick === 9 && !first && !second };
  },
  // A person who is playing also sees the numbers of the free squares.
  frame: ({ board }, _rules, { seat }) => ({
    cells: board.map((mark, square) => mark || (seat === undefined ? "" : String(square))),
    width: 3,
    legend: { X: "blue", O: "orange" },
  }),
});

// This bot wins if it can, blocks the opponent's line if it must, and otherwise plays at random.
export const careful = defineBot({
  name: "careful",
  game: noughts,
  choose({ view: { board }, moves, seat }, random) {
    const ownMark = MARKS[seat];
    const otherMark = MARKS[1 - seat];
    const winning = moves.find((move) => hasLine(board.with(move, ownMark), ownMark));
    const blocking = moves.find((move) => hasLine(board.with(move, otherMark), otherMark));
    return winning ?? blocking ?? random.pick(moves);
  },
});
