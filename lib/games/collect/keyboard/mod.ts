import type { Size } from "../../../engine/keyboard.ts";
import { counted, type Paint } from "../../../engine/text.ts";
import { drawSquare, verdict } from "../text_view.ts";
import { drawPanel, drawScores, PANEL_WIDTH, type Status } from "./panel.ts";

/** The flag whose smaller values fit a smaller terminal. */
export const SIZE_FLAG = "--size";

const GUTTER = "  ";

/** The smallest terminal that holds the board and its panel. */
export function sizeNeeded(status: Status): Size {
  const { size } = status.state;
  return {
    columns: boardWidth(size) + GUTTER.length + PANEL_WIDTH + 1,
    rows: Math.max(size, drawPanel(status, (_style, text) => text).length),
  };
}

/** The board beside its panel. */
export function drawGame(
  status: Status,
  { rows, paint }: { rows: number; paint: Paint },
): string[] {
  const board = drawBoard(status, { paint, hasEnds: rows >= status.state.size + 2 });
  return beside(board, { status, panel: drawPanel(status, paint) });
}

/** The board, the scores and how the game ended. */
export function drawResult(
  status: Status,
  { isOver, paint }: { isOver: boolean; paint: Paint },
): string[] {
  const board = drawBoard(status, { paint, hasEnds: true });
  const scores = drawScores(status, paint);
  // At the foot of the board, the scores stay in view when its top scrolls away.
  const above = new Array<string>(Math.max(0, board.length - scores.length - 1)).fill("");
  const { tick, itemsLeft } = status.state;
  const stopped = `Stopped after ${counted(tick, "tick")}, with ${
    counted(itemsLeft, "item")
  } left.`;
  const ending = paint("bold", isOver ? verdict(status.state) : stopped);
  return [...beside(board, { status, panel: [...above, ...scores] }), ending];
}

/** A square and a gap for each column, a last gap, and two sides. */
function boardWidth(size: number): number {
  return 2 * size + 3;
}

/** The board in its frame. Without `hasEnds` the frame has no top and bottom, to save two rows. */
function drawBoard(
  { state: board, keys }: Status,
  { paint, hasEnds }: { paint: Paint; hasEnds: boolean },
): string[] {
  const people = board.players.slice(0, keys.length);
  const side = paint("dim", "│");
  const indices = Array.from({ length: board.size }, (_, i) => i);
  const rows = indices.map((row) => {
    const isPerson = (col: number): boolean => people.some((p) => p.row === row && p.col === col);
    // Brackets let people find themselves at a glance, with or without colour.
    const gapBefore = (col: number): string => {
      if (isPerson(col - 1)) return isPerson(col) ? "|" : "]";
      return isPerson(col) ? "[" : " ";
    };
    const squares = indices.map((col) => gapBefore(col) + drawSquare(board, row, col, paint));
    return side + squares.join("") + gapBefore(board.size) + side;
  });
  const rule = "─".repeat(boardWidth(board.size) - 2);
  return hasEnds ? [paint("dim", `┌${rule}┐`), ...rows, paint("dim", `└${rule}┘`)] : rows;
}

function beside(board: string[], { status, panel }: { status: Status; panel: string[] }): string[] {
  const blank = " ".repeat(boardWidth(status.state.size));
  return Array.from(
    { length: Math.max(board.length, panel.length) },
    (_, row) => `${board[row] ?? blank}${GUTTER}${panel[row] ?? ""}`.trimEnd(),
  );
}
