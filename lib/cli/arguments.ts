import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { parseWhole } from "../engine/numbers.ts";
import { checkChoice } from "../engine/rules.ts";
import { nearest, quote, suggestion } from "../engine/text.ts";
import { type Flag, flagNameOf, type Flags, type Options } from "../options/option.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import type { Tokens, TypedFlag } from "./tokens.ts";

/** A rule's value as it was typed. */
export interface TypedRule {
  readonly text: string;
  /** What the user called it: `--give-up`, or `--set give-up`. */
  readonly name: string;
}

/** A command's words, flags and rules, checked against what it takes. */
export class Arguments {
  /** What is not a flag, without the command's name. */
  readonly words: readonly string[];
  readonly #values = new Map<string, string[]>();
  /** A rule that `--set` names with no `=` has no value, and so keeps its default. */
  readonly #rules = new Map<string, TypedRule | undefined>();

  /** `flags` are the command's own, and the rules of the `games` are flags too. */
  constructor(
    { words, typed }: Tokens,
    { flags, games }: { flags: Flags; games: readonly Game[] },
  ) {
    this.words = words;
    const rules: Flags = Object.assign({}, ...games.map(ruleFlags));
    for (const flag of typed) {
      if (Object.hasOwn(flags, flag.name)) this.#addFlag(flag, flags[flag.name]);
      else if (Object.hasOwn(rules, flag.name)) {
        checkValue(flag, rules[flag.name]);
        this.#addRule(flag);
      } else throw unknownFlag(flag.raw, { ...flags, ...rules });
    }
    for (const text of this.all("set")) this.#setRule(text, { flags, rules });
  }

  /** A rule's value, by its flag's name. */
  rule(name: string): TypedRule | undefined {
    return this.#rules.get(name);
  }

  /** Whether a flag was given. */
  has(name: string): boolean {
    return this.#values.has(name);
  }

  /** A flag's value. */
  text(name: string): string | undefined {
    return this.all(name)[0];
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

  /** The options that were given, as a program would give them. Those that name rules need the game. */
  options<Request>(options: Options<Request>, game?: Game): Request {
    const entries = Object.entries(options as Options).flatMap(([key, option]) => {
      const name = flagNameOf(key, option);
      return this.has(name)
        ? [[key, option.read(this.all(name), { name: `--${name}`, game: game! })]]
        : [];
    });
    return Object.fromEntries(entries);
  }

  /** Refuses more words than the command takes. */
  limitWords(most: number): void {
    if (this.words.length <= most) return;
    throw new InputError(`Unexpected argument ${quote(this.words[most])}. See --help.`);
  }

  #addFlag(typed: TypedFlag, flag: Flag): void {
    checkValue(typed, flag);
    const { name, raw, value = "" } = typed;
    if (this.has(name) && !flag.isRepeatable) throw new InputError(`${raw} is given twice.`);
    this.#values.set(name, [...this.all(name), value]);
  }

  #setRule(text: string, { flags, rules }: { flags: Flags; rules: Flags }): void {
    const [, name = "", value] = /^\s*([^=]+?)\s*(?:=(.*))?$/s.exec(text) ?? [];
    // Only a rule that is named like a flag has a reason to be named without a value.
    if (value === undefined && !Object.hasOwn(flags, name)) {
      throw new InputError(`--set takes RULE=VALUE, not ${quote(text)}.`);
    }
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules);
      const hint = known.length > 0 ? ` ${suggestion(name, known)}` : "";
      throw new InputError(`--set: there is no rule ${quote(name)}.${hint}`);
    }
    const raw = `--set ${name}`;
    if (value === "" && !rules[name].mayBeEmpty) {
      throw new InputError(`${raw} needs a value: ${raw}=${rules[name].value}.`);
    }
    this.#addRule({ name, raw, value });
  }

  #addRule({ name, raw, value }: TypedFlag): void {
    if (this.#rules.has(name)) throw new InputError(`${raw} is given twice.`);
    this.#rules.set(name, value === undefined ? undefined : { text: value, name: raw });
  }
}

function checkValue({ raw, value }: TypedFlag, flag: Flag): void {
  if (flag.value === undefined && value !== undefined) {
    throw new InputError(`${raw} takes no value, but got ${quote(value)}.`);
  }
  const isMissing = value === undefined || value === "" && !flag.mayBeEmpty;
  if (flag.value !== undefined && isMissing) {
    throw new InputError(`${raw} needs a value: ${raw} ${flag.value}.`);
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
