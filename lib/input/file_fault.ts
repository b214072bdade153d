import { InputError } from "../engine/errors.ts";
import { spell, type Words } from "../engine/names.ts";
import { printable } from "../engine/text.ts";

/** The problem with a file that no encoding makes text of. */
export const NOT_TEXT = "the file is binary, not text. From a spreadsheet, save it as CSV.";

/** The error for a fault in a file's content: `house.csv:3: ...`. */
export function fileFault(
  problem: Words,
  { name, line }: { name: string; line: number },
): InputError {
  return new InputError((names) => `${printable(name)}:${line}: ${spell(problem, names)}`);
}
