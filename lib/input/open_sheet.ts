import { InputError } from "../engine/errors.ts";
import type { Sheet } from "../engine/sheet.ts";
import { printable } from "../engine/text.ts";
import { requireRead } from "../io/permissions.ts";
import { cannotRead } from "../io/system_error.ts";
import { decodeText } from "./decode.ts";
import { NOT_TEXT } from "./file_fault.ts";
import { TextSheet } from "./text_sheet.ts";

const MAX_BYTES = 2 ** 20;

/** Reads a user's file; `-` is standard input. */
export async function openSheet(path: string): Promise<Sheet> {
  const name = path === "-" ? "standard input" : path;
  const bytes = await readHead(path);
  if (bytes.length > MAX_BYTES) {
    throw new InputError(`${printable(name)}: the file is larger than the limit of 1 MiB.`);
  }
  return sheetOf(bytes, name);
}

/** A file's bytes as a sheet that has something on it. */
function sheetOf(bytes: Uint8Array, name: string): Sheet {
  const text = decodeText(bytes);
  const sheet = new TextSheet(text ?? "", name);
  if (text === undefined) throw sheet.fault(1, NOT_TEXT);
  if (sheet.list().length === 0) throw sheet.fault(1, "the file is empty.");
  return sheet;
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
