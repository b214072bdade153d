// What the small files of a batch's folder and of a question's have in common.
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { bytesOnDisk } from "../io/bytes.ts";
import { cannotRead } from "../io/system_error.ts";

// Far above the largest roster and sweep together.
const MAX_FILE_BYTES = 2 ** 27;

/** The text of a record or a summary, however it was saved. */
export async function readStoredText(path: string): Promise<string> {
  const bytes = bytesOnDisk(path);
  if (bytes.length > MAX_FILE_BYTES) throw cannotRead(path, "it is over the limit of 128 MiB");
  // Loaded only now, as work that writes a new folder needs no package to read with.
  const { textIn } = await import("../input/line_reader.ts");
  return textIn(bytes, path);
}

/** Refuses a record whose `format` is later than the `newest` that this version reads. */
export function refuseNewerFormat(
  record: unknown,
  { path, newest }: { path: string; newest: number },
): void {
  const { format } = Object(record);
  if (typeof format !== "number" || format <= newest) return;
  throw new InputError(
    `${quote(path)} is in format ${format}, but this lockstep reads only up to ${newest}. ` +
      "Use a newer lockstep.",
  );
}
