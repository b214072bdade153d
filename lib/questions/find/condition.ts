import { type Column, valueAt } from "../../experiments/columns.ts";
import { InputError } from "../../engine/errors.ts";
import type { MeasureKinds } from "../../engine/data.ts";
import type { Game } from "../../engine/game.ts";
import { flagOf, spell, type Words } from "../../engine/names.ts";
import type { Rules } from "../../engine/rule_spec.ts";
import { takesFile } from "../../engine/rules.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { readReal } from "../../engine/numbers.ts";
import { ruleCell, ruleColumn } from "../../log/columns.ts";

type Value = string | number;

const COMPARISONS: Readonly<Record<string, (a: Value, b: Value) => boolean>> = {
  "=": (a, b) => a === b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const FORM = /^\s*([\w.-]+)\s*([=!<>]+)\s*(\S.*?)\s*$/s;

/** One side of a comparison. */
interface Operand {
  readonly isText: boolean;
  readonly measure?: string;
  readonly rule?: string;
  readonly value?: Value;
}

/** Some runs under the same rules. */
export interface Runs {
  readonly rules: Rules;
  readonly columns: Record<string, Column>;
}

/** Gives the test of some runs, by their positions. */
export type Condition = (runs: Runs) => (run: number) => boolean;

/** What a condition may name. */
export interface Scope {
  readonly game: Game;
  readonly measures: MeasureKinds;
  readonly rules: Rules;
}

/** Reads `MEASURE OP OTHER`, where OTHER is a value, a rule or a measure. Nothing is evaluated. */
export function parseCondition(text: string, scope: Scope): Condition {
  const refuse = (problem: Words): InputError =>
    new InputError((names) => `${names.of("where")} ${quote(text)}: ${spell(problem, names)}`);
  const [, measure, operator, other] = typeof text === "string" && FORM.exec(text) || [];
  if (measure === undefined || !Object.hasOwn(COMPARISONS, operator)) {
    throw refuse((names) =>
      "a condition is a measure, one of = != < <= > >=, and a value, a rule or a measure." +
      names.either("", " Put it in quotes, as a shell takes < and > for itself.")
    );
  }
  const { measures } = scope;
  if (!Object.hasOwn(measures, measure)) {
    const hint = suggestion(measure, Object.keys(measures));
    throw refuse(`${scope.game.name} has no measure ${quote(measure)}. ${hint}`);
  }
  const left = { measure, isText: measures[measure] === "text" };
  const right = operandOf(other, { ...scope, isText: left.isText, refuse });
  if (left.isText !== right.isText) throw refuse("text cannot be compared with a number.");
  if (left.isText && /[<>]/.test(operator)) throw refuse("text can be compared only by = and !=.");
  const compare = COMPARISONS[operator];
  return (runs) => {
    const leftAt = reader(left, runs);
    const rightAt = reader(right, runs);
    return (run) => {
      const a = leftAt(run);
      const b = rightAt(run);
      return a !== undefined && b !== undefined && compare(a, b);
    };
  };
}

function operandOf(
  word: string,
  { game, measures, rules, isText, refuse }: Scope & {
    isText: boolean;
    refuse(problem: Words): InputError;
  },
): Operand {
  const quoted = /^(["'])(.*)\1$/s.exec(word);
  if (quoted !== null) return { isText: true, value: quoted[2] };
  if (Object.hasOwn(measures, word)) return { isText: measures[word] === "text", measure: word };
  const keys = Object.keys(game.rules).filter((key) => !takesFile(game.rules[key]));
  const rule = keys.find((key) => [key, flagOf(key), ruleColumn(key)].includes(word));
  if (rule !== undefined) {
    if (rules[rule] === undefined) {
      throw refuse((names) => `${names.of(rule)} has no value. Set or vary it.`);
    }
    return { isText: typeof rules[rule] !== "number", rule };
  }
  if (/[=<>]/.test(word)) {
    throw refuse((names) =>
      `give each condition ${names.either("a place", "a --where")} of its own.`
    );
  }
  if (isText) return { isText, value: word };
  const value = readReal(word);
  if (value !== undefined) return { isText, value };
  const hint = suggestion(word, [...new Set([...Object.keys(measures), ...keys.map(flagOf)])]);
  throw refuse(`${quote(word)} is not a number, a rule or a measure. ${hint}`);
}

function reader(
  { measure, rule, value }: Operand,
  { rules, columns }: Runs,
): (run: number) => Value | undefined {
  if (measure !== undefined) return (run) => valueAt(columns[measure], run);
  const constant = rule === undefined ? value : ruleCell(rules[rule]);
  return () => constant;
}
