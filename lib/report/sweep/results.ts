import { countCombinations, type Experiment } from "../../batch/experiment.ts";
import type { StoredTable } from "../../batch/folder/layout.ts";
import type { BatchFolder } from "../../batch/folder/reader.ts";
import { RunReader } from "../../batch/folder/run_reader.ts";
import type { SummaryRow } from "../../batch/summary_rows.ts";
import { numericMeasures } from "../../batch/tables.ts";
import { MOST_SERIES } from "../charts/estimates.ts";
import type { Interval } from "../charts/intervals.ts";
import { type Change, changesOf, thinned } from "./changes.ts";
import { Distribution, TextCounts } from "./distribution.ts";
import { Means } from "./means.ts";
import { TickMeans } from "./tick_means.ts";
import { type Level, variedRulesOf } from "./varied_rules.ts";

/** Up to this many combinations, each has a distribution of its own. */
const MOST_GROUPS = 4;

/** What a batch found of a numeric measure. */
export interface NumericResult {
  readonly name: string;
  /** Whether it is 0 or 1, so that its mean is a share of the runs. */
  readonly isShare: boolean;
  readonly isWhole: boolean;
  readonly min: number;
  readonly max: number;
  /** Whether every combination has the same mean, so that there is nothing to compare. */
  readonly isFlat: boolean;
  /** How many runs have a value of it. */
  readonly runs: number;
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
): { numbers: NumericResult[]; texts: TextResult[] } {
  const rows = Map.groupBy(summary, ({ measure }) => measure);
  const names = Object.keys(experiment.measures);
  const counted = experiment.summarized.filter((name) => rows.has(name))
    .map((name) => begin(rows.get(name)!, experiment));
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
  return { numbers: ticks === undefined ? numbers : withCurves(numbers, ticks), texts };
}

// There are none if `--measure` has asked for others only.
function textMeasures({ measures, summarized }: Experiment): string[] {
  if (summarized.length < numericMeasures(measures).length) return [];
  return Object.keys(measures).filter((name) => measures[name] === "text");
}

function begin(
  rows: readonly SummaryRow[],
  experiment: Experiment,
): Omit<NumericResult, "changes"> {
  const [{ measure: name }] = rows, kind = experiment.measures[name];
  const min = Math.min(...rows.map(({ min }) => min));
  const max = Math.max(...rows.map(({ max }) => max));
  const range = { min, max, isWhole: kind !== "real" }, count = countCombinations(experiment.vary);
  return {
    name,
    isShare: kind === "binary",
    ...range,
    isFlat: rows.every(({ mean }) => mean === rows[0].mean),
    runs: rows.reduce((sum, { runs }) => sum + runs, 0),
    means: new Means(rows, experiment),
    distribution: new Distribution(range, count > MOST_GROUPS ? 1 : count),
  };
}

function withCurves(numbers: readonly NumericResult[], ticks: StoredTable): NumericResult[] {
  const { measures, runs: seeds } = ticks.experiment;
  const series = numbers.map(({ name, changes: [change] }) =>
    (change ? thinned(change, MOST_SERIES) : [undefined]).map((level) => {
      return { level, place: Object.keys(measures).indexOf(name), means: new TickMeans() };
    })
  );
  using reader = new RunReader(ticks);
  let lastTick = 0;
  for (const { combination } of reader.tasks()) {
    const fed = series.flat().filter(({ level }) => level?.combinations.has(combination) ?? true);
    while (reader.next()) {
      const { cells, index: tick } = reader;
      for (let i = 0; i < fed.length; i++) fed[i].means.add(cells[fed[i].place], tick);
      if (tick > lastTick) lastTick = tick;
    }
  }
  return numbers.map((result, i) => ({
    ...result,
    curves: series[i].map(({ level, means }) => {
      return { level, estimates: means.estimates({ lastTick, seeds }) };
    }),
  }));
}
