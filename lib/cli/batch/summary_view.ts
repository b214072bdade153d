import { ruleWords } from "../../batch/command_words.ts";
import { type Comparison, comparisonsOf } from "../../batch/comparisons.ts";
import { countRuns, type Experiment, isPaired } from "../../batch/experiment.ts";
import type { SummaryRow } from "../../batch/summary_rows.ts";
import { Sweep, tasksOf } from "../../batch/sweep.ts";
import { flagOf, formatRule } from "../../engine/rules.ts";
import { counted, grouped, listed, type Paint } from "../../engine/text.ts";
import { FEW_RUNS, FEW_RUNS_NOTE, sameInAll, STAR_MEANING } from "../../statistics/words.ts";
import { alignRow, fitColumns } from "../columns.ts";
import { Figures, marginsOf } from "./figures.ts";

const MAX_GRID_WIDTH = 100;

/** What every part of the view draws on. */
interface Context {
  readonly experiment: Experiment;
  readonly sweep: Sweep;
  readonly paint: Paint;
  /** Whether some runs of a row's combination do not have its measure. */
  lacksRuns(row: SummaryRow): boolean;
}

/** A summary as lines for reading: a table, a table for each measure of a sweep, or a grid. */
export function summaryView(
  experiment: Experiment,
  { rows, paint }: { rows: readonly SummaryRow[]; paint: Paint },
): string[] {
  const { vary, summarized, baseline } = experiment;
  const played = new Map([...tasksOf(experiment)].map((task) => [task.combination, task.count]));
  const lacksRuns = ({ combination, runs }: SummaryRow): boolean => runs < played.get(combination)!;
  const context = { experiment, sweep: new Sweep(experiment), paint, lacksRuns };
  const isWhole = countRuns(experiment) === context.sweep.count * experiment.runs;
  const isGrid = vary.length === 2 && summarized.length === 1 && isWhole && !rows.some(lacksRuns);
  const groups = vary.length === 0
    ? [rows]
    : summarized.map((name) => rows.filter(({ measure }) => measure === name));
  const blocks = (isGrid && rows.length > 0 ? grids(rows, context) : undefined) ??
    groups.filter(({ length }) => length > 0).map((group) => list(group, context));
  const absent = summarized.filter((name) => rows.every(({ measure }) => measure !== name));
  if (absent.length > 0) blocks.push([`No run has a value for ${listed(absent, "or")}.`]);
  if (rows.some(lacksRuns)) {
    blocks.push(["A run without a value is left out of that measure."]);
  }
  const isFew = ({ measure, runs, ciLow }: SummaryRow): boolean =>
    runs <= FEW_RUNS && ciLow !== undefined && experiment.measures[measure] !== "binary";
  if (rows.some(isFew)) blocks.push([FEW_RUNS_NOTE]);
  if (baseline !== undefined && isPaired(experiment)) {
    const name = `${flagOf(baseline.rule)}=${formatRule(baseline.value)}`;
    blocks.push([
      `Differences are from ${name}, on the same seeds.`,
      STAR_MEANING,
    ]);
  }
  return [...title(context), ...blocks.flatMap((block) => ["", ...block])];
}

function title({ experiment, sweep, paint }: Context): string[] {
  const { game, rules, runs, firstSeed, shard } = experiment;
  const each = sweep.count > 1 ? ` of each of ${counted(sweep.count, "combination")}` : "";
  const seeds = runs > 1 ? `seeds ${firstSeed} to ${firstSeed + (runs - 1)}` : `seed ${firstSeed}`;
  const played = counted(countRuns(experiment), "run");
  return [
    `${paint("bold", [game, ...ruleWords(rules)].join(" "))}: ` +
    `${counted(runs, "run")}${each}, ${seeds}`,
    ...shard ? [`This is shard ${shard.index}/${shard.count} alone, with ${played}.`] : [],
  ];
}

