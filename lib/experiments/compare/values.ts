// The values of rules in a sentence. None of them may fill the screen.
import { flagOf, formatRule } from "../../engine/names.ts";
import { counted, firstFew, listed, shown } from "../../engine/text.ts";
import { quoteCell } from "../../log/csv_cell.ts";
import type { VariedValue } from "../experiment.ts";
import type { Combination } from "../sweep.ts";

const MOST_NAMED = 20;
const MOST_LETTERS = 60;
const PLAIN_WORD = /^[\w.+-]+$/;

/** A varied value in full, as the label of its row. */
export function labelOf(value: VariedValue): string {
  return quoteCell(formatRule(value)) || '""';
}

/** A rule's value. A table or a file is only named, as it may hold a megabyte. */
export function describeValue(value: unknown): string {
  if (value === undefined) return "no value";
  if (Array.isArray(value)) return `a table of ${counted(value.length, "row")}`;
  if (typeof value === "object") return "a file's content";
  const text = formatRule(value);
  return PLAIN_WORD.test(text) ? shown(text, MOST_LETTERS) : `"${shown(text, MOST_LETTERS)}"`;
}

/** Some values of one rule: `2, 3 or 4`. */
export function describeValues(values: readonly unknown[]): string {
  return listed(firstFew(values.map(describeValue), MOST_NAMED), "or");
}

/** A combination: `hunters 4, boredom 20`. */
export function describeRules(rules: Combination): string {
  return Object.entries(rules).map(([key, value]) => `${flagOf(key)} ${labelOf(value)}`)
    .join(", ");
}
