// Standard input and output, a line at a time, for a game with turns.
import { printable } from "../../engine/text.ts";
import { unlessAborted } from "../../io/unless_aborted.ts";
import type { LineConsole } from "../../play/turns/conversation.ts";
import { catchSignals } from "../interrupt.ts";
import { TypedLines } from "../run/typed_lines.ts";
import { output, paintFor, print } from "../terminal.ts";

// The alternate screen, which has no scrollback; and, once it is wiped, back again.
const ENTER = "\x1b[?1049h\x1b[H\x1b[2J";
const LEAVE = "\x1b[2J\x1b[?1049l";

// An Enter that comes sooner was pressed by the last player, or before the question.
const HAND_OVER_MS = 400;

/** The console of this process. */
export function lineConsole(): LineConsole {
  const lines = new TypedLines(Deno.stdin);
  // A terminal shows the answer and its line end. Anywhere else they would be missing.
  const isTerminal = Deno.stdin.isTerminal() && Deno.stdout.isTerminal();

  // Signals are caught only while it waits. Their handlers could not run while a bot thinks.
  async function ask(question: string): Promise<string | undefined> {
    const controller = new AbortController();
    const onStop = (reason: Error): void => controller.abort(reason);
    using _signals = catchSignals(["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"], onStop);
    output(question);
    let line: string | undefined;
    try {
      return line = await unlessAborted(lines.next(), controller.signal);
    } finally {
      if (line === undefined || !isTerminal) output(`${printable(line ?? "")}\n`);
    }
  }

  async function waitForPerson(words: string): Promise<boolean> {
    const readyMs = performance.now() + HAND_OVER_MS;
    let line = await ask(words);
    while (line !== undefined && performance.now() < readyMs) line = await ask("");
    return line !== undefined;
  }

  async function inPrivate<T>(work: () => Promise<T>, handOver?: string): Promise<T | undefined> {
    if (handOver !== undefined && !await waitForPerson(handOver)) return undefined;
    output(ENTER);
    try {
      return await work();
    } finally {
      output(LEAVE);
    }
  }

  return {
    paint: paintFor(Deno.stdout),
    print,
    ask,
    inPrivate: isTerminal ? inPrivate : undefined,
  };
}
