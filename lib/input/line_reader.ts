import type { Lines } from "../engine/classic.ts";
import { InputError } from "../engine/errors.ts";
import type { Words } from "../engine/names.ts";
import type { Bytes } from "../io/bytes.ts";
import { type ByteSource, fill, openSource } from "../io/file_reader.ts";
import { PARTIAL } from "../io/paths.ts";
import { reading } from "../io/system_error.ts";
import { DELIMITERS } from "./csv_parser.ts";
import { decodeBlocks, DecodeError } from "./decode.ts";
import { fileFault, NOT_TEXT } from "./file_fault.ts";
import { isBlank, LINE_END, splitRow } from "./split_row.ts";

const BLOCK_BYTES = 1 << 16;
const MAX_LINE_LENGTH = 64 * 2 ** 20;

/** How far down a file its header, or its first row, is looked for. */
const MAX_TITLE_LINES = 20;

/** A zero among so many first characters shows a binary file. One further on is damage to a text. */
const HEAD_LENGTH = 512;

/** A file that is not text at all. */
export class BinaryError extends InputError {}

/** What messages call the file at a path. */
export function nameOfInput(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Opens a file to be read by lines; `-` is standard input. */
export function openLines(path: string): LineReader {
  return new LineReader(openSource(path), nameOfInput(path));
}

/** The lines of a file's bytes. `name` is what errors call the file. */
export function linesIn(bytes: Bytes, name: string): LineReader {
  let at = 0;
  const readSync = (into: Uint8Array): number | null => {
    const part = bytes.subarray(at, at + into.length);
    into.set(part);
    at += part.length;
    return part.length || null;
  };
  return new LineReader({ readSync }, name);
}

/** The whole text of a file's bytes, with `\n` line ends. */
export function textIn(bytes: Bytes, name: string): string {
  const lines = linesIn(bytes, name);
  let text = "";
  for (let line = lines.take(); line !== undefined; line = lines.take()) {
    if (line.includes("\0")) throw lines.fault(lines.line, NOT_TEXT);
    text += lines.peek() === undefined && lines.isCutShort ? line : `${line}\n`;
  }
  if (!text.endsWith("\ufffd")) return text;
  throw lines.fault(lines.line, "the file ends within a letter. Save all of it in one encoding.");
}

/** The lines of a text of any size, in any encoding and with any line ends, in flat memory. */
export class LineReader implements Lines {
  readonly name: string;
  readonly delimiters = DELIMITERS;
  readonly split = splitRow;
  readonly isBlank = isBlank;
  line = 0;
  readonly #source: ByteSource;
  readonly #texts: Iterator<string>;
  #hasBegun = false;
  #lines: string[] = [];
  #at = 0;
  #rest = "";
  #isDrained = false;

  constructor(source: ByteSource, name: string) {
    this.#source = source;
    this.#texts = decodeBlocks(blocksFrom(source, name));
    this.name = name;
  }

  get isCutShort(): boolean {
    return this.#isDrained && this.#at === this.#lines.length && this.#rest !== "";
  }

  get isPartial(): boolean {
    return this.name.endsWith(PARTIAL);
  }

  top(): string[] {
    return Array.from({ length: MAX_TITLE_LINES }, (_, ahead) => this.peek(ahead) ?? "");
  }

  peek(ahead = 0): string | undefined {
    while (this.#at + ahead >= this.#lines.length && !this.#isDrained) this.#refill();
    return this.#lines[this.#at + ahead];
  }

  take(): string | undefined {
    const text = this.peek();
    if (text === undefined) return undefined;
    this.#at++;
    this.line++;
    return text;
  }

  fault(line: number, problem: Words): InputError {
    return fileFault(problem, { name: this.name, line });
  }

  [Symbol.dispose](): void {
    this.#source.close?.();
  }

  #refill(): void {
    const chunk = this.#readText();
    const waiting = this.#lines.slice(this.#at);
    let text = this.#rest + chunk;
    if (text.length > MAX_LINE_LENGTH) {
      throw this.fault(this.line + waiting.length + 1, "the line is over the limit of 64 MiB.");
    }
    this.#rest = text;
    if (!this.#isDrained && !/[\r\n]/.test(chunk)) return;

    // A CR at the end of a chunk may be half of a line end, so it waits for the next chunk.
    const held = this.#isDrained ? "" : /\r*$/.exec(text.slice(-2))![0];
    const dropped = this.#isDrained && text.endsWith("\x1a") ? 1 : held.length; // DOS's last byte.
    text = text.slice(0, text.length - dropped);
    const lines = text.includes("\r") ? text.split(LINE_END) : text.split("\n");
    this.#rest = lines.pop() + held;
    if (this.#isDrained && this.#rest !== "") lines.push(this.#rest);
    this.#lines = waiting.length === 0 ? lines : waiting.concat(lines);
    this.#at = 0;
  }

  #readText(): string {
    try {
      const { done, value } = this.#texts.next();
      this.#isDrained = done === true;
      if (done || value === "") return "";
      if (this.#hasBegun) return value;
      this.#hasBegun = true;
      if (value.slice(0, HEAD_LENGTH).includes("\0")) throw new DecodeError(NOT_TEXT);
      return value.replace(/^\ufeff+/, "");
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      const fault = this.fault(this.line + this.#lines.length - this.#at + 1, error.message);
      // Callers pass a binary file over, which would hide the rest of one that they have begun.
      throw error.message === NOT_TEXT && this.line === 0 ? new BinaryError(fault.message) : fault;
    }
  }
}

function* blocksFrom(source: ByteSource, name: string): Generator<Uint8Array> {
  const buffer = new Uint8Array(BLOCK_BYTES);
  for (let isFull = true; isFull;) {
    const block = reading(name, () => fill(buffer, source));
    isFull = block.length === buffer.length;
    yield block;
  }
}
