import { counted, grouped } from "../../engine/text.ts";
import { AbortPoller } from "../../io/abort_poller.ts";
import type { Progress } from "../../threads/search.ts";
import { aside, terminalSize } from "../terminal.ts";

// Away from a terminal each reading is a line of its own, so there are few.
const REDRAW_MS = 250, NEW_LINE_MS = 5_000;

const ERASE_LINE = "\r\x1b[K";

/** A search's progress, on standard error. */
export class ProgressLine {
  readonly #maxStates: number;
  readonly #poller: AbortPoller;
  readonly #isTerminal = Deno.stderr.isTerminal();
  #shownMs = performance.now();
  #isShown = false;

  constructor(maxStates: number, signal: AbortSignal) {
    this.#maxStates = maxStates;
    this.#poller = new AbortPoller(signal);
  }

  /** Follows a search. Now and then it shows a reading, and lets an interrupt be noticed. */
  readonly follow = (progress: Progress): Promise<void> | undefined => {
    if (!this.#poller.isDue) return undefined;
    this.#show(progress);
    return this.#poller.pause();
  };

  #show({ states, steps, maxTurns }: Progress): void {
    if (performance.now() - this.#shownMs < (this.#isTerminal ? REDRAW_MS : NEW_LINE_MS)) return;
    const extent = maxTurns === undefined ? "" : ` ${counted(maxTurns, "turn")}`;
    const line = `Searching${extent}: ${grouped(states)} of at most ` +
      `${counted(this.#maxStates, "state")}, ${counted(steps, "step")} deep`;
    aside(this.#isTerminal ? ERASE_LINE + line.slice(0, terminalSize().columns - 1) : `${line}\n`);
    this.#shownMs = performance.now();
    this.#isShown = this.#isTerminal;
  }

  /** Takes the line off a terminal. */
  erase(): void {
    if (this.#isShown) aside(ERASE_LINE);
  }
}
