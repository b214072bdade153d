import { stretchesOf } from "../../batch/experiment.ts";
import { type BatchFolder, tablePath } from "../../batch/folder.ts";
import { RunReader } from "../../batch/run_reader.ts";
import { numericMeasures } from "../../batch/tables.ts";
import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { defuse } from "../../log/csv_cell.ts";
import { openLines } from "../../log/read/line_reader.ts";
import { splitRow } from "../../log/read/split_row.ts";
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

/** The measures that a batch's summary keeps, with every run counted into their distributions. */
export function readNumbers(folder: BatchFolder): NumericResult[] {
  const { experiment } = folder, path = tablePath(folder.path, "runs");
  const results = experiment.summarized.map((name) => summarize(name, folder));
  const columns = results.map(({ name }) => Object.keys(experiment.measures).indexOf(name));
  using reader = new RunReader(path, experiment);
  for (const stretch of stretchesOf(experiment)) {
    for (reader.begin(stretch); reader.next();) {
      for (let i = 0; i < results.length; i++) {
        const { name, min, max, distribution } = results[i], value = reader.cells[columns[i]];
        if (value === undefined) continue;
        if (value < min || value > max) throw changed(folder, `the range of ${name}`);
        distribution.add(value, stretch.combination, reader.seed);
      }
    }
  }
  return results;
}

/** The text measures, unless `--measure` has asked for others only. Read the numbers first. */
export function readTexts({ path, experiment, sweep }: BatchFolder): TextResult[] {
  const { measures, summarized } = experiment;
  const results = Object.entries(measures).flatMap(([name, kind], i) =>
    kind === "text" ? { name, census: new Census(), column: sweep.columns.length + 1 + i } : []
  );
  if (results.length === 0 || summarized.length < numericMeasures(measures).length) return [];
  using lines = openLines(tablePath(path, "runs"));
  lines.take();
  for (let row = lines.take(); row; row = lines.take()) {
    while (row.includes('"') && row.split('"').length % 2 === 0 && lines.peek() !== undefined) {
      row += `\n${lines.take()}`;
    }
    const cells = splitRow(row, ",");
    for (const { census, column } of results) {
      const cell = cells[column] ?? "",
        isDefused = cell[0] === "'" && defuse(cell.slice(1)) === cell;
      census.add(isDefused ? cell.slice(1) : cell);
    }
  }
  return results;
}

function summarize(name: string, folder: BatchFolder): NumericResult {
  const { experiment, sweep, summary } = folder;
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
  if (means.size === 0 || min > max) throw changed(folder, `the measure ${name}`);
  const distribution = new Distribution({ min, max }, sweep.count > MOST_GROUPS ? 1 : sweep.count);
  const isShare = experiment.measures[name] === "binary";
  return { name, isShare, min, max, means, differences, distribution };
}

function changed({ path }: BatchFolder, what: string): InputError {
  return new InputError(
    `In ${quote(path)}, summary.csv and runs.csv disagree on ${what}. ` +
      "One of them has been changed since the batch wrote it.",
  );
}
