import type { Lines } from "../../engine/classic.ts";
import { InputError } from "../../engine/errors.ts";
import type { Words } from "../../engine/names.ts";
import { DELIMITERS } from "../csv_parser.ts";
import { decodePart, LINE_END, sniffEncoding } from "../decode.ts";
import { fileFault, NOT_TEXT } from "../file_fault.ts";
import { PARTIAL } from "../../io/paths.ts";
import { requireRead } from "../../io/permissions.ts";
import { cannotRead, reading } from "../../io/system_error.ts";
import { isBlank, splitRow } from "./split_row.ts";

const CHUNK_BYTES = 1 << 16, HEAD_BYTES = 512;
const MAX_LINE_LENGTH = 64 * 2 ** 20;

/** How far down a file its header, or its first row, is looked for. */
export const MAX_TITLE_LINES = 20;

/** Where bytes come from, perhaps only a few at a time. */
interface ByteSource {
  readSync(into: Uint8Array): number | null;
  close?(): void;
}

/** Opens a file to be read by lines; `-` is standard input. */
export function openLines(path: string): LineReader {
  if (path === "-") {
    return new LineReader({ readSync: (into) => Deno.stdin.readSync(into) }, "standard input");
  }
  requireRead(path);
  return new LineReader(reading(path, () => Deno.openSync(path)), path);
}

/** The lines of a text of any size, in any encoding and with any line ends, in flat memory. */
export class LineReader implements Lines {
  readonly name: string;
  readonly delimiters = DELIMITERS;
  readonly split = splitRow;
  readonly isBlank = isBlank;
  line = 0;
  readonly #source: ByteSource;
  readonly #bytes = new Uint8Array(CHUNK_BYTES);
  #heldBytes = 0;
  #encoding?: string;
  #wideDecoder?: TextDecoder;
  #lines: string[] = [];
  #at = 0;
  #rest = "";
  #isDrained = false;

  constructor(source: ByteSource, name: string) {
    this.#source = source;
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
    const isFirst = this.#encoding === undefined;
    const bytes = this.#readBytes(isFirst ? HEAD_BYTES : this.#heldBytes + 1);
    if (!isFirst) return this.#decode(bytes);
    this.#encoding = sniffEncoding(bytes.subarray(0, HEAD_BYTES), { isWhole: false });
    if (this.#encoding.startsWith("utf-16")) this.#wideDecoder = new TextDecoder(this.#encoding);
    const text = this.#decode(bytes);
    if (!text.slice(0, HEAD_BYTES).includes("\0")) return text.replace(/^\ufeff+/, "");
    throw new BinaryError(this.fault(1, NOT_TEXT).message);
  }

  #readBytes(atLeast: number): Uint8Array {
    let length = this.#heldBytes;
    try {
      while (length < atLeast && !this.#isDrained) {
        const count = this.#source.readSync(this.#bytes.subarray(length));
        if (count === null) this.#isDrained = true;
        else length += count;
      }
    } catch (error) {
      throw cannotRead(this.name, error);
    }
    return this.#bytes.subarray(0, length);
  }

  // The first letter that tells Windows-1252 from UTF-8 may come anywhere, so each chunk is tried.
  #decode(bytes: Uint8Array): string {
    if (this.#wideDecoder) return this.#wideDecoder.decode(bytes, { stream: !this.#isDrained });
    const end = startOfLastLetter(bytes, this.#isDrained);
    const text = decodePart(bytes.subarray(0, end));
    this.#bytes.copyWithin(0, end, bytes.length);
    this.#heldBytes = bytes.length - end;
    return text;
  }
}

/** A file that is not text at all. */
export class BinaryError extends InputError {}

// Where a UTF-8 letter begins that the next chunk may have to finish; else the chunk's length.
function startOfLastLetter(bytes: Uint8Array, isLastChunk: boolean): number {
  for (let at = bytes.length - 1; !isLastChunk && at >= Math.max(0, bytes.length - 3); at--) {
    if (bytes[at] < 0x80) break;
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}
