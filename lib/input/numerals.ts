// Numbers in a user's table, as spreadsheets write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5.
//
// Most numerals can be read in only one way. One such as 1,234 can be read in two, and then the
// table's other numerals decide. Where they do not, the user is asked, and nothing is guessed.
import { quote } from "../engine/text.ts";

/** What a table shows of how its numbers are written. */
export interface Notation {
  /** The decimal mark, if its numerals show one and only one. */
  readonly mark?: string;
  /** Whether nothing in it speaks against plain CSV, whose decimal mark is a point. */
  readonly isPlain: boolean;
}

// The numerals that have each decimal mark. Thousands may stand apart, by the other mark, a space
// or an apostrophe.
const FORMS: Readonly<Record<string, RegExp>> = {
  ".": /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}([,'’\s])\d{3}(\2\d{3})*)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}([.'’\s])\d{3}(\2\d{3})*)(,\d+)?(e[+-]?\d+)?$/i,
};

const FULL_WIDTH = /[\uff01-\uff5e]/g;

// How Excel shows, and saves, a whole number of twelve digits or more.
const ROUNDED = /[.,]\d+E\+(1[1-9]|[2-9]\d)$/;

/** The notation of a table that has these cells in its numeric columns. */
export function notationOf(cells: readonly string[], delimiter = ","): Notation {
  const marks = new Set<string>();
  for (const cell of cells) {
    const readings = readingsOf(cell);
    if (readings.size === 1) marks.add([...readings.keys()][0]);
  }
  return {
    mark: marks.size === 1 ? [...marks][0] : undefined,
    isPlain: delimiter === "," && !marks.has(","),
  };
}

/** The number in a cell. */
export function readNumeral(
  cell: string,
  { notation, isWhole, refuse }: {
    notation: Notation;
    isWhole: boolean;
    refuse(problem: string): Error;
  },
): number {
  const readings = readingsOf(cell);
  const values = [...new Set(readings.values())];
  if (values.length === 0) {
    const advice = /\d/.test(cell) ? " Write it in digits, with no unit or percent sign." : "";
    throw refuse(`${quote(cell)} is not a number.${advice}`);
  }
  if (isWhole && ROUNDED.test(cell)) {
    throw refuse(`a spreadsheet has rounded ${quote(cell)}. Save it with all its digits.`);
  }
  if (values.length === 1) return values[0];
  if (notation.mark !== undefined) return readings.get(notation.mark)!;
  // In plain CSV, 1.234 is a fraction and "1,234" is whole. It must be what its column expects.
  if (notation.isPlain && cell.includes(isWhole ? "," : ".")) return readings.get(".")!;
  const [fraction, thousands] = values.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  const clear = Number.isInteger(fraction) ? fraction : `${cell}0`;
  throw refuse(
    `${quote(cell)} may be ${fraction} or ${thousands}. Write ${clear} or ${thousands}.`,
  );
}

/** The value of a cell under each decimal mark that it may have. */
function readingsOf(cell: string): Map<string, number> {
  const text = cell.replace("−", "-").replace(FULL_WIDTH, (letter) => letter.normalize("NFKC"));
  const readings = new Map<string, number>();
  for (const [mark, form] of Object.entries(FORMS)) {
    if (!form.test(text)) continue;
    const parts = text.split(mark).map((part) => part.replace(/[.,'’\s]/g, ""));
    readings.set(mark, Number(parts.join(".")));
  }
  return readings;
}
