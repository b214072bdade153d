import { InputError, messageOf, WorkError } from "../../engine/errors.ts";
import type { Size } from "../../engine/keyboard.ts";
import { writeNow } from "../../io/write_now.js";
import { type Key, KeyReader } from "../../play/keys.ts";
import type { Display } from "../../play/live_game.ts";
import { catchSignals, Interrupted } from "../interrupt.ts";
import { paintFor, terminalSize } from "../terminal.ts";

// The alternate screen, without a cursor or line wrap; and back again.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";

/** The size of the terminal that the game will be played on, or an error if there is none. */
export function requireTerminal(game: string): Size {
  for (const [name, stream] of [["input", Deno.stdin], ["output", Deno.stdout]] as const) {
    if (stream.isTerminal()) continue;
    throw new InputError(
      `play needs a terminal, and standard ${name} is not one. ` +
        `To have bots play without one, use: run ${game}`,
    );
  }
  return terminalSize();
}

/** Who hears from a terminal that has been taken over. */
export interface Listener {
  onKey(key: Key, nowMs: number): void;
  /** The work must end, for this reason: the terminal is gone, or an error went uncaught. */
  onStop(reason: Error): void;
}

/** Takes over the keyboard and the screen for some work, and gives them back however it ends. */
export async function withTerminal(
  listener: Listener,
  work: (display: Display) => Promise<void>,
): Promise<void> {
  const hangUp = (): void => listener.onStop(new Interrupted("SIGHUP"));
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch {
      hangUp();
    }
  };
  // Past the queue, since the screen must be given back even as the process exits.
  const write = (data: string): void => writeNow({ stream: "stdout", data }) && hangUp();
  using _watch = watchProcess(listener.onStop);
  try {
    attempt(() => Deno.stdin.setRaw(true));
    write(ENTER);
    // A read cannot be cancelled, so the last one is still waiting when the process exits.
    readKeys(listener).then(hangUp, hangUp);
    await work({ paint: paintFor(Deno.stdout), size: terminalSize, write });
  } finally {
    write(LEAVE);
    attempt(() => Deno.stdin.setRaw(false));
  }
}

async function readKeys({ onKey }: Listener): Promise<void> {
  const reader = new KeyReader();
  const bytes = new Uint8Array(1024);
  for (let count; (count = await Deno.stdin.read(bytes)) !== null;) {
    const nowMs = performance.now();
    for (const key of reader.read(bytes.subarray(0, count), nowMs)) onKey(key, nowMs);
  }
}

/** Watches for the ends that skip a `finally`: a signal, and a plug-in's stray error. */
function watchProcess(onStop: Listener["onStop"]): Disposable {
  const watch = new DisposableStack();
  // `interruptible` has SIGINT and SIGTERM. These too would end the process with the screen taken.
  watch.use(catchSignals(["SIGHUP", "SIGQUIT", "SIGBREAK"], onStop));
  const { signal } = watch.adopt(new AbortController(), (listeners) => listeners.abort());
  const fail = (event: Event, error: unknown): void => {
    event.preventDefault();
    onStop(new WorkError(`An error went uncaught: ${messageOf(error)}`));
  };
  addEventListener("error", (event) => fail(event, event.error), { signal });
  addEventListener("unhandledrejection", (event) => fail(event, event.reason), { signal });
  return watch;
}
