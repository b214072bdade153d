import { AbortPoller } from "../../io/abort_poller.ts";
import { isPaired } from "../../experiments/experiment.ts";
import type { StoredTable } from "./layout.ts";
import { type Place, RunReader } from "./run_reader.ts";
import { Sweep, type SweepTask } from "../../experiments/sweep.ts";
import { addTotals, type SweepTotals, tallyColumn } from "../../statistics/tally.ts";

const ROWS_A_BLOCK = 4_096;

/**
 * Adds up a `runs.csv`. As the summary follows from that file alone, a resumed or merged batch
 * needs no other state, and a comparison with the baseline plays no run twice.
 */
export async function recount(runs: StoredTable, signal?: AbortSignal): Promise<SweepTotals> {
  const { experiment } = runs;
  using reader = new RunReader(runs);
  using partner = new RunReader(runs);
  const sweep = new Sweep(experiment);
  const poller = new AbortPoller(signal);
  const totals: SweepTotals = new Map();
  // Where the rows of each combination start, so that they can be read again beside others.
  const places = new Map<number, Place>();
  const columns = experiment.summarized.map((name) => ({
    cell: Object.keys(experiment.measures).indexOf(name),
    own: new Float64Array(ROWS_A_BLOCK),
    others: new Float64Array(ROWS_A_BLOCK),
  }));
  const count = async (task: SweepTask, baseline?: number): Promise<void> => {
    const { combination } = task;
    if (!places.has(combination)) places.set(combination, reader.place);
    reader.begin(task, places.get(combination));
    const other = baseline === undefined ? undefined : partner;
    other?.begin({ ...task, combination: baseline! }, places.get(baseline!));
    totals.delete(combination);
    for (let left = task.count; left > 0; left -= ROWS_A_BLOCK) {
      const rows = Math.min(left, ROWS_A_BLOCK);
      for (let row = 0; row < rows; row++) {
        reader.next();
        other?.next();
        for (const { cell, own, others } of columns) {
          own[row] = reader.cells[cell] ?? NaN;
          others[row] = partner.cells[cell] ?? NaN;
        }
      }
      const added = columns.map(({ own, others }) =>
        tallyColumn(own.subarray(0, rows), other && others)
      );
      addTotals(totals, { combination, totals: added });
      if (poller.isDue) await poller.pause();
    }
  };

  // Where a later baseline's rows are is known only once the file has been read through.
  const postponed: SweepTask[] = [];
  for (const task of reader.tasks()) {
    const { combination } = task;
    const baseline = isPaired(experiment) ? sweep.baselineOf(combination) : combination;
    await count(task, baseline < combination ? baseline : undefined);
    if (baseline > combination) postponed.push(task);
  }
  for (const task of postponed) await count(task, sweep.baselineOf(task.combination));
  return totals;
}
