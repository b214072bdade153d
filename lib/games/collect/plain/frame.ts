import type { Frame } from "../../../engine/picture.ts";
import { type Board, hasItem } from "./board.ts";

/** The replay's picture: the items on the board, and the players over them. */
export function frame(board: Board): Frame {
  const { size, players } = board;
  const line = Array.from({ length: size }, (_, index) => index);
  return {
    cells: line.map((row) => line.map((col) => hasItem(board, row, col) ? "item" : null)),
    points: players.map(({ row, col }, seat) => ({
      x: col,
      y: row,
      kind: "player",
      label: seat + 1,
    })),
    legend: { item: "yellow", player: "blue" },
  };
}
