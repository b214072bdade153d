import { InputError } from "../engine/errors.ts";
import type { InputFile } from "../engine/input_file.ts";
import { printable } from "../engine/text.ts";
import { requireRead } from "../io/permissions.ts";
import { cannotRead } from "../io/system_error.ts";
import { decodeText } from "./decode.ts";
import { NOT_TEXT } from "./file_fault.ts";
import { TextFile } from "./text_file.ts";

const MAX_BYTES = 2 ** 20;

/** Reads a user's file; `-` is standard input. */
export async function openInput(path: string): Promise<InputFile> {
  const name = path === "-" ? "standard input" : path;
  const bytes = await readHead(path);
  if (bytes.length > MAX_BYTES) {
    throw new InputError(`${printable(name)}: the file is larger than the limit of 1 MiB.`);
  }
  return inputOf(bytes, name);
}

/** A file's bytes as an input file that has something on it. */
function inputOf(bytes: Uint8Array, name: string): InputFile {
  const text = decodeText(bytes);
  const input = new TextFile(text ?? "", name);
  if (text === undefined) throw input.fault(1, NOT_TEXT);
  if (input.list().length === 0) throw input.fault(1, "the file is empty.");
  return input;
}

// One byte past the limit is enough to refuse a file, even an endless one.
async function readHead(path: string): Promise<Uint8Array> {
  if (path !== "-") requireRead(path);
  const bytes = new Uint8Array(MAX_BYTES + 1);
  let length = 0, file: Deno.FsFile | undefined;
  try {
    file = path === "-" ? undefined : await Deno.open(path);
    while (length < bytes.length) {
      const count = await (file ?? Deno.stdin).read(bytes.subarray(length));
      if (count === null) break;
      length += count;
    }
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    file?.close();
  }
  return bytes.subarray(0, length);
}
