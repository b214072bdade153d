import { aside, terminalSize } from "./terminal.ts";

/** How often a status line is worth drawing again. */
export const REDRAW_MS = 250;

const ERASE_LINE = "\r\x1b[K";

/** One line that is drawn again and again on standard error, which must be a terminal. */
export class StatusLine {
  #isShown = false;

  /** Replaces the line. It is cut short, since one that wrapped could not be erased. */
  show(text: string): void {
    aside(ERASE_LINE + text.slice(0, terminalSize().columns - 1));
    this.#isShown = true;
  }

  /** Takes the line off the terminal. */
  clear(): void {
    if (this.#isShown) aside(ERASE_LINE);
    this.#isShown = false;
  }
}
