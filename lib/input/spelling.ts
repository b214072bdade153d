// What a spreadsheet, R or pandas may do to a cell without changing what it says.
import type { Cell } from "../engine/data.ts";
import { LINE_END } from "./split_row.ts";
import { parseStart } from "../log/start_time.ts";
import { defuse } from "../engine/text.ts";

const NOTHING = /^(NA|#?N\/A|<NA>|NaN|NULL|None|)$/i;
const GROUPED = /^-?[1-9]\d{0,2}([,.' \u00a0\u202f])\d{3}(\1\d{3})*$/;
const NUMERAL = /^[+-]?\d*[.,]?\d+(e[+-]?\d+)?$/i;

// A spreadsheet keeps from 6 to 15 digits of a fraction, or of a number as large as this.
const KEPT_DIGITS = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const ROUNDED_FROM = 1e11;

/** Whether a cell is empty, or is how a data tool writes a missing value. */
export function isNothing(cell: string): boolean {
  return NOTHING.test(cell);
}

/** The number that a cell spells, or `NaN`. Only a whole number may have its thousands apart. */
export function numberIn(cell: string, { isWhole = false } = {}): number | undefined {
  const text = cell.trim().replace("−", "-");
  if (NOTHING.test(text)) return undefined;
  if (isWhole && GROUPED.test(text)) return Number(text.replace(/[^\d-]/g, ""));
  // Where both marks are there, the last is the decimal one.
  return Number(text.replace(/[,.](?=.*[,.])/g, "").replace(",", "."));
}

/** Whether a file's cell says what was written into it. */
export function isSameCell(written: Cell, found = ""): boolean {
  if (found === String(written ?? "")) return true;
  const [text, cell] = [String(written ?? ""), found].map((it) =>
    it.replace(LINE_END, "\n").trim()
  );
  if (cell === text || cell === defuse(text) || cell === `'${text}`) return true;
  if (NOTHING.test(text)) return NOTHING.test(cell);
  if (/^(true|false)$/i.test(text)) return cell.toLowerCase() === text.toLowerCase();
  if (!NUMERAL.test(text) || !NUMERAL.test(cell)) return false;
  const [exact, value] = [text, cell].map((numeral) => Number(numeral.replace(",", ".")));
  if (Number.isInteger(exact) && Math.abs(exact) < ROUNDED_FROM) return value === exact;
  return value === exact ||
    KEPT_DIGITS.some((digits) => Number(exact.toPrecision(digits)) === value);
}

/** Whether a file's cell is a time, as nearly as it is spelt: R leaves the milliseconds out. */
export function isSameTime(timeMs: number, found = ""): boolean {
  const unitMs = /:\d\d\.\d/.test(found) ? 1 : /^\S+[T ]\d\d:\d\d:\d\d/.test(found) ? 1000 : 60_000;
  return Math.abs((readTimestamp(found) ?? NaN) - timeMs) < unitMs;
}

/** A timestamp in Unix milliseconds, also as a data tool spells it again; else `undefined`. */
export function readTimestamp(text: string): number | undefined {
  const iso = text.trim()
    .replace(/(\.\d{3})0+/, "$1") // Microseconds.
    .replace(/(:[\d.]+[+-]\d\d)(\d\d)?$/, (_, time, minutes = "00") => `${time}:${minutes}`);
  try {
    return parseStart(iso);
  } catch {
    return undefined;
  }
}
