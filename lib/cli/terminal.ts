import { styleText } from "node:util";
import { type Paint, printable, wrapped } from "../engine/text.ts";
import { aside, output } from "../io/standard_streams.ts";

export { aside, output, roomForOutput } from "../io/standard_streams.ts";

const TEXT_WIDTH = 100;

/** Colour for a stream: only on a terminal, and never with `NO_COLOR` or `TERM=dumb`. */
export function paintFor(stream: { isTerminal(): boolean }): Paint {
  if (Deno.noColor || !stream.isTerminal() || isDumbTerminal()) return (_style, text) => text;
  // Validating the stream would ask for permission to read the environment.
  return (style, text) => styleText(style, text, { validateStream: false });
}

/** Whether `TERM` is `dumb`. Reading it would prompt, but a console clears only other terminals. */
function isDumbTerminal(): boolean {
  const { Console } = Object(globalThis.process.getBuiltinModule("node:console"));
  let isCleared = false;
  const stdout = { isTTY: true, write: () => isCleared = true };
  new Console({ stdout }).clear();
  return !isCleared;
}

/** The terminal's size. One that does not know it, such as a serial line, has the usual one. */
export function terminalSize(): { columns: number; rows: number } {
  let known: { columns?: number; rows?: number } = {};
  try {
    known = Deno.consoleSize();
  } catch {
    // It has hung up, which the next read or write reports.
  }
  return { columns: known.columns || 80, rows: known.rows || 24 };
}

/** Writes lines to standard output. The caller makes users' text `printable`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) output(`${lines.join("\n")}\n`);
}

/** Writes CSV to standard output. A terminal gets none of its control characters. */
export function outputCsv(csv: string): void {
  output(Deno.stdout.isTerminal() ? csv.replace(/.+/g, printable) : csv);
}

/** Sentences as printable lines that fit the terminal. */
export function paragraph(text: string): string[] {
  const width = Deno.stdout.isTerminal() ? terminalSize().columns : TEXT_WIDTH;
  return wrapped(printable(text).split(" "), Math.min(width, TEXT_WIDTH));
}

/** Writes a message to standard error, with no control character but its line breaks. */
export function notice(message: string): void {
  aside(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** Writes an error's message to standard error. */
export function noticeError(message: string): void {
  aside(paintFor(Deno.stderr)("red", "error: "));
  notice(message);
}
