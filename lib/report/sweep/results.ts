import { countCombinations, type Experiment } from "../../experiments/experiment.ts";
import type { StoredTable } from "../../batch/folder/layout.ts";
import type { BatchFolder } from "../../batch/folder/reader.ts";
import { RunReader } from "../../batch/folder/run_reader.ts";
import type { SummaryRow } from "../../experiments/summary.ts";
import { numericMeasures } from "../../experiments/tables.ts";
import type { Interval } from "../../statistics/interval.ts";
import { isDrawable } from "../../drawing/charts/scales.ts";
import { type Change, changesOf, type LevelMean } from "./changes.ts";
import { type Colouring, colouringOf } from "./colouring.ts";
import { Distribution, TextCounts } from "./distribution.ts";
import { Means } from "./means.ts";
import { meansOfOne, pooledMeans, type TickMeans } from "./tick_means.ts";
import { type Level, variedRulesOf } from "./varied_rules.ts";

/** Up to this many combinations, each has a distribution of its own. */
const MOST_GROUPS = 4;

/** A numeric measure's extremes over all combinations. */
export interface MeasureRange {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  /** How many runs have a value of it. */
  readonly runs: number;
}

/** What a batch found of a numeric measure. */
export interface NumericResult extends MeasureRange {
  /** Whether it is 0 or 1, so that its mean is a share of the runs. */
  readonly isShare: boolean;
  readonly isWhole: boolean;
  /** Whether every combination has the same mean, so that there is nothing to compare. */
  readonly isFlat: boolean;
  readonly means: Means;
  readonly distribution: Distribution;
  readonly changes: readonly Change[];
  /** The colours of its page. */
  readonly colouring: Colouring;
  /** Its means by tick, split by each rule of the colouring, or else of all runs. */
  readonly splits?: readonly TickSplit[];
}

/** A curve for some values of a rule. A measure that has no values to tell apart has one curve. */
export interface TickSplit {
  readonly change?: Change;
  readonly curves: readonly TickCurve[];
}

/** A measure's means by tick. */
export interface TickCurve {
  readonly level?: Level;
  readonly estimates: ReadonlyMap<number, Interval>;
}

/** What a batch found of a text measure. */
export interface TextResult {
  readonly name: string;
  readonly values: TextCounts;
}

/** What a batch found, from one reading of its runs and one of its ticks. */
export function readResults(
  { experiment, summary, runs, ticks }: BatchFolder,
): { numbers: NumericResult[]; texts: TextResult[]; undrawable: MeasureRange[] } {
  const rows = Map.groupBy(summary.rows, ({ measure }) => measure);
  const names = Object.keys(experiment.measures);
  const ranges = experiment.summarized.filter((name) => rows.has(name))
    .map((name) => rangeOf(rows.get(name)!));
  const undrawable = ranges.filter(({ min, max, runs }) =>
    !isDrawable([min, max], { terms: runs })
  );
  const counted = ranges.filter((range) => !undrawable.includes(range))
    .map((range) => begin(range, { rows: rows.get(range.name)!, experiment }));
  const texts = textMeasures(experiment).map((name) => ({ name, values: new TextCounts() }));
  const numberPlaces = counted.map(({ name }) => names.indexOf(name));
  const textPlaces = texts.map(({ name }) => names.indexOf(name));
  using reader = new RunReader(runs, { hasTexts: texts.length > 0 });
  for (const { combination } of reader.tasks()) {
    while (reader.next()) {
      for (let i = 0; i < counted.length; i++) {
        const value = reader.cells[numberPlaces[i]];
        if (value === undefined) continue;
        counted[i].means.add(value, combination, reader.seed);
        counted[i].distribution.add(value, combination, reader.seed);
      }
      for (let i = 0; i < texts.length; i++) texts[i].values.add(reader.texts[textPlaces[i]]);
    }
  }
  const rules = variedRulesOf(experiment);
  const colouring = colouringOf(rules, { hasTicks: ticks !== undefined });
  const numbers = counted.map((result) => {
    return { ...result, colouring, changes: changesOf(result.means, rules) };
  });
  return { numbers: ticks === undefined ? numbers : withCurves(numbers, ticks), texts, undrawable };
}

// There are none if `--measure` has asked for others only.
function textMeasures({ measures, summarized }: Experiment): string[] {
  if (summarized.length < numericMeasures(measures).length) return [];
  return Object.keys(measures).filter((name) => measures[name] === "text");
}

function rangeOf(rows: readonly SummaryRow[]): MeasureRange {
  return {
    name: rows[0].measure,
    min: Math.min(...rows.map(({ min }) => min)),
    max: Math.max(...rows.map(({ max }) => max)),
    runs: rows.reduce((sum, { runs }) => sum + runs, 0),
  };
}

function begin(
  range: MeasureRange,
  { rows, experiment }: { rows: readonly SummaryRow[]; experiment: Experiment },
): Omit<NumericResult, "changes" | "colouring"> {
  const kind = experiment.measures[range.name];
  const isWhole = kind !== "real";
  const count = countCombinations(experiment.vary);
  return {
    ...range,
    isShare: kind === "binary",
    isWhole,
    isFlat: rows.every(({ mean }) => mean === rows[0].mean),
    means: new Means(rows, experiment),
    distribution: new Distribution({ ...range, isWhole }, count > MOST_GROUPS ? 1 : count),
  };
}

/** A curve whose ticks are still being read. */
interface Growing {
  readonly level?: LevelMean;
  /** The measure's place among the cells of a row. */
  readonly place: number;
  readonly means: TickMeans;
}

function withCurves(numbers: readonly NumericResult[], ticks: StoredTable): NumericResult[] {
  const planned = numbers.map((result) => planSplits(result, ticks.experiment));
  const all = planned.flat().flatMap(({ curves }) => curves);
  using reader = new RunReader(ticks);
  let lastTick = 0;
  for (const { combination } of reader.tasks()) {
    const fed = all.filter(({ level }) => level?.matched.has(combination) ?? true);
    while (reader.next()) {
      const { cells, index: tick, seed } = reader;
      for (let i = 0; i < fed.length; i++) fed[i].means.add(cells[fed[i].place], tick, seed);
      if (tick > lastTick) lastTick = tick;
    }
    for (const { means } of fed) means.endCombination();
  }
  return numbers.map((result, i) => {
    const splits = planned[i].map(({ change, curves }) => ({
      change,
      curves: curves.map(({ level, means }) => ({ level, estimates: means.estimates(lastTick) })),
    }));
    const ends = splits.flatMap(({ curves }) => curves)
      .flatMap(({ estimates }) => [...estimates.values()])
      .flatMap(({ value, low = value, high = value }) => [low, high]);
    return isDrawable(ends) ? { ...result, splits } : result;
  });
}

function planSplits(
  { name, means: { blocks }, changes, colouring }: NumericResult,
  { measures, runs, vary }: Experiment,
): { change?: Change; curves: Growing[] }[] {
  const curveOf = (level?: LevelMean): Growing => {
    const kind = measures[name];
    const isPooled = (level?.matched.size ?? countCombinations(vary)) > 1;
    const means = isPooled ? pooledMeans(kind, { runs, blocks }) : meansOfOne(kind);
    return { level, place: Object.keys(measures).indexOf(name), means };
  };
  if (colouring.size === 0) return [{ curves: [curveOf()] }];
  return [...colouring].map(([rule, looks]) => {
    const change = changes.find((change) => change.rule === rule);
    const levels = change?.levels.filter(({ value }) => looks.has(value)) ?? [];
    return levels.length > 0 ? { change, curves: levels.map(curveOf) } : { curves: [curveOf()] };
  });
}
