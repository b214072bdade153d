import type { Experiment } from "../../batch/experiment.ts";
import type { BatchFolder } from "../../batch/folder_reader.ts";
import { RunReader } from "../../batch/run_reader.ts";
import { Sweep } from "../../batch/sweep.ts";
import { numericMeasures } from "../../batch/tables.ts";
import { Census, Distribution } from "./distribution.ts";

/** Up to this many combinations, each has a distribution of its own. */
const MOST_GROUPS = 4;

/** An estimate. With one run it has no bounds. */
export interface Interval {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** What a batch found of a numeric measure. Its estimates go by combination. */
export interface NumericResult {
  readonly name: string;
  /** Whether it is 0 or 1, so that its mean is a share of the runs. */
  readonly isShare: boolean;
  readonly min: number;
  readonly max: number;
  readonly means: ReadonlyMap<number, Interval>;
  readonly differences: ReadonlyMap<number, Interval>;
  readonly distribution: Distribution;
}

/** What a batch found of a text measure. */
export interface TextResult {
  readonly name: string;
  readonly census: Census;
}

/** What a batch found, with every run counted into the distributions. */
export function readResults(
  folder: BatchFolder,
): { numbers: NumericResult[]; texts: TextResult[] } {
  const { experiment } = folder, names = Object.keys(experiment.measures);
  const numbers = experiment.summarized.map((name) => summarize(name, folder));
  const texts = textMeasures(experiment).map((name) => ({ name, census: new Census() }));
  const numberPlaces = numbers.map(({ name }) => names.indexOf(name));
  const textPlaces = texts.map(({ name }) => names.indexOf(name));
  using reader = new RunReader(folder.runs, { hasTexts: texts.length > 0 });
  for (const task of reader.tasks()) {
    while (reader.next()) {
      for (let i = 0; i < numbers.length; i++) {
        const { distribution } = numbers[i], value = reader.cells[numberPlaces[i]];
        if (value === undefined) continue;
        distribution.add(value, task.combination, reader.seed);
      }
      for (let i = 0; i < texts.length; i++) texts[i].census.add(reader.texts[textPlaces[i]]);
    }
  }
  return { numbers, texts };
}

// There are none if `--measure` has asked for others only.
function textMeasures({ measures, summarized }: Experiment): string[] {
  if (summarized.length < numericMeasures(measures).length) return [];
  return Object.keys(measures).filter((name) => measures[name] === "text");
}

function summarize(name: string, folder: BatchFolder): NumericResult {
  const { experiment, summary } = folder, sweep = new Sweep(experiment);
  const means = new Map<number, Interval>(), differences = new Map<number, Interval>();
  let min = Infinity, max = -Infinity;
  for (const row of summary) {
    if (row.measure !== name) continue;
    min = Math.min(min, row.min);
    max = Math.max(max, row.max);
    means.set(row.combination, { value: row.mean, low: row.ciLow, high: row.ciHigh });
    const isBaseline = experiment.baseline && sweep.baselineOf(row.combination) === row.combination;
    const value = isBaseline ? 0 : row.diff;
    if (value === undefined) continue;
    differences.set(row.combination, { value, low: row.diffLow, high: row.diffHigh });
  }
  const distribution = new Distribution({ min, max }, sweep.count > MOST_GROUPS ? 1 : sweep.count);
  const isShare = experiment.measures[name] === "binary";
  return { name, isShare, min, max, means, differences, distribution };
}
