import { InputError } from "../../engine/errors.ts";
import { textIn } from "../../input/line_reader.ts";
import { causeOf } from "../../io/system_error.ts";

const MAX_BYTES = 2 ** 20;
const LINE_FEED = 0x0a;

/** Anything that gives bytes as they come, and `null` at their end. */
export interface Reader {
  read(bytes: Uint8Array): Promise<number | null>;
}

/** The lines of standard input, each as soon as it is typed, in any encoding that a file may have. */
export class TypedLines {
  readonly #reader: Reader;
  readonly #bytes = new Uint8Array(MAX_BYTES + 1);
  #length = 0;
  #lines: readonly string[] = [];
  #taken = 0;
  #hasEnded = false;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The next line without its end, or `undefined` from the end of the input on. */
  async next(): Promise<string | undefined> {
    while (this.#taken >= this.#lines.length && !this.#hasEnded) await this.#read();
    return this.#lines[this.#taken++];
  }

  async #read(): Promise<void> {
    const count = await this.#reader.read(this.#bytes.subarray(this.#length)).catch((error) => {
      throw new InputError(`Cannot read standard input: ${causeOf(error)}.`);
    });
    this.#hasEnded = count === null;
    this.#length += count ?? 0;
    if (this.#length > MAX_BYTES) {
      throw new InputError("standard input: the answers are longer than the limit of 1 MiB.");
    }
    const bytes = this.#bytes.subarray(0, this.#length);
    // Cut off within a character, the bytes would be taken for another encoding.
    const endsLine = bytes.at(bytes.at(-1) === 0 ? -2 : -1) === LINE_FEED;
    if (!endsLine && !this.#hasEnded) return;
    try {
      const text = textIn(bytes, "standard input");
      this.#lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
    } catch (error) {
      // UTF-16 may have come only as far as the first byte of a line end.
      if (this.#hasEnded || !(error instanceof InputError)) throw error;
    }
  }
}
