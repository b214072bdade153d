import { limitCombinations, requireVariable } from "../experiments/design.ts";
import type { VariedValue } from "../experiments/experiment.ts";
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { flagOf, formatRule, spell } from "../engine/names.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { checkRecord, type NamedRule, parseRule, ruleOf } from "../engine/rules.ts";
import { quote, suggestion } from "../engine/text.ts";
import { readReal, readWhole } from "../engine/numbers.ts";
import { quoteCell } from "../log/csv_cell.ts";
import type { Option } from "./option.ts";

/** For each varied rule, a list of values. The first rule changes slowest. */
export type Lists = Readonly<Record<string, readonly VariedValue[] | undefined>>;

/** All the values from one number to another. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** For each varied rule, a list of values or a span. */
export type Ranges = Readonly<Record<string, readonly VariedValue[] | Span | undefined>>;

/** `vary`, where every combination is played. */
export const VARY_LISTS: Option<Lists> = {
  value: "RULE=VALUES",
  help: "sweep a rule over a list (random,methodical) or a range (1..8, or 0.1..0.7:0.1 " +
    "with a step); repeatable",
  isRepeatable: true,
  read: (words, { game }) => readVaried(words, { game, parse: parseList }),
  write: (lists) => axesOf(lists).map(({ rule, values }) => `${flagOf(rule)}=${writeList(values)}`),
  check: checkRecord,
};

/** `vary`, where there may be any number of combinations. One range with no step stays a span. */
export const VARY_RANGES: Option<Ranges> = {
  ...VARY_LISTS,
  help: "vary a rule over a list (random,methodical) or a range (5..50, 0.1..0.9); " +
    "repeatable",
  read: (words, { game }) => readVaried(words, { game, parse: parseSpanOrList }),
  write: (ranges) =>
    axesOf(ranges).map(({ rule, values }) => {
      const text = "from" in values
        ? `${values.from}..${values.to}`
        : writeList(values, { hasStep: true });
      return `${flagOf(rule)}=${text}`;
    }),
};

/** One varied rule with the value that its others are compared with. */
export const BASELINE: Option<GivenRules> = {
  value: "RULE=VALUE",
  help: "compare the other values of a varied rule with this one, by paired differences",
  read([word], { game, name }) {
    const { rule, rest } = splitAtEquals(word, { game, flag: name, form: "RULE=VALUE" });
    requireVariable(game, rule.key);
    return { [rule.key]: parseRule(rest, rule) };
  },
  write: (baseline) =>
    Object.entries(baseline).map(([key, value]) => `${flagOf(key)}=${formatRule(value)}`),
  check(value, name) {
    checkRecord(value, name);
    const { length } = Object.keys(Object(value));
    if (length === 1) return;
    throw new InputError((names) => `${spell(name, names)} must name one rule, not ${length}.`);
  },
};

/** The varied rules in order, less any that is `undefined`. */
export function axesOf<Values>(
  vary: Readonly<Record<string, Values | undefined>> = {},
): { rule: string; values: Values }[] {
  return Object.entries(vary).flatMap(([rule, values]) =>
    values === undefined ? [] : [{ rule, values }]
  );
}

/** One use of `--vary`: all its text, its rule, and what follows the `=`. */
interface TypedAxis {
  readonly text: string;
  readonly rule: NamedRule;
  readonly rest: string;
}

function readVaried<Values>(
  words: readonly string[],
  { game, parse }: { game: Game; parse(axis: TypedAxis): Values },
): Record<string, Values> {
  const vary = new Map<string, Values>();
  for (const text of words) {
    const { rule, rest } = splitAtEquals(text, { game, flag: "--vary", form: "RULE=VALUES" });
    requireVariable(game, rule.key);
    if (vary.has(rule.key)) {
      throw new InputError(
        `--${flagOf(rule.key)} is varied twice. Give all its values in one --vary.`,
      );
    }
    vary.set(rule.key, parse({ text, rule, rest }));
  }
  return Object.fromEntries(vary);
}

function parseSpanOrList(axis: TypedAxis): VariedValue[] | Span {
  const ends = /^([^,:]+?)\.\.([^,:]+)$/.exec(axis.rest)?.slice(1);
  if (ends === undefined || !("min" in axis.rule.spec)) return parseList(axis);
  const [from, to] = ends.map((end) => parseRule(end, axis.rule) as number);
  return { from, to };
}

/** Reads a list, whose items may be ranges if the rule is a number. */
function parseList({ text, rule, rest }: TypedAxis): VariedValue[] {
  const refuse = (problem: string): InputError =>
    new InputError(`--vary ${quote(text)}: ${problem}`);
  const isNumber = "min" in rule.spec;
  const values: VariedValue[] = [];
  if (isNumber && /\d,0\d\d(?!\d)/.test(rest)) {
    throw refuse("a comma separates values. Write a thousand as 1000 or 1_000.");
  }
  if (rule.spec.kind === "text") return splitTexts(rest, refuse);
  for (const item of rest.split(",")) {
    if (item.trim() === "") throw refuse("a value is missing.");
    if (isNumber && /^\s*[\d.]+-[\d.]+\s*$/.test(item)) {
      throw refuse(`write a range with two dots, as ${item.trim().replace("-", "..")}.`);
    }
    if (!item.includes("..")) values.push(parseRule(item, rule) as VariedValue);
    else if (isNumber) values.push(...parseRange(item, { rule, refuse }));
    else throw refuse("only a number can have a range. List the values, with commas.");
    limitCombinations(values.length);
  }
  return values;
}

