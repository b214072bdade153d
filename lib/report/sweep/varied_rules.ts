import type { Experiment } from "../../experiments/experiment.ts";
import { Sweep } from "../../experiments/sweep.ts";
import { flagOf } from "../../engine/names.ts";
import { ruleCell } from "../../log/columns.ts";

/** One value of a varied rule. */
export interface Level {
  /** As it is typed, but a number as a number. */
  readonly value: string | number;
  /** The combinations that have it. */
  readonly combinations: ReadonlySet<number>;
}

/** A rule that a batch gave several values. */
export interface VariedRule {
  /** Its name on the command line. */
  readonly flag: string;
  readonly isNumeric: boolean;
  /** Numbers rising, and names as they were given. */
  readonly levels: readonly Level[];
  readonly baseline?: Level;
}

/** The rules that differ between an experiment's combinations. */
export function variedRulesOf(experiment: Experiment): VariedRule[] {
  const { vary, baseline } = experiment;
  const sweep = new Sweep(experiment);
  const keys = Array.from({ length: sweep.count }, (_, combination) => sweep.key(combination));
  return vary.map(({ rule, values }, i) => {
    const levels = [...Map.groupBy(keys.keys(), (combination) => keys[combination][i]!)]
      .map(([value, combinations]) => ({ value, combinations: new Set(combinations) }));
    const isNumeric = typeof values[0] === "number";
    if (isNumeric) levels.sort((a, b) => Number(a.value) - Number(b.value));
    const base = rule === baseline?.rule ? ruleCell(baseline.value) : undefined;
    const level = levels.find(({ value }) => value === base);
    return { flag: flagOf(rule), isNumeric, levels, baseline: level };
  }).filter(({ levels }) => levels.length > 1);
}

/** A combination in words: `hunters 4, boredom 20`. */
export function describeCombination(experiment: Experiment, combination: number): string {
  return new Sweep(experiment).key(combination)
    .map((value, i) => `${flagOf(experiment.vary[i].rule)} ${value}`).join(", ");
}
