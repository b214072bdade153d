import { type Paint, wrapped } from "../engine/text.ts";
import { drawSquare } from "../games/collect/text_view.ts";
import { drawPanel, drawScores, PANEL_WIDTH, type Scene } from "./panel.ts";

/** The size of a terminal, in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const GUTTER = "  ";

/** The smallest terminal that holds a scene. */
function sizeNeeded(scene: Scene): Size {
  const { size } = scene.board;
  return {
    columns: boardWidth(size) + GUTTER.length + PANEL_WIDTH + 1,
    rows: Math.max(size, drawPanel(scene, (_style, text) => text).length),
  };
}

/** Why a terminal is too small for a scene, if it is. */
export function shortfall(scene: Scene, { columns, rows }: Size): string | undefined {
  const needed = sizeNeeded(scene), { size } = scene.board;
  if (columns >= needed.columns && rows >= needed.rows) return undefined;
  return `The terminal is too small: it has ${columns} columns and ${rows} rows, ` +
    `and this ${size} x ${size} game needs ${needed.columns} and ${needed.rows}.`;
}

/** The lines of the whole screen: the board and its panel in the middle, or a plea for room. */
export function drawScreen(scene: Scene, { size, paint }: { size: Size; paint: Paint }): string[] {
  const problem = shortfall(scene, size);
  if (problem !== undefined) {
    const words = `Paused. ${problem} Enlarge it, or press q to quit.`.split(" ");
    return wrapped(words, size.columns - 1).slice(0, size.rows);
  }
  const board = drawBoard(scene, { paint, hasEnds: size.rows >= scene.board.size + 2 });
  const lines = beside(board, { scene, panel: drawPanel(scene, paint) });
  const indent = " ".repeat(size.columns - sizeNeeded(scene).columns + 1 >> 1);
  const above = new Array<string>(size.rows - lines.length >> 1).fill("");
  return [...above, ...lines.map((line) => indent + line)];
}

/** The lines that stay in the terminal after the game: the board and the scores. */
export function drawResult(scene: Scene, paint: Paint): string[] {
  const board = drawBoard(scene, { paint, hasEnds: true }), scores = drawScores(scene, paint);
  // At the foot of the board, the scores stay in view when its top scrolls away.
  const above = new Array<string>(Math.max(0, board.length - scores.length - 1)).fill("");
  return beside(board, { scene, panel: [...above, ...scores] });
}

/** A square and a gap for each column, a last gap, and two sides. */
function boardWidth(size: number): number {
  return 2 * size + 3;
}

/** The board in its frame. Without `hasEnds` the frame has no top and bottom, to save two rows. */
function drawBoard(
  { board, humans }: Scene,
  { paint, hasEnds }: { paint: Paint; hasEnds: boolean },
): string[] {
  const people = board.players.slice(0, humans), side = paint("dim", "│");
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

function beside(board: string[], { scene, panel }: { scene: Scene; panel: string[] }): string[] {
  const blank = " ".repeat(boardWidth(scene.board.size));
  return Array.from(
    { length: Math.max(board.length, panel.length) },
    (_, row) => `${board[row] ?? blank}${GUTTER}${panel[row] ?? ""}`.trimEnd(),
  );
}
