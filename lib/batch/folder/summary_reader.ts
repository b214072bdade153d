import type { Cell } from "../../engine/data.ts";
import { formatRule } from "../../engine/names.ts";
import { defuse, quote } from "../../engine/text.ts";
import type { SummaryRow } from "../../experiments/summary.ts";
import { TextFile } from "../../input/text_file.ts";
import { isSameCell, numberIn } from "../../input/spelling.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import { Sweep, tasksOf } from "../../experiments/sweep.ts";
import { columnsOf } from "../../experiments/tables.ts";

/** Reads the summary of an experiment, in any spelling. `name` is what its errors call the text. */
export function parseSummary(
  text: string,
  { experiment, name = "summary.csv" }: { experiment: Experiment; name?: string },
): SummaryRow[] {
  const { summarized } = experiment;
  const sweep = new Sweep(experiment);
  const file = new TextFile(text, name);
  const columns = columnsOf(experiment, "summary");
  const header = columns.join(",");
  const table = text.trim() === header ? [] : file.table(columns);
  if (table === undefined) throw file.fault(1, `the header is damaged: it needs ${header}.`);

  const tasks = [...tasksOf(experiment)];
  const byKey = new Map(tasks.map((task) => [JSON.stringify(sweep.key(task.combination)), task]));
  const keyIn = keyReader(experiment);
  const places = new Map(summarized.map((name, place) => [name.toLowerCase(), place]));
  const rows = table.map(({ line, cells: byColumn }): SummaryRow => {
    const cells = columns.map((column) => byColumn[column] ?? "");
    const task = byKey.get(JSON.stringify(keyIn(cells)));
    const [title, ...figures] = cells.slice(sweep.columns.length);
    const measure = summarized[places.get(title.toLowerCase()) ?? -1];
    const numbers = figures.map((cell, i) => {
      const figure = numberIn(cell, { isWhole: i === 0 });
      if (figure === undefined || Number.isFinite(figure)) return figure;
      throw file.fault(line, `${quote(cell)} is not a number.`);
    });
    const [runs, mean, sd, ciLow, ciHigh, min, max, diff, diffLow, diffHigh] = numbers;
    if (task === undefined || measure === undefined) {
      throw file.fault(line, "this row is not of the experiment in batch.json.");
    }
    if (runs === undefined || mean === undefined || min === undefined || max === undefined) {
      throw file.fault(line, "runs, mean, min and max may not be empty.");
    }
    const { combination } = task;
    const differences = { diff, diffLow, diffHigh };
    return { combination, measure, runs, mean, sd, ciLow, ciHigh, min, max, ...differences };
  });
  const placeOf = ({ measure }: SummaryRow): number => places.get(measure.toLowerCase())!;
  return rows.sort((a, b) => a.combination - b.combination || placeOf(a) - placeOf(b));
}

/** Gives the reader of a row's first cells, which hold its varied rules, as the batch wrote them. */
export function keyReader({ vary }: Experiment): (cells: readonly string[]) => Cell[] {
  const readers = vary.map(({ values }): (cell: string) => Cell => {
    if (typeof values[0] !== "number") return labelReader(values.map(formatRule));
    const isWhole = values.every(Number.isInteger);
    return (cell) => numberIn(cell, { isWhole });
  });
  return (cells) => readers.map((read, i) => read(cells[i]));
}

/** Finds the label that a cell stands for. One that was respelt counts only if no other is like it. */
function labelReader(labels: readonly string[]): (cell: string) => string {
  const known = new Map(labels.map((label) => [defuse(label), label]));
  const respelt = (cell: string): string => {
    const alike = labels.filter((label) => isSameCell(label.toLowerCase(), cell.toLowerCase()));
    return alike.length === 1 ? alike[0] : cell;
  };
  return (cell) => known.getOrInsertComputed(cell.trim(), respelt);
}
