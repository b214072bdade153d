import type { Size } from "./picture.ts";

/** Every so many frames all rows are written, to mend what a plug-in or another program printed. */
const FRAMES_PER_REPAINT = 20;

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
