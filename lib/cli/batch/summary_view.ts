import { type Comparison, comparisonsOf, meanIn } from "../../experiments/comparisons.ts";
import {
  countRuns,
  describeSeeds,
  type Experiment,
  isPaired,
} from "../../experiments/experiment.ts";
import type { SummaryRow } from "../../experiments/summary.ts";
import { Sweep, tasksOf } from "../../experiments/sweep.ts";
import type { Format } from "../../engine/figures.ts";
import { AS_FLAGS, flagOf, formatRule } from "../../engine/names.ts";
import { counted, firstFew, grouped, listed, type Paint } from "../../engine/text.ts";
import { reachOf } from "../../statistics/interval.ts";
import {
  alignEnds,
  describeEnds,
  FEW_RUNS,
  FEW_RUNS_NOTE,
  formatFor,
  sameInAll,
  STAR_MEANING,
} from "../../statistics/words.ts";
import { alignTable, fitColumns } from "../columns.ts";

const MAX_GRID_WIDTH = 100;
const MAX_NAMED_COMBINATIONS = 3;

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
  const byMeasure = Map.groupBy(rows, ({ measure }) => measure);
  const groups = vary.length === 0 ? [rows] : summarized.map((name) => byMeasure.get(name) ?? []);
  const withGaps = (group: readonly SummaryRow[]): string[] => [
    ...list(group, context),
    ...gapsIn(group, { sweep: context.sweep, played: [...played.keys()] }),
  ];
  const blocks = (isGrid && rows.length > 0 ? grids(rows, context) : undefined) ??
    groups.filter(({ length }) => length > 0).map(withGaps);
  const absent = summarized.filter((name) => !byMeasure.has(name));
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

/** Names the combinations that have no row among those of one measure. */
function gapsIn(
  rows: readonly SummaryRow[],
  { sweep, played }: { sweep: Sweep; played: readonly number[] },
): string[] {
  const present = new Set(rows.map(({ combination }) => combination));
  const gaps = played.filter((combination) => !present.has(combination))
    .map((combination) => AS_FLAGS.rules(sweep.at(combination)));
  if (gaps.length === 0) return [];
  return [`No run has a value with ${listed(firstFew(gaps, MAX_NAMED_COMBINATIONS), "or")}.`];
}

function title({ experiment, sweep, paint }: Context): string[] {
  const { game, rules, runs, shard } = experiment;
  const each = sweep.count > 1 ? ` of each of ${counted(sweep.count, "combination")}` : "";
  const played = counted(countRuns(experiment), "run");
  return [
    `${paint("bold", `${game} ${AS_FLAGS.rules(rules)}`.trim())}: ` +
    `${counted(runs, "run")}${each}, ${describeSeeds(experiment)}`,
    ...shard ? [`This is shard ${shard.index}/${shard.count} alone, with ${played}.`] : [],
  ];
}

/** A row for each of these: the measures of a plain batch, or one measure's combinations. */
function list(rows: readonly SummaryRow[], context: Context): string[] {
  const { experiment, sweep, paint } = context;
  const { vary, measures } = experiment;
  const isSweep = vary.length > 0;
  const isShare = ({ measure }: SummaryRow): boolean => measures[measure] === "binary";
  const formatOf = (some: readonly SummaryRow[]): Format =>
    formatFor(some.map(meanIn), { isShare: isShare(some[0]) });
  const common = isSweep ? formatOf(rows) : undefined;
  const formats = rows.map((row) => common ?? formatOf([row]));
  const lacksRuns = rows.some(context.lacksRuns);
  const spread = (cell: (row: SummaryRow, format: Format) => string): string[] =>
    rows.map((row, i) => isShare(row) ? "" : cell(row, formats[i]));
  const extreme = (row: SummaryRow, value: number, format: Format): string =>
    measures[row.measure] === "real" ? format(value) : grouped(value);
  const differences = differencesOf(rows, context);
  const columns: [title: string, cells: string[]][] = [
    ...vary.map(({ rule }): [string, string[]] => [
      flagOf(rule),
      rows.map(({ combination }) => formatRule(sweep.at(combination)[rule])),
    ]),
    ["measure", rows.map(({ measure }) => isSweep ? "" : measure)],
    ["runs", rows.map(({ runs }) => lacksRuns ? grouped(runs) : "")],
    ["mean", rows.map(({ mean }, i) => formats[i](mean))],
    [
      "95% interval",
      alignEnds(rows.map((row, i) => describeEnds(meanIn(row), formats[i])))
        .map((cell, i) => cell || sameInAll(rows[i].runs)),
    ],
    ["sd", spread(({ sd }, format) => sd === undefined ? "" : format(sd))],
    ["min", spread((row, format) => extreme(row, row.min, format))],
    ["max", spread((row, format) => extreme(row, row.max, format))],
    [isShare(rows[0]) ? "difference, in points" : "difference", differences.values],
    ["95% interval", differences.intervals],
  ];
  const used = columns.filter(([, cells]) => cells.some((cell) => cell !== ""));
  const body = rows.map((_, i) => used.map(([, cells]) => cells[i]));
  const [header, ...lines] = alignTable([used.map(([name]) => name), ...body]);
  return [...isSweep ? [paint("bold", rows[0].measure)] : [], paint("dim", header), ...lines];
}

