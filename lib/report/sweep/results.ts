import { countCombinations, type Experiment } from "../../experiments/experiment.ts";
import type { StoredTable } from "../../batch/folder/layout.ts";
import type { BatchFolder } from "../../batch/folder/reader.ts";
import { RunReader } from "../../batch/folder/run_reader.ts";
import type { SummaryRow } from "../../experiments/summary.ts";
import { numericMeasures } from "../../experiments/tables.ts";
import type { Interval } from "../../statistics/interval.ts";
import { MOST_SERIES } from "../charts/estimates.ts";
import { isDrawable } from "../../drawing/charts/scales.ts";
import { type Change, changesOf, thinned } from "./changes.ts";
import { Distribution, TextCounts } from "./distribution.ts";
import { Means } from "./means.ts";
import { meansOfOne, pooledMeans } from "./tick_means.ts";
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
  /** Its means by tick: for values of the rule that changes it most, or else of all runs. */
  readonly curves?: readonly TickCurve[];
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
  const numbers = counted.map((result) => ({ ...result, changes: changesOf(result.means, rules) }));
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
): Omit<NumericResult, "changes"> {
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

function withCurves(numbers: readonly NumericResult[], ticks: StoredTable): NumericResult[] {
  const { measures, runs } = ticks.experiment;
  const series = numbers.map(({ name, means, changes: [change] }) =>
    (change ? thinned(change, MOST_SERIES) : [undefined]).map((level) => {
      const isPooled = (level?.matched.size ?? countCombinations(ticks.experiment.vary)) > 1;
      return {
        level,
        place: Object.keys(measures).indexOf(name),
        means: isPooled
          ? pooledMeans(measures[name], { runs, blocks: means.blocks })
          : meansOfOne(measures[name]),
      };
    })
  );
  using reader = new RunReader(ticks);
  let lastTick = 0;
  for (const { combination } of reader.tasks()) {
    const fed = series.flat().filter(({ level }) => level?.matched.has(combination) ?? true);
    while (reader.next()) {
      const { cells, index: tick, seed } = reader;
      for (let i = 0; i < fed.length; i++) fed[i].means.add(cells[fed[i].place], tick, seed);
      if (tick > lastTick) lastTick = tick;
    }
    for (const { means } of fed) means.endCombination();
  }
  return numbers.map((result, i) => {
    const curves = series[i].map(({ level, means }) => {
      return { level, estimates: means.estimates(lastTick) };
    });
    const ends = curves.flatMap(({ estimates }) => [...estimates.values()])
      .flatMap(({ value, low = value, high = value }) => [low, high]);
    return isDrawable(ends) ? { ...result, curves } : result;
  });
}
