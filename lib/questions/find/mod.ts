import { MAX_RUNS } from "../../experiments/experiment.ts";
import { grouped } from "../../engine/text.ts";
import { ruleCell, ruleColumn } from "../../log/columns.ts";
import { writtenCell } from "../../log/csv_cell.ts";
import { listOption, nameOption, switchOption, wholeOption } from "../../options/option.ts";
import { VARY_LISTS } from "../../options/sweeps.ts";
import {
  type Answered,
  type CellTable,
  type Chart,
  MOST_CHART_ROWS,
  type QuestionKind,
} from "../question.ts";
import { FIND_RUNS, findQuestion, type FindRequest, type FindResult } from "./find.ts";
import { tell } from "./words.ts";

// The matches are kept in memory.
const MAX_COUNT = 10_000;

/** Looks for runs. */
export const kind: QuestionKind<FindRequest, FindResult> = {
  usage: "GAME [RULES] --where CONDITION... [FLAGS]",
  description: "Finds seeds whose runs meet your conditions, so that you can replay a rare case.",
  details: [
    "A CONDITION compares a measure with a value, a rule or another measure, using =, !=, <, " +
    "<=, > or >=. Put quotes around a condition that contains < or >.",
    "find stops as soon as it has --count matches. With --min or --max, it plays all the " +
    "runs and keeps the most extreme matches. The exit code is 1 if no run matches.",
  ],
  examples: [
    "find haunt --where solved=1 --where 'left_afraid>=2' --count 5",
    "find haunt --where solved=1 --min ticks",
    "find haunt --where solved=1 --where left_afraid=hunters --shrink",
  ],
  options: {
    where: listOption({
      value: "CONDITION",
      help: "a condition that a run must meet; repeatable",
    }),
    vary: {
      ...VARY_LISTS,
      help: "also search these values of a rule, written as for batch; repeatable",
    },
    min: nameOption({
      value: "MEASURE",
      help: "keep the matches with the lowest value of this measure",
    }),
    max: nameOption({
      value: "MEASURE",
      help: "keep the matches with the highest value of this measure",
    }),
    count: wholeOption(`number of matches to print (default 1, at most ${grouped(MAX_COUNT)})`, {
      min: 1,
      max: MAX_COUNT,
    }),
    runs: wholeOption(
      `maximum seeds for each combination (default: ${grouped(FIND_RUNS)} runs in all)`,
      { min: 1, max: MAX_RUNS },
    ),
    shrink: switchOption(
      "look for the smallest rules and the shortest run that still match; with --vary, " +
        "only the varied rules shrink",
    ),
  },
  ask: findQuestion,
  files: { find: { table } },
  tell,
  charts,
};

/** The matches, as rows of `runs.csv`. */
function table({ result: { varied, found }, measures: kinds }: Answered<FindResult>): CellTable {
  const names = Object.keys(kinds);
  return [
    [...varied.map(ruleColumn), "seed", ...names],
    ...found.map(({ seed, rules, measures }) =>
      [
        ...varied.map((rule) => ruleCell(rules[rule])),
        seed,
        ...names.map((name) => measures[name]),
      ].map(writtenCell)
    ),
  ];
}

/** Each number in which the matches differ: match by match, or as a histogram if they are many. */
function charts({ result: { found }, measures }: Answered<FindResult>): Chart[] {
  return Object.keys(measures).flatMap((measure): Chart[] => {
    const rows = found.flatMap(({ seed, measures: { [measure]: value } }, i) =>
      typeof value === "number" ? [{ name: `${i + 1}: seed ${seed}`, value }] : []
    );
    if (rows.every(({ value }) => value === rows[0].value)) return [];
    const matches = rows.length === found.length
      ? `all ${grouped(found.length)} matches`
      : `the ${grouped(rows.length)} of ${grouped(found.length)} matches that have a value`;
    if (rows.length <= MOST_CHART_ROWS) {
      const title = `${measure} of each match`;
      const note = `Shows ${matches}, in the order of the table.`;
      return [{ title, note, along: "match", quantity: measure, column: measure, rows }];
    }
    return [{
      title: `Distribution of ${measure} among the matches`,
      note: `Share of ${matches}.`,
      along: measure,
      quantity: "share of matches",
      column: "share",
      isShare: true,
      values: rows.map(({ value }) => value),
      isWhole: measures[measure] !== "real",
    }];
  });
}
