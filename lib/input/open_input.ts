import { InputError } from "../engine/errors.ts";
import type { InputFile } from "../engine/input_file.ts";
import { printable } from "../engine/text.ts";
import { readHead } from "../io/file_reader.ts";
import { nameOfInput, textIn } from "./line_reader.ts";
import { TextFile } from "./text_file.ts";

const MAX_BYTES = 2 ** 20;

/** Reads a user's file, which must have something on it; `-` is standard input. */
export async function openInput(path: string): Promise<InputFile> {
  const name = nameOfInput(path);
  // One byte past the limit is enough to refuse a file, even an endless one.
  const bytes = await readHead(path, MAX_BYTES + 1);
  if (bytes.length > MAX_BYTES) {
    throw new InputError(`${printable(name)}: the file is larger than the limit of 1 MiB.`);
  }
  const input = new TextFile(textIn(bytes, name), name);
  if (input.list().length === 0) throw input.fault(1, "the file is empty.");
  return input;
}
