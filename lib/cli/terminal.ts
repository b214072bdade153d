import { styleText } from "node:util";
import { WorkError } from "../engine/errors.ts";
import { type Paint, printable } from "../engine/text.ts";
import { causeOf } from "../io/system_error.ts";
import { writeAll } from "../io/write_all.ts";

/** Colour for a stream: only on a terminal, and never with `NO_COLOR`. */
export function paintFor(stream: { isTerminal(): boolean }): Paint {
  if (Deno.noColor || !stream.isTerminal()) return (_style, text) => text;
  // Validating the stream would ask for permission to read the environment.
  return (style, text) => styleText(style, text, { validateStream: false });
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

/** Writes results to standard output. A closed pipe throws `BrokenPipe`, which ends quietly. */
export function output(data: Uint8Array | string): void {
  try {
    writeAll(Deno.stdout, data);
  } catch (error) {
    throw outputFailure(error);
  }
}

/** The error to throw for a failed write to standard output. */
export function outputFailure(error: unknown): unknown {
  if (error instanceof Deno.errors.BrokenPipe) return error;
  return new WorkError(`Cannot write to standard output: ${causeOf(error)}.`);
}

/** Writes lines to standard output. The caller makes users' text `printable`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) output(`${lines.join("\n")}\n`);
}

/** Writes to standard error as it is. A closed standard error stops no work. */
export function aside(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to report it.
  }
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

/** Says, in the one line that every command uses, that the work is done without workers. */
export function noticeNoWorkers(): void {
  notice("Playing on the main thread; deno run -R turns the workers on. The results are the same.");
}
