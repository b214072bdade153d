import { counted, grouped } from "../../engine/text.ts";
import type { SearchProgress } from "../../requests/explore/explore.ts";
import { aside, terminalSize } from "../terminal.ts";

// Away from a terminal each reading is a line of its own, so there are few.
const REDRAW_MS = 250;
const NEW_LINE_MS = 5_000;

const ERASE_LINE = "\r\x1b[K";

/** A search's progress, on standard error. Disposing of it takes it off a terminal. */
export class ProgressLine implements Disposable {
  readonly #isTerminal = Deno.stderr.isTerminal();
  #shownMs = performance.now();
  #isShown = false;

  /** Shows a reading, if one is due. */
  follow({ states, maxStates, steps, turns }: SearchProgress): void {
    if (performance.now() - this.#shownMs < (this.#isTerminal ? REDRAW_MS : NEW_LINE_MS)) return;
    const extent = turns === undefined ? "" : ` ${counted(turns, "turn")}`;
    const line = `Searching${extent}: ${grouped(states)} of at most ` +
      `${counted(maxStates, "state")}, ${counted(steps, "step")} deep`;
    aside(this.#isTerminal ? ERASE_LINE + line.slice(0, terminalSize().columns - 1) : `${line}\n`);
    this.#shownMs = performance.now();
    this.#isShown = this.#isTerminal;
  }

  [Symbol.dispose](): void {
    if (this.#isShown) aside(ERASE_LINE);
  }
}
