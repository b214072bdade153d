import { MAX_RUNS } from "../../experiments/experiment.ts";
import { SUMMARY_COLUMNS } from "../../experiments/tables.ts";
import type { Cell } from "../../engine/data.ts";
import { describeRules } from "../../experiments/compare/values.ts";
import { counted, grouped } from "../../engine/text.ts";
import { ruleCell, ruleColumn } from "../../log/columns.ts";
import { writtenCell } from "../../log/csv_cell.ts";
import { nameOption, wholeOption } from "../../options/option.ts";
import { VARY_RANGES } from "../../options/sweeps.ts";
import type { Answered, CellTable, Chart, QuestionKind } from "../question.ts";
import { TARGET } from "./target_option.ts";
import { TUNE_BUDGET, tuneQuestion, type TuneRequest, type TuneResult } from "./tune.ts";
import { tell } from "./words.ts";

/** Searches for rules. */
export const kind: QuestionKind<TuneRequest, TuneResult> = {
  usage: "GAME [RULES] --vary RULE=VALUES... GOAL... [FLAGS]",
  description: "Searches for the values of rules that bring a measure's mean to a target, or " +
    "that maximize or minimize it.",
  details: [
    "Give the ranges to search with --vary. A GOAL is --target, --maximize or " +
    "--minimize. After the search, tune measures the chosen rules on fresh seeds that the " +
    "search did not use. The exit code is 1 if it finds no rules that meet a target.",
  ],
  examples: [
    "tune haunt --vary boredom=5..50 --vary fear=5..50 --target solved=0.5",
    "tune haunt --vary give-up=0..100 --maximize solved",
  ],
  options: {
    vary: VARY_RANGES,
    target: TARGET,
    maximize: nameOption({ value: "MEASURE", help: "maximize the mean of this measure" }),
    minimize: nameOption({ value: "MEASURE", help: "minimize the mean of this measure" }),
    budget: wholeOption(`maximum number of runs for the search (default ${grouped(TUNE_BUDGET)})`, {
      min: 100,
      max: MAX_RUNS / 2,
    }),
    runs: wholeOption("fresh runs that check the result (default: up to a tenth of the budget)", {
      min: 2,
      max: MAX_RUNS / 2,
    }),
  },
  ask: tuneQuestion,
  files: { tune: { table } },
  tell,
  charts,
};

/** The pick's rows of a summary. */
function table({ result: { rules, summary } }: Answered<TuneResult>): CellTable {
  return [
    [...Object.keys(rules).map(ruleColumn), ...SUMMARY_COLUMNS],
    ...summary.map(({ measure, runs, mean, sd, ciLow, ciHigh, min, max }) => [
      ...Object.values(rules).map(ruleCell).map(writtenCell),
      ...[measure, runs, ...[mean, sd, ciLow, ciHigh].map(figureCell), min, max],
    ]),
  ];
}

/** A summary's figure has six decimals, unless it is so small that it needs more. */
function figureCell(figure: number | undefined): Cell {
  return Number(figure?.toFixed(6)) === figure ? figure.toFixed(6) : figure;
}

function charts({ result, measures, isUnconfirmed }: Answered<TuneResult>): Chart[] {
  if (isUnconfirmed) return [];
  return result.summary.map(({ measure, runs, mean, ciLow, ciHigh }, i) => {
    const wanted = result.targets.slice(i, i + 1).map(({ value, tolerance }) => {
      // 0.5 less 0.05 is the 0.45 that the user typed, and not the double just below it.
      const [low, high] = [value - tolerance, value + tolerance]
        .map((end) => Number(end.toPrecision(15)));
      return { name: "target", value, low, high };
    });
    const isShare = measures[measure] === "binary";
    const interval = ciLow === undefined ? "" : ", with its 95% confidence interval";
    const key = wanted.length > 0 ? " The target's line shows its tolerance." : "";
    return {
      title: `${measure} under the rules found`,
      note: `The result is the mean of ${counted(runs, "new run")}${interval}.${key} ` +
        `The rules are ${describeRules(result.rules)}.`,
      along: "",
      quantity: isShare ? `${measure} (share of runs)` : `mean ${measure}`,
      column: `mean_${measure}`,
      isShare,
      rows: [{ name: "result", value: mean, low: ciLow, high: ciHigh }, ...wanted],
    };
  });
}