/** A row for each of these: the measures of a plain batch, or one measure's combinations. */
function list(rows: readonly SummaryRow[], context: Context): string[] {
  const { experiment, sweep, paint } = context, { vary, measures } = experiment;
  const isSweep = vary.length > 0;
  const figuresOf = (of: "mean" | "diff"): Figures[] => {
    const shared = new Figures(measures[rows[0].measure], marginsOf(rows, of));
    return rows.map((row) =>
      isSweep ? shared : new Figures(measures[row.measure], marginsOf([row], of))
    );
  };
  const means = figuresOf("mean");
  const diffs = figuresOf("diff");
  const comparisons = comparisonsOf(rows, experiment);
  const comparisonOf = ({ combination }: SummaryRow): Comparison | undefined =>
    comparisons.get(combination);
  const spread = (cell: (row: SummaryRow, i: number) => string): string[] =>
    rows.map((row, i) => measures[row.measure] === "binary" ? "" : cell(row, i));
  const columns: [title: string, cells: string[]][] = [
    ...vary.map(({ rule }): [string, string[]] => [
      flagOf(rule),
      rows.map(({ combination }) => formatRule(sweep.at(combination)[rule])),
    ]),
    ["measure", rows.map(({ measure }) => isSweep ? "" : measure)],
    ["runs", rows.map(({ runs }) => rows.some(context.lacksRuns) ? grouped(runs) : "")],
    ["mean", rows.map(({ mean }, i) => means[i].plain(mean))],
    [
      "95% interval",
      intervals(rows.map((r, i) => [r.ciLow, r.ciHigh].map((end) => means[i].plain(end))))
        .map((cell, i) => cell || sameInAll(rows[i].runs)),
    ],
    ["sd", spread(({ sd }, i) => means[i].plain(sd))],
    ["min", spread(({ min }, i) => means[i].extreme(min))],
    ["max", spread(({ max }, i) => means[i].extreme(max))],
    [
      "difference",
      rows.map((row, i) => difference(row, { ...context, comparisons, figures: diffs[i] })),
    ],
    [
      "95% interval",
      intervals(rows.map((r, i) => [r.diffLow, r.diffHigh].map((end) => diffs[i].signed(end))))
        .map((cell, i) => cell || sameInAll(comparisonOf(rows[i])?.seeds ?? 0)),
    ],
  ];
  const used = columns.filter(([, cells]) => cells.some((cell) => cell !== ""));
  const body = rows.map((_, i) => used.map(([, cells]) => cells[i]));
  const [header, ...lines] = aligned([used.map(([name]) => name), ...body]);
  return [...isSweep ? [paint("bold", rows[0].measure)] : [], paint("dim", header), ...lines];
}

/** One measure over two rules, and its differences; nothing if neither rule fits across. */
function grids(rows: readonly SummaryRow[], context: Context): string[][] | undefined {
  const { experiment, paint } = context, [{ measure }] = rows;
  const comparisons = comparisonsOf(rows, experiment);
  const blocks: string[][] = [];
  for (const of of isPaired(experiment) ? ["mean", "diff"] as const : ["mean"] as const) {
    const margins = marginsOf(rows, of);
    const figures = new Figures(experiment.measures[measure], margins);
    const cells = new Map(rows.map((row) => [
      row.combination,
      of === "mean"
        ? figures.plain(row.mean)
        : difference(row, { ...context, comparisons, figures }),
    ]));
    const lines = [false, true].map((isTurned) => grid(cells, { ...context, isTurned }))
      .find(([, header]) => header.length <= MAX_GRID_WIDTH);
    if (lines === undefined) return undefined;
    const [across, header, ...body] = lines;
    const reach = margins.length === 0
      ? ""
      : ` (95% intervals reach at most ${figures.plain(Math.max(...margins))} either way)`;
    const heading = paint("bold", of === "mean" ? measure : `difference in ${measure}`) + reach;
    const constant = rows.filter((row) =>
      row[of] !== undefined && (of === "mean" ? row.ciLow : row.diffLow) === undefined
    ).length;
    const note = constant > 0 && experiment.runs > 1
      ? [
        `Without an interval, as each is ${sameInAll(experiment.runs)}: ${
          grouped(constant)
        } of these.`,
      ]
      : [];
    blocks.push([heading, paint("dim", across), paint("dim", header), ...body, ...note]);
  }
  return blocks;
}

function grid(
  cells: ReadonlyMap<number, string>,
  { experiment: { vary: [slow, fast] }, isTurned }: Context & { isTurned: boolean },
): string[] {
  const [down, across] = isTurned ? [fast, slow] : [slow, fast];
  const cell = (row: number, column: number): string => {
    const [i, j] = isTurned ? [column, row] : [row, column];
    return cells.get(i * fast.values.length + j) ?? "";
  };
  const table = [
    [flagOf(down.rule), ...across.values.map(formatRule)],
    ...down.values.map((value, i) => {
      return [formatRule(value), ...across.values.map((_, j) => cell(i, j))];
    }),
  ];
  const indent = " ".repeat(fitColumns(table)[0].width + 2);
  return [indent + flagOf(across.rule), ...aligned(table)];
}

function difference(
  { combination }: SummaryRow,
  context: Context & { comparisons: ReadonlyMap<number, Comparison>; figures: Figures },
): string {
  if (!isPaired(context.experiment)) return "";
  if (context.sweep.baselineOf(combination) === combination) return "baseline";
  const comparison = context.comparisons.get(combination);
  if (comparison === undefined) return "";
  return context.figures.signed(comparison.value) + (comparison.isClear ? "*" : " ");
}

function intervals(ends: readonly (readonly string[])[]): string[] {
  const width = Math.max(...ends.map(([, high]) => high.length));
  return ends.map(([low, high]) => low === "" ? "" : `${low} to ${high.padStart(width)}`);
}

function aligned(table: readonly (readonly string[])[]): string[] {
  const columns = fitColumns(table);
  return table.map((row) => alignRow(row, columns));
}
