// An error names what its caller wrote: `firstSeed` to a program, and `--first-seed` to somebody at
// the command line. So a message that names an option or a rule is a function of the names to use.
import { quote, shellWord } from "./text.ts";

/** How one kind of caller writes options and rules. */
export interface Names {
  /** An option or a rule, by its key: `firstSeed`, or `--first-seed`. */
  of(key: string): string;
  /** An option with a value: `runs: 5`, or `--runs 5`. With `true` it is a bare flag. */
  option(key: string, value: string | number | true): string;
  /** Some rules with their values: `{ giveUp: 20 }`, or `--give-up 20`. */
  rules(values: Readonly<Record<string, unknown>>): string;
  /** One of two wordings, where more than a name differs. */
  either(inCode: string, asFlags: string): string;
}

/** A message, or a part of one. */
export type Words = string | ((names: Names) => string);

/** The names of a program that uses the library. */
export const IN_CODE: Names = {
  of: (key) => key,
  option: (key, value) => `${key}: ${quote(value)}`,
  rules(values) {
    const entries = Object.entries(values).map(([key, value]) =>
      `${key.includes(".") ? `"${key}"` : key}: ${quote(value)}`
    );
    return `{ ${entries.join(", ")} }`;
  },
  either: (inCode) => inCode,
};

/** The names of the command line. */
export const AS_FLAGS: Names = {
  of: (key) => `--${flagOf(key)}`,
  option: (key, value) => `--${flagOf(key)}${value === true ? "" : ` ${value}`}`,
  rules: (values) =>
    Object.entries(values).map(([key, value]) => `--${flagOf(key)} ${shellWord(formatRule(value))}`)
      .join(" "),
  either: (_, asFlags) => asFlags,
};

/** Some words, with these names. */
export function spell(words: Words, names: Names): string {
  return typeof words === "string" ? words : words(names);
}

/** The name of an option or a rule, for a message. */
export function nameOf(key: string): Words {
  return (names) => names.of(key);
}

/** A key as the command line has it, less the dashes: `giveUp` is `give-up`. */
export function flagOf(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A rule's value as it is typed. No path is kept with a file's content, so that is `FILE`. */
export function formatRule(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? "FILE" : String(value);
}
