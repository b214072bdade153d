import { closestMatch } from "leven";

/** The few looks that text views use. */
export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";

/** Gives text a look, or returns it unchanged where there is no colour. */
export type Paint = (style: Style, text: string) => string;

// Control characters, line separators, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const FORMULA_START = /^[=+\-@\t\r]/;

/** Users' text made safe for a terminal: control characters become visible escapes. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (character < " ") return JSON.stringify(character).slice(1, -1);
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/**
 * Users' text as a page shows it, with visible control characters. A very long one loses its
 * middle, as names that start alike tend to differ at the end.
 */
export function shown(text: string | number, most = 80): string {
  const whole = printable(String(text));
  const tail = Math.floor(most * 0.4);
  if (whole.length <= most) return whole;
  const { index, segment } = characterAt(whole, whole.length - tail - 1);
  return `${startOf(whole, most - tail - 1)}…${whole.slice(index + segment.length)}`.toWellFormed();
}

/** At most this much of the start of a text. It never ends inside an emoji or an accented letter. */
export function startOf(text: string, most: number): string {
  return text.length <= most ? text : text.slice(0, characterAt(text, most).index);
}

// What a reader sees as one character may be many code points, as a flag or a family is.
function characterAt(text: string, at: number): Intl.SegmentData {
  return new Intl.Segmenter().segment(text).containing(at)!;
}

/** Users' text with a leading `'` wherever a spreadsheet would take it for a formula. */
export function defuse(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

/** Users' text as one word of a command that a shell can be given. */
export function shellWord(text: string): string {
  if (/^(?!=)[\w.,:+=@%/-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  // Only between $' and ' does a shell turn an escape back into its character.
  return `$'${printable(text.replace(/[\\']/g, "\\$&"))}'`;
}

/** An offending value as an error message shows it: quoted if text, and never very long. */
export function quote(value: unknown): string {
  let text: string;
  try {
    const kind = typeof value === "object" ? value?.constructor?.name ?? "Object" : undefined;
    if (kind === undefined) text = typeof value === "bigint" ? `${value}n` : String(value);
    else text = kind === "Object" || kind === "Array" ? JSON.stringify(value) : `a ${kind}`;
  } catch {
    text = "an object that is not plain data";
  }
  const short = printable(text.length > 200 ? `${startOf(text, 197)}...` : text);
  return typeof value === "string" ? `"${short}"` : short;
}

/** A whole number with its thousands apart: `1,000,000`. Loading `Intl` would slow start-up. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count and its noun: `1 tick`, `2 ticks`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Words as a sentence lists them: `a, b and c`. */
export function listed(words: readonly string[], conjunction = "and"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** The first texts, and then how many more there are. */
export function firstFew(texts: readonly string[], most: number): string[] {
  const rest = texts.length - most;
  return rest > 0 ? [...texts.slice(0, most), `${grouped(rest)} more`] : [...texts];
}

/** The known name that was probably meant, if any is near enough. */
export function nearest(given: string, known: readonly string[]): string | undefined {
  const lowered = known.map((name) => name.toLowerCase());
  const maxDistance = given.length > 3 ? 2 : 1;
  const match = closestMatch(given.toLowerCase(), lowered, { maxDistance });
  return match === undefined ? undefined : known[lowered.indexOf(match)];
}

/** The sentence that follows an unknown name: the nearest known one, if any is near, and all. */
export function suggestion(given: string, known: readonly string[]): string {
  const guess = nearest(given, known);
  const choices = `Choose from ${listed(known, "or")}.`;
  return guess === undefined ? choices : `Did you mean ${guess}? ${choices}`;
}

/** Lays words out in lines of at most `width` characters, where no word is longer. */
export function wrapped(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
