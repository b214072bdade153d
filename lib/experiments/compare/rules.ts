// Matches the rules of two batches by name and value, so the order of `--vary` makes no difference.
import { InputError } from "../../engine/errors.ts";
import { formatRule } from "../../engine/names.ts";
import { grouped } from "../../engine/text.ts";
import {
  countCombinations,
  type Experiment,
  MAX_COMBINATIONS,
  type VariedValue,
} from "../experiment.ts";
import { type Combination, Sweep } from "../sweep.ts";
import type { ComparedAxis, RuleDifference } from "./result.ts";
import { describeValues } from "./values.ts";

/** A combination that is compared, and its number in each batch. */
export interface Pairing {
  readonly rules: Combination;
  readonly a: number;
  readonly b: number;
}

/** The rules that neither batch varies, and that do not have the same value in both. */
export function ruleDifferences(a: Experiment, b: Experiment): RuleDifference[] {
  const inA = fixedRules(a);
  const inB = fixedRules(b);
  const varied = variedRules(a, b);
  return [...new Set([...inA.keys(), ...inB.keys()])]
    .filter((rule) => !varied.includes(rule))
    .map((rule) => ({ rule, a: inA.get(rule), b: inB.get(rule) }))
    .filter(({ a, b }) => keyOf(a) !== keyOf(b));
}

/**
 * The rules that either batch varies, in A's order, with the values that both have. A batch that
 * fixes such a rule has just that value. It is an error if no combination is left.
 */
export function sharedAxes(a: Experiment, b: Experiment): ComparedAxis[] {
  const axes = variedRules(a, b).map((rule) => sharedAxis(rule, [a, b]));
  const count = countCombinations(axes);
  if (count <= MAX_COMBINATIONS) return axes;
  throw new InputError(
    `Each batch varies a rule that the other lacks, which makes ${grouped(count)} combinations ` +
      `to compare, but the limit is ${grouped(MAX_COMBINATIONS)}.`,
  );
}

/** Every combination of the shared axes. */
export function pairingsOf(
  vary: readonly ComparedAxis[],
  { a, b }: { a: Experiment; b: Experiment },
): Pairing[] {
  const sweep = new Sweep({ vary });
  const numberInA = numbering(a);
  const numberInB = numbering(b);
  return Array.from({ length: sweep.count }, (_, combination) => {
    const rules = sweep.at(combination);
    return { rules, a: numberInA(rules), b: numberInB(rules) };
  });
}

function sharedAxis(rule: string, [a, b]: readonly Experiment[]): ComparedAxis {
  const inA = valuesOf(rule, a);
  const inB = valuesOf(rule, b);
  if (inA.length === 0) return { rule, values: inB, onlyA: [], onlyB: [], absentFrom: "A" };
  if (inB.length === 0) return { rule, values: inA, onlyA: [], onlyB: [], absentFrom: "B" };
  const keysOfA = new Set(inA.map(keyOf));
  const keysOfB = new Set(inB.map(keyOf));
  const values = inA.filter((value) => keysOfB.has(keyOf(value)));
  if (values.length === 0) {
    throw new InputError((names) =>
      `The batches have no combination in common: ${names.of(rule)} is ` +
      `${describeValues(inA)} in A, but ${describeValues(inB)} in B.`
    );
  }
  return {
    rule,
    values,
    onlyA: inA.filter((value) => !keysOfB.has(keyOf(value))),
    onlyB: inB.filter((value) => !keysOfA.has(keyOf(value))),
  };
}

/** A function that gives the number of a combination in this batch's own sweep. */
function numbering({ vary }: Experiment): (rules: Combination) => number {
  const positions = vary.map(({ values }) => new Map(values.map((value, i) => [keyOf(value), i])));
  return (rules) =>
    vary.reduce(
      (number, { rule, values }, i) =>
        number * values.length + positions[i].get(keyOf(rules[rule]))!,
      0,
    );
}

function valuesOf(rule: string, experiment: Experiment): readonly VariedValue[] {
  const axis = experiment.vary.find((axis) => axis.rule === rule);
  const fixed = fixedRules(experiment).get(rule) as VariedValue | undefined;
  return axis?.values ?? (fixed === undefined ? [] : [fixed]);
}

function variedRules(a: Experiment, b: Experiment): string[] {
  return [...new Set([...a.vary, ...b.vary].map(({ rule }) => rule))];
}

function fixedRules({ rules, defaults }: Experiment): Map<string, unknown> {
  return new Map(Object.entries({ ...defaults, ...rules }));
}

// Values that are typed alike are the same, even if one game has a switch and the other a choice.
function keyOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return JSON.stringify(typeof value === "object" ? value : formatRule(value));
}
