import type { Size } from "../engine/keyboard.ts";
import { wrapped } from "../engine/text.ts";

/** Every so many frames all rows are written, to mend what a plug-in or another program printed. */
const FRAMES_PER_REPAINT = 20;

/** Why a terminal is too small for a game, if it is. */
export function shortfall({ columns, rows }: Size, needed: Size): string | undefined {
  if (columns >= needed.columns && rows >= needed.rows) return undefined;
  return `The terminal is too small: it has ${columns} columns and ${rows} rows, ` +
    `and this game needs ${needed.columns} and ${needed.rows}.`;
}

/** The lines of the whole screen: the game's in the middle, or a plea for room. */
export function layOut(
  lines: readonly string[],
  { size, needed }: { size: Size; needed: Size },
): string[] {
  const problem = shortfall(size, needed);
  if (problem !== undefined) {
    const words = `Paused. ${problem} Enlarge it, or press q to quit.`.split(" ");
    return wrapped(words, size.columns - 1).slice(0, size.rows);
  }
  const indent = " ".repeat(size.columns - needed.columns + 1 >> 1);
  const above = new Array<string>(size.rows - lines.length >> 1).fill("");
  return [...above, ...lines.map((line) => indent + line)];
}

/** Works out what to write to change a terminal's picture. It never clears, so nothing flickers. */
export class Screen {
  #shown: readonly string[] = [];
  #size?: Size;
  #frames = 0;

  /** The text that makes the terminal show these lines: only the rows that differ. */
  update(lines: readonly string[], size: Size): string {
    const isResized = size.columns !== this.#size?.columns || size.rows !== this.#size.rows;
    const shown = this.#frames++ % FRAMES_PER_REPAINT === 0 || isResized ? [] : this.#shown;
    this.#shown = Array.from({ length: size.rows }, (_, row) => lines[row] ?? "");
    this.#size = size;
    return this.#shown
      .map((line, row) => line === shown[row] ? "" : `\x1b[${row + 1};1H${line}\x1b[K`)
      .join("");
  }
}
