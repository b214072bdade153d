import { limitCombinations, requireVariable } from "../../batch/design.ts";
import type { Axis, Baseline, VariedValue } from "../../batch/experiment.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { flagOf, type NamedRule, parseRule, ruleOf } from "../../engine/rules.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { readWhole } from "../../engine/whole_number.ts";

/** Reads `--vary RULE=VALUES`: a list, whose items may be ranges if the rule is a number. */
export function parseAxis(text: string, game: Game): Axis {
  const { rule, rest } = splitAtEquals(text, { game, flag: "--vary", form: "RULE=VALUES" });
  const refuse = (problem: string): InputError =>
    new InputError(`--vary ${quote(text)}: ${problem}`);
  const isWhole = rule.spec.kind === "whole", values: VariedValue[] = [];
  if (isWhole && /\d,0\d\d(?!\d)/.test(rest)) {
    throw refuse("a comma separates values. Write a thousand as 1000 or 1_000.");
  }
  for (const item of rest.split(",")) {
    if (item.trim() === "") throw refuse("a value is missing.");
    if (!item.includes("..")) values.push(parseRule(item, rule) as VariedValue);
    else if (isWhole) values.push(...parseRange(item, { rule, refuse }));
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
  const [, first, last, stepText = "1"] = /^([^:]+?)\.\.([^:]+)(?::(.*))?$/.exec(item) ?? [];
  if (first === undefined) throw refuse("a range is FROM..TO or FROM..TO:STEP.");
  const [from, to] = [first, last].map((end) => BigInt(parseRule(end, rule) as number));
  const step = readWhole(stepText);
  if (step === undefined || step < 1n) {
    throw refuse(`the step must be a whole number from 1 up, not ${quote(stepText)}.`);
  }
  if (to < from) throw refuse(`a range goes upwards. Write ${to}..${from}.`);
  const count = (to - from) / step + 1n;
  limitCombinations(count);
  return Array.from({ length: Number(count) }, (_, i) => Number(from + BigInt(i) * step));
}
