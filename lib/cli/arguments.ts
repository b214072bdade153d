import { parseArgs } from "node:util";
import { InputError } from "../engine/errors.ts";
import { checkChoice } from "../engine/rules.ts";
import { nearest, quote } from "../engine/text.ts";
import { parseWhole } from "../engine/numbers.ts";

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
interface TypedFlag {
  readonly name: string;
  /** With its dashes. */
  readonly raw: string;
  readonly value?: string;
}

/** A command line, split. */
export interface Tokens {
  readonly words: readonly string[];
  readonly typed: readonly TypedFlag[];
}

/** Put before a command or a flag, this reaches it even if a game or a rule has its name. */
export const OWN = "lockstep:";

/** Splits a command line. Every flag but the `switches` takes a value, unless a flag follows it. */
export function tokenize(argv: readonly string[], switches: readonly string[]): Tokens {
  const valued = new Set(argv.filter((arg) => /^--[^=]+$/.test(arg)));
  for (const name of [...switches, "help", "version"]) valued.delete(`--${name}`);
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const isEmpty = (i: number): boolean => i < end && valued.has(argv[i]) && /^--/.test(argv[i + 1]);
  const { tokens } = parseArgs({
    args: argv.map((arg, i) => isEmpty(i) ? `${arg}=` : arg),
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries([...valued].map((arg) => [arg.slice(2), { type: "string" }])),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "V" },
    },
  });
  return {
    words: tokens.flatMap((token) => token.kind === "positional" ? token.value : []),
    typed: tokens.filter((token) => token.kind === "option")
      .map(({ name, rawName, value }) => ({ name, raw: rawName, value })),
  };
}

/** A command's words and flags, checked against what it takes. */
export class Arguments {
  /** What is not a flag, without the command's name. */
  readonly words: readonly string[];
  readonly #flags: Flags;
  readonly #values = new Map<string, string[]>();

  /** Among `flags`, one that shares its name with a rule has `OWN` before it. */
  constructor({ words, typed }: Tokens, flags: Flags) {
    this.words = words;
    this.#flags = flags;
    for (const { name: given, raw, value } of typed) {
      const name = given.startsWith(OWN) ? this.#nameOf(given.slice(OWN.length)) : given;
      if (!Object.hasOwn(flags, name)) throw unknownFlag(raw, flags);
      const flag = flags[name];
      if (flag.value === undefined && value !== undefined) {
        throw new InputError(`${raw} takes no value, but got ${quote(value)}.`);
      }
      if (flag.value !== undefined && !value) {
        throw new InputError(`${raw} needs a value: ${raw} ${flag.value}.`);
      }
      const earlier = this.#values.get(name) ?? [];
      if (earlier.length > 0 && !flag.isRepeatable) throw new InputError(`${raw} is given twice.`);
      this.#values.set(name, [...earlier, value ?? ""]);
    }
  }

  /** A rule's value. The other methods prefer the command's own flag of that name. */
  rule(name: string): string | undefined {
    return this.#values.get(name)?.[0];
  }

  /** Whether a flag was given. */
  has(name: string): boolean {
    return this.all(name).length > 0;
  }

  /** A flag's value. */
  text(name: string): string | undefined {
    return this.all(name)[0];
  }

  /** Every value of a repeatable flag. */
  all(name: string): readonly string[] {
    return this.#values.get(this.#nameOf(name)) ?? [];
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

  #nameOf(flag: string): string {
    return Object.hasOwn(this.#flags, OWN + flag) ? OWN + flag : flag;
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