/** One measure over two rules, and its differences; nothing if neither rule fits across. */
function grids(rows: readonly SummaryRow[], context: Context): string[][] | undefined {
  const { experiment, paint } = context;
  const [{ measure }] = rows;
  const isShare = experiment.measures[measure] === "binary";
  const means = rows.map(meanIn);
  const format = formatFor(means, { isShare });
  const parts = [{
    title: measure,
    estimates: means,
    cells: rows.map(({ mean }) => format(mean)),
    format,
  }];
  if (isPaired(experiment)) {
    const { comparisons, values } = differencesOf(rows, context);
    parts.push({
      title: `difference in ${measure}${isShare ? ", in points" : ""}`,
      estimates: comparisons,
      cells: values,
      format: formatFor(comparisons, { isShare }),
    });
  }
  const blocks: string[][] = [];
  for (const { title, estimates, cells, format } of parts) {
    const byCombination = new Map(rows.map(({ combination }, i) => [combination, cells[i]]));
    const lines = [false, true].map((isTurned) => grid(byCombination, { ...context, isTurned }))
      .find(([, header]) => header.length <= MAX_GRID_WIDTH);
    if (lines === undefined) return undefined;
    const [across, header, ...body] = lines;
    const reaches = estimates.flatMap((estimate) => reachOf(estimate) ?? []);
    const most = Math.max(...reaches.flatMap(({ below, above }) => [below, above]));
    const reach = reaches.length > 0
      ? ` (95% intervals reach at most ${format(most)} either way)`
      : "";
    const constant = estimates.length - reaches.length;
    const note = constant > 0 && experiment.runs > 1
      ? [
        `Without an interval, as each is ${sameInAll(experiment.runs)}: ` +
        `${grouped(constant)} of these.`,
      ]
      : [];
    blocks.push([
      paint("bold", title) + reach,
      paint("dim", across),
      paint("dim", header),
      ...body,
      ...note,
    ]);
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
  return [indent + flagOf(across.rule), ...alignTable(table)];
}

/** One measure's differences from the baseline, and the cells that show them, row by row. */
function differencesOf(
  rows: readonly SummaryRow[],
  { experiment, sweep }: Context,
): { comparisons: Comparison[]; values: string[]; intervals: string[] } {
  const byCombination = comparisonsOf(rows, experiment);
  const comparisons = [...byCombination.values()];
  const isShare = experiment.measures[rows[0].measure] === "binary";
  const format = formatFor(comparisons, { isShare, isDifference: true });
  const own = rows.map(({ combination }) => byCombination.get(combination));
  const values = rows.map(({ combination }, i) => {
    if (isPaired(experiment) && sweep.baselineOf(combination) === combination) return "baseline";
    return own[i] === undefined ? "" : format(own[i].value) + (own[i].isClear ? "*" : " ");
  });
  const intervals = alignEnds(
    own.map((comparison) => comparison ? describeEnds(comparison, format) : ""),
  )
    .map((cell, i) => cell || sameInAll(own[i]?.seeds ?? 0));
  return { comparisons, values, intervals };
}
