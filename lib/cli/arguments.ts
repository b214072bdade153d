import { parseArgs } from "node:util";
import { InputError } from "../engine/errors.ts";
import { checkChoice } from "../engine/rules.ts";
import { nearest, quote } from "../engine/text.ts";
import { parseWhole } from "../engine/whole_number.ts";

/** A flag of a command. */
export interface Flag {
  /** What its value is called in `--help`. A flag without one takes no value. */
  readonly value?: string;
  readonly help: string;
  readonly isRepeatable?: boolean;
}

/** Flags by name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

/** A flag as it was typed. */
export interface TypedFlag {
  readonly name: string;
  /** With its dashes. */
  readonly raw: string;
  readonly value?: string;
}

/** Splits a command line into words and flags. Every flag but the `switches` takes a value. */
export function tokenize(
  argv: readonly string[],
  switches: readonly string[],
): { words: string[]; typed: TypedFlag[] } {
  const names = argv.filter((arg) => arg.startsWith("--")).map((arg) => arg.slice(2));
  const { tokens } = parseArgs({
    args: [...argv],
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries(names.map((name) => [name, { type: "string" }])),
      ...Object.fromEntries(switches.map((name) => [name, { type: "boolean" }])),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "V" },
    },
  });
  const words: string[] = [], typed: TypedFlag[] = [];
  for (const token of tokens) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const isNextFlag = !token.inlineValue && token.value?.startsWith("--");
    const value = isNextFlag ? undefined : token.value;
    typed.push({ name: token.name, raw: token.rawName, value });
    if (token.value === "--help") typed.push({ name: "help", raw: "--help" });
  }
  return { words, typed };
}

/** A command's words and flags, checked against what it takes. */
export class Arguments {
  /** What is not a flag, without the command's name. */
  readonly words: readonly string[];
  readonly #values = new Map<string, string[]>();

  constructor(
    { words, typed }: { words: readonly string[]; typed: readonly TypedFlag[] },
    flags: Flags,
  ) {
    this.words = words;
    for (const { name, raw, value } of typed) {
      if (!Object.hasOwn(flags, name)) throw unknownFlag(raw, flags);
      const flag = flags[name];
      if (flag.value === undefined && value !== undefined) {
        throw new InputError(`${raw} takes no value, but got ${quote(value)}.`);
      }
      if (flag.value !== undefined && !value) {
        throw new InputError(`${raw} needs a value: ${raw} ${flag.value}.`);
      }
      if (this.has(name) && !flag.isRepeatable) throw new InputError(`${raw} is given twice.`);
      this.#values.set(name, [...this.all(name), value ?? ""]);
    }
  }

  /** Whether a flag was given. */
  has(name: string): boolean {
    return this.#values.has(name);
  }

  /** A flag's value. */
  text(name: string): string | undefined {
    return this.#values.get(name)?.[0];
  }

  /** Every value of a repeatable flag. */
  all(name: string): readonly string[] {
    return this.#values.get(name) ?? [];
  }

  /** A flag's value as a whole number. */
  whole(name: string, range: { min: number; max: number }): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseWhole(text, { name: `--${name}`, ...range });
  }

  /** A flag's value as one of some keywords. */
  choice<const Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const text = this.text(name)?.toLowerCase();
    if (text === undefined) return undefined;
    return checkChoice(text, { name: `--${name}`, values }) as Value;
  }

  /** Refuses more words than the command takes. */
  limitWords(most: number): void {
    if (this.words.length <= most) return;
    throw new InputError(`Unexpected argument ${quote(this.words[most])}. See --help.`);
  }
}

function unknownFlag(raw: string, flags: Flags): InputError {
  const known = Object.keys(flags).map((name) => `--${name}`);
  const guess = nearest(raw, known) ?? known.find((flag) => flag.startsWith(raw));
  const hint = /^-[ARW]$|^--allow-/.test(raw)
    ? "Permissions go to deno, before the script: deno run -RW cli.ts ..."
    : guess === undefined
    ? `The flags are ${known.join(", ")}.`
    : `Did you mean ${guess}?`;
  return new InputError(`There is no flag ${quote(raw)}. ${hint}`);
}
