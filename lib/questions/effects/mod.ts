import { MAX_RUNS } from "../../experiments/experiment.ts";
import { flagOf } from "../../engine/names.ts";
import { grouped } from "../../engine/text.ts";
import { nameOption, wholeOption } from "../../options/option.ts";
import { VARY_RANGES } from "../../options/sweeps.ts";
import type { Answered, CellTable, Chart, NamedInterval, QuestionKind } from "../question.ts";
import {
  EFFECTS_BUDGET,
  effectsQuestion,
  type EffectsRequest,
  type EffectsResult,
} from "./effects.ts";
import { tell } from "./words.ts";

/** Ranks rules. */
export const kind: QuestionKind<EffectsRequest, EffectsResult> = {
  usage: "GAME [RULES] --vary RULE=VALUES... --measure NAME",
  description: "Runs a sensitivity analysis: it ranks the varied rules by how much each one " +
    "affects a measure.",
  details: [
    "Each rule gets two Sobol indices. The first-order index is the share of the variance of " +
    "the measure's mean that the rule explains alone. The total index includes its " +
    "interactions with the other rules. Random noise is left out of both, so a rule with " +
    "no effect scores about 0.",
  ],
  examples: [
    "effects haunt --vary hunters=1..8 --vary fear=5..50 --measure solved",
  ],
  options: {
    vary: VARY_RANGES,
    measure: nameOption({ value: "NAME", help: "the measure to analyse" }),
    budget: wholeOption(`total number of runs (default ${grouped(EFFECTS_BUDGET)})`, {
      min: 1,
      max: MAX_RUNS,
    }),
  },
  refusals: { runs: "effects divides its runs by itself: give how many in all as --budget N." },
  ask: effectsQuestion,
  files: { effects: { table } },
  tell,
  charts,
};

function table({ result }: Answered<EffectsResult>): CellTable {
  return [
    ["rule", "first", "first_low", "first_high", "total", "total_low", "total_high"],
    ...result.effects.map(({ rule, first, firstLow, firstHigh, total, totalLow, totalHigh }) => [
      flagOf(rule),
      ...[first, firstLow, firstHigh, total, totalLow, totalHigh].map((share) => share.toFixed(6)),
    ]),
  ];
}

function charts({ result, measures }: Answered<EffectsResult>): Chart[] {
  const [measure] = Object.keys(measures);
  const axes = {
    along: "rule",
    quantity: `share of the variance of mean ${measure}`,
    isShare: true,
  };
  const rowsOf = (index: "first" | "total"): NamedInterval[] =>
    result.effects.map((effect) => ({
      name: flagOf(effect.rule),
      value: effect[index],
      low: effect[`${index}Low`],
      high: effect[`${index}High`],
    }));
  return [
    {
      ...axes,
      title: `Total Sobol index of each rule, for ${measure}`,
      note: "The share of the variance that a rule explains, including its interactions with " +
        "other rules, with 95% confidence intervals.",
      column: "total",
      rows: rowsOf("total"),
    },
    {
      ...axes,
      title: `First-order Sobol index of each rule, for ${measure}`,
      note: "The share of the variance that a rule explains by itself, with 95% confidence " +
        "intervals.",
      column: "first",
      rows: rowsOf("first"),
    },
  ];
}
