// An option is declared once: for a program it is a key with a value, and on the command line a flag
// with words. Help, parsing, checking and printed commands all come from the declaration.
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { flagOf, spell, type Words } from "../engine/names.ts";
import { checkWhole, parseWhole } from "../engine/numbers.ts";
import { checkChoice } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";

/** A flag of a command. */
export interface Flag {
  /** What its value is called in `--help`. A flag without one takes no value. */
  readonly value?: string;
  /** Its text in `--help`. Each line after the first is shown as an item of a list. */
  readonly help: string;
  readonly isRepeatable?: boolean;
  /** Whether the empty string is a value. For any other flag it is a missing one. */
  readonly mayBeEmpty?: boolean;
}

/** Flags by name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

/** An option whose value, in a program, has that type. */
export interface Option<Value> extends Flag {
  /** Its flag's name, if that is not its key's. */
  readonly flag?: string;
  /** Its value, from the word after each use of its flag. */
  read(words: readonly string[], context: { name: string; game: Game }): Value;
  /** The word after each use of its flag. */
  write(value: Value): string[];
  /** Refuses a value that is wrong whatever the other options are. */
  check(value: unknown, name: Words): void;
}

/** The declaration of each of a request's options. */
export type Options<Request = Record<string, unknown>> = {
  readonly [Key in keyof Request]-?: Option<Exclude<Request[Key], undefined>>;
};

/** The name of an option's flag. */
export function flagNameOf(key: string, { flag }: Pick<Option<unknown>, "flag">): string {
  return flag ?? flagOf(key);
}

/** Some options as flags. */
export function flagsOf(options: Options): Flags {
  return Object.fromEntries(
    Object.entries(options).map(([key, option]) => [flagNameOf(key, option), option]),
  );
}

/** A whole number within a range. */
export function wholeOption(help: string, range: { min: number; max: number }): Option<number> {
  return {
    value: "N",
    help,
    read: ([word], { name }) => parseWhole(word, { name, ...range }),
    write: (value) => [String(value)],
    check: (value, name) => void checkWhole(value, { name, ...range }),
  };
}

/** A flag without a value, which in a program is `true`. */
export function switchOption(help: string): Option<boolean> {
  return {
    help,
    read: () => true,
    write: (isOn) => isOn ? [""] : [],
    check: (value, name) =>
      demand(typeof value === "boolean", { value, name, kind: "true or false" }),
  };
}

/** Any text, such as a path. */
export function textOption(flag: Required<Pick<Flag, "value" | "help">>): Option<string> {
  return {
    ...flag,
    read: ([word]) => word,
    write: (text) => [text],
    check: checkText,
  };
}

/** Refuses what is no text, or is empty. */
export function checkText(value: unknown, name: Words): void {
  demand(typeof value === "string" && value !== "", { value, name, kind: "text" });
}

/** The name of a measure or the like, which may be typed in any letter case. */
export function nameOption(flag: Required<Pick<Flag, "value" | "help">>): Option<string> {
  return { ...textOption(flag), read: ([word]) => word.trim().toLowerCase() };
}

/** One of some keywords. */
export function choiceOption<const Value extends string>(
  flag: Required<Pick<Flag, "value" | "help">>,
  values: readonly Value[],
): Option<Value> {
  return {
    ...flag,
    read: ([word], { name }) => checkChoice(word.trim().toLowerCase(), { name, values }) as Value,
    write: (value) => [value],
    check: (value, name) => void checkChoice(value, { name, values }),
  };
}

/** A list of texts, with a use of the flag for each. */
export function listOption(
  flag: Required<Pick<Flag, "value" | "help">>,
): Option<readonly string[]> {
  return {
    ...flag,
    isRepeatable: true,
    read: (words) => words,
    write: (texts) => [...texts],
    check: (value, name) => demand(Array.isArray(value), { value, name, kind: "a list" }),
  };
}

/** A list of names, which are typed with commas between them. */
export function namesOption(flag: Flag & { value: string }): Option<readonly string[]> {
  return {
    ...listOption(flag),
    isRepeatable: flag.isRepeatable,
    read: (words) => words.join().toLowerCase().split(",").map((name) => name.trim()),
    write: (names) => names.length > 0 ? [names.join()] : [],
  };
}

function demand(
  isRight: boolean,
  { value, name, kind }: { value: unknown; name: Words; kind: string },
): void {
  if (isRight) return;
  throw new InputError((names) => `${spell(name, names)} must be ${kind}, not ${quote(value)}.`);
}
