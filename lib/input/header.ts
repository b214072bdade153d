import type { Matching } from "../engine/input_file.ts";
import { DELIMITERS } from "./csv_parser.ts";
import { splitRow } from "./split_row.ts";

/** A table's header. */
export interface Header {
  /** How many of the lines that were searched come before it. */
  readonly above: number;
  readonly delimiter: string;
  /** Its cells in lower case, without the empty ones at its end. */
  readonly columns: readonly string[];
}

/** The columns that a header must have, and may have, in lower case. */
export interface Wanted extends Matching {
  readonly required: readonly string[];
  readonly optional?: readonly string[];
}

/**
 * The header among some lines, whatever its delimiter, order and letter case. A title may hold a
 * column's name too, so it is the first line that has the most of the wanted columns.
 */
export function findHeader(
  lines: readonly string[],
  { required, optional = [], keyOf = (text) => text }: Wanted,
): Header | undefined {
  const wanted = [...required, ...optional];
  const keys = wanted.map(keyOf);
  let best: Header | undefined;
  let most = 0;
  for (const [above, line] of lines.entries()) {
    const text = line.toLowerCase();
    // Splitting is slow, and most lines can be told from a header without it.
    const letters = keyOf(text);
    if (!required.every((name) => letters.includes(keyOf(name)))) continue;
    if (keys.filter((key) => letters.includes(key)).length <= most) continue;
    for (const delimiter of delimitersOf(text)) {
      const names = splitRow(text, delimiter, { isPadded: true }).map((name) => name.trim());
      const columns = names.map((name) => {
        const meant = wanted[keys.indexOf(keyOf(name))];
        return meant === undefined || wanted.includes(name) || names.includes(meant) ? name : meant;
      });
      const count = wanted.filter((name) => columns.includes(name)).length;
      if (count <= most || !required.every((name) => columns.includes(name))) continue;
      while (columns.at(-1) === "") columns.pop();
      best = { above, delimiter, columns };
      most = count;
    }
  }
  return best;
}

/** Whether a header is of one column, and so says nothing of the delimiter. */
export function hasNoDelimiter(text: string): boolean {
  return !DELIMITERS.some((delimiter) => text.includes(delimiter));
}

function delimitersOf(text: string): readonly string[] {
  if (hasNoDelimiter(text)) return [DELIMITERS[0]];
  return DELIMITERS.filter((delimiter) => text.includes(delimiter));
}