// One item of a list of texts, as in a row of CSV: in double quotes, or else up to the next comma.
const TEXT_ITEM = /\s*(?:"((?:[^"]|"")*)"\s*|([^,]*)),/gy;

function splitTexts(list: string, refuse: (problem: string) => InputError): string[] {
  return [...`${list},`.matchAll(TEXT_ITEM)].map(([, quoted, bare]) => {
    if (quoted !== undefined) return quoted.replaceAll('""', '"');
    if (bare === "") throw refuse('a value is missing. For empty text, write "".');
    if (!bare.startsWith('"')) return bare.trim();
    throw refuse("a value that starts with a double quote must end with one.");
  });
}

function writeItem(value: VariedValue): string {
  const text = formatRule(value);
  return text === "" ? '""' : quoteCell(text);
}

/** Writes a list as a range if it is one. It `hasStep` where a range without one would be a span. */
function writeList(values: readonly VariedValue[], { hasStep = false } = {}): string {
  // Twelve digits undo what doubles do to a decimal step: 0.1 + 2 * 0.1 is then 0.3.
  const tidy = (value: number): number => Number.isInteger(value) ? value : +value.toPrecision(12);
  const [first, second] = values.map(Number);
  const step = tidy(second - first);
  const isRange = values.length > 2 && step > 0 &&
    values.every((value, i) => value === tidy(first + i * step));
  if (!isRange) return values.map(writeItem).join(",");
  const isPlain = step === 1 && Number.isInteger(first) && !hasStep;
  return `${first}..${values.at(-1)}${isPlain ? "" : `:${step}`}`;
}

/** Reads the rule before the `=` of a flag's value, and gives the text after it. */
function splitAtEquals(
  text: string,
  { game, flag, form }: { game: Game; flag: string; form: string },
): { rule: NamedRule; rest: string } {
  const [, name, rest] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InputError(`${flag} takes ${form}, not ${quote(text)}.`);
  const keys = Object.keys(game.rules);
  const key = keys.find((key) => flagOf(key) === name);
  if (key === undefined) {
    const hint = keys.length > 0 ? ` ${suggestion(name, keys.map(flagOf))}` : "";
    throw new InputError(`${flag}: ${game.name} has no rule ${quote(name)}.${hint}`);
  }
  return { rule: ruleOf(game, key), rest };
}

function parseRange(
  item: string,
  { rule, refuse }: { rule: NamedRule; refuse(problem: string): InputError },
): number[] {
  const [, first, last, stepText] = /^([^:]+?)\.\.([^:]+)(?::(.*))?$/.exec(item) ?? [];
  if (first === undefined) throw refuse("a range is FROM..TO or FROM..TO:STEP.");
  const [from, to] = [first, last].map((end) => parseRule(end, rule) as number);
  const isWhole = rule.spec.kind === "whole";
  // Nobody who writes 0..1 or 0.1..0.7 means a step of 1.
  const suitsOnes = Number.isInteger(from) && Number.isInteger(to) && Math.abs(to - from) > 1;
  if (!isWhole && !suitsOnes && stepText === undefined) {
    throw refuse(
      `${flagOf(rule.key)} need not be whole, so its range needs a step: FROM..TO:STEP.`,
    );
  }
  const step = Number((isWhole ? readWhole : readReal)(stepText ?? "1"));
  if (!(step > 0 && step < Infinity)) {
    const legal = isWhole ? "a whole number from 1 up" : "a number above 0";
    throw refuse(`the step must be ${legal}, not ${quote(stepText)}.`);
  }
  if (to < from) throw refuse(`a range goes upwards. Write ${to}..${from}.`);
  return decimalRange({ from, to, step });
}

/** Counts in the decimals that were typed, as 0.1 + 0.2 is not 0.3 in binary. */
function decimalRange({ from, to, step }: { from: number; to: number; step: number }): number[] {
  const decimals = [from, to, step].map((value) => {
    const [, whole, fraction = "", power] = /(.+?)(?:\.(\d+))?e(.+)/.exec(value.toExponential())!;
    return { digits: BigInt(whole + fraction), power: Number(power) - fraction.length };
  });
  const least = Math.min(...decimals.map(({ power }) => power));
  const [first, last, stride] = decimals.map(({ digits, power }) =>
    digits * 10n ** BigInt(power - least)
  );
  const count = (last - first) / stride + 1n;
  limitCombinations(count);
  return Array.from(
    { length: Number(count) },
    (_, i) => Number(`${first + BigInt(i) * stride}e${least}`),
  );
}
