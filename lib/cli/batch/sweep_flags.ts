import { limitCombinations, requireVariable } from "../../batch/design.ts";
import type { Axis, Baseline, VariedValue } from "../../batch/experiment.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { flagOf, type NamedRule, parseRule, ruleOf } from "../../engine/rules.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { readReal, readWhole } from "../../engine/numbers.ts";

/** Reads `--vary RULE=VALUES`: a list, whose items may be ranges if the rule is a number. */
export function parseAxis(text: string, game: Game): Axis {
  const { rule, rest } = splitAtEquals(text, { game, flag: "--vary", form: "RULE=VALUES" });
  const refuse = (problem: string): InputError =>
    new InputError(`--vary ${quote(text)}: ${problem}`);
  const isNumber = "min" in rule.spec, values: VariedValue[] = [];
  if (isNumber && /\d,0\d\d(?!\d)/.test(rest)) {
    throw refuse("a comma separates values. Write a thousand as 1000 or 1_000.");
  }
  for (const item of rest.split(",")) {
    if (item.trim() === "") throw refuse("a value is missing.");
    if (!item.includes("..")) values.push(parseRule(item, rule) as VariedValue);
    else if (isNumber) values.push(...parseRange(item, { rule, refuse }));
    else throw refuse("only a number can have a range. List the values, with commas.");
    limitCombinations(values.length);
  }
  return { rule: rule.key, values };
}

/** Reads `--baseline RULE=VALUE`. */
export function parseBaseline(text: string, game: Game): Baseline {
  const { rule, rest } = splitAtEquals(text, { game, flag: "--baseline", form: "RULE=VALUE" });
  return { rule: rule.key, value: parseRule(rest, rule) as VariedValue };
}

/** Reads the rule before the `=` of a flag's value, and gives the text after it. */
export function splitAtEquals(
  text: string,
  { game, flag, form }: { game: Game; flag: string; form: string },
): { rule: NamedRule; rest: string } {
  const [, name, rest] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InputError(`${flag} takes ${form}, not ${quote(text)}.`);
  const keys = Object.keys(game.rules), key = keys.find((key) => flagOf(key) === name);
  if (key === undefined) {
    const hint = keys.length > 0 ? ` ${suggestion(name, keys.map(flagOf))}` : "";
    throw new InputError(`${flag}: ${game.name} has no rule ${quote(name)}.${hint}`);
  }
  requireVariable(game, key);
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
