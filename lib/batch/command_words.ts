import type { GivenRules } from "../engine/rule_spec.ts";
import { flagOf, formatRule } from "../engine/rules.ts";
import { DEFAULT_START_MS } from "../log/clock.ts";
import type { Axis, Experiment } from "./experiment.ts";
import { isNarrowed } from "./tables.ts";

/** Rules as flags: `--give-up 20`. No path is ever recorded, so a file rule's value is `FILE`. */
export function ruleWords(rules: GivenRules): string[] {
  return Object.entries(rules).map(([key, value]) =>
    `--${flagOf(key)} ${typeof value === "object" ? "FILE" : formatRule(value)}`
  );
}

/** What follows `lockstep batch GAME` in the command that repeats an experiment, flag by flag. */
export function batchWords(experiment: Experiment): string[] {
  const { rules, vary, baseline, runs, firstSeed, rows, start, shard } = experiment;
  const { summarized, plugins } = experiment;
  return [
    ...ruleWords(rules),
    ...vary.map((axis) => `--vary ${flagOf(axis.rule)}=${valueList(axis)}`),
    ...baseline ? [`--baseline ${flagOf(baseline.rule)}=${formatRule(baseline.value)}`] : [],
    `--runs ${runs}`,
    ...firstSeed > 0 ? [`--first-seed ${firstSeed}`] : [],
    ...isNarrowed(experiment) ? summarized.map((name) => `--measure ${name}`) : [],
    ...rows === "runs" ? [] : [`--rows ${rows}`],
    ...start && Date.parse(start) !== DEFAULT_START_MS ? [`--start ${start}`] : [],
    ...shard ? [`--shard ${shard.index}/${shard.count}`] : [],
    ...plugins.map(() => "--plugin FILE"),
  ];
}

function valueList({ values }: Axis): string {
  // Twelve digits undo what doubles do to a decimal step: 0.1 + 2 * 0.1 is then 0.3.
  const tidy = (value: number): number => Number.isInteger(value) ? value : +value.toPrecision(12);
  const [first, second] = values.map(Number), step = tidy(second - first);
  const isRange = values.length > 2 && step > 0 &&
    values.every((value, i) => value === tidy(first + i * step));
  if (!isRange) return values.map(formatRule).join(",");
  return `${first}..${values.at(-1)}${step === 1 && Number.isInteger(first) ? "" : `:${step}`}`;
}
