import { counted, grouped } from "../../engine/text.ts";
import type { SearchProgress } from "../../requests/explore/explore.ts";
import { REDRAW_MS, StatusLine } from "../status_line.ts";
import { aside } from "../terminal.ts";

// Away from a terminal each reading is a line of its own, so there are few.
const NEW_LINE_MS = 5_000;

/** A search's progress, on standard error. Disposing of it takes it off a terminal. */
export class ProgressLine implements Disposable {
  readonly #isTerminal = Deno.stderr.isTerminal();
  readonly #line = new StatusLine();
  #shownMs = performance.now();

  /** Shows a reading, if one is due. */
  follow({ states, maxStates, steps, turns }: SearchProgress): void {
    if (performance.now() - this.#shownMs < (this.#isTerminal ? REDRAW_MS : NEW_LINE_MS)) return;
    const extent = turns === undefined ? "" : ` ${counted(turns, "turn")}`;
    const line = `Searching${extent}: ${grouped(states)} of at most ` +
      `${counted(maxStates, "state")}, ${counted(steps, "step")} deep`;
    if (this.#isTerminal) this.#line.show(line);
    else aside(`${line}\n`);
    this.#shownMs = performance.now();
  }

  [Symbol.dispose](): void {
    this.#line.clear();
  }
}
