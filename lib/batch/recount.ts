import { AbortPoller } from "../io/abort_poller.ts";
import { isPaired, type Stretch } from "./experiment.ts";
import type { StoredTable } from "./folder.ts";
import { type Place, RunReader } from "./run_reader.ts";
import { Sweep } from "./sweep.ts";
import { type SweepTotals, Tally } from "./tally.ts";

/**
 * Adds up a `runs.csv`. As the summary follows from that file alone, a resumed or merged batch
 * needs no other state, and a comparison with the baseline plays no run twice.
 */
export async function recount(runs: StoredTable, signal?: AbortSignal): Promise<SweepTotals> {
  const { experiment } = runs;
  using reader = new RunReader(runs);
  using partner = new RunReader(runs);
  const sweep = new Sweep(experiment),
    poller = new AbortPoller(signal),
    totals: SweepTotals = new Map();
  const places = new Map<number, Place>();
  const count = async (stretch: Stretch, baseline?: number): Promise<void> => {
    const { combination } = stretch, tally = new Tally(experiment);
    if (!places.has(combination)) places.set(combination, reader.place);
    reader.begin(stretch, places.get(combination));
    const other = baseline === undefined ? undefined : partner;
    other?.begin({ ...stretch, combination: baseline! }, places.get(baseline!));
    await reader.forEach(() => {
      other?.next();
      tally.add(reader.cells, other?.cells);
    }, poller);
    totals.set(combination, tally.totals());
  };

  // Where a later baseline's rows are is known only once the file has been read through.
  const postponed: Stretch[] = [];
  for (const stretch of reader.stretches()) {
    const { combination } = stretch;
    const baseline = isPaired(experiment) ? sweep.baselineOf(combination) : combination;
    await count(stretch, baseline < combination ? baseline : undefined);
    if (baseline > combination) postponed.push(stretch);
  }
  for (const stretch of postponed) await count(stretch, sweep.baselineOf(stretch.combination));
  return totals;
}
