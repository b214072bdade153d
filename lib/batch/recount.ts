import { AbortPoller } from "../io/abort_poller.ts";
import { type Experiment, isPaired, type Stretch, stretchesOf } from "./experiment.ts";
import { type Place, RunReader } from "./run_reader.ts";
import { Sweep } from "./sweep.ts";
import { type SweepTotals, Tally } from "./tally.ts";

const ROWS_A_CLOCK_READING = 4_096;

/**
 * Adds up a `runs.csv`. As the summary follows from that file alone, a resumed or merged batch
 * needs no other state, and a comparison with the baseline plays no run twice.
 */
export async function recount(
  path: string,
  { experiment, signal }: { experiment: Experiment; signal?: AbortSignal },
): Promise<SweepTotals> {
  using reader = new RunReader(path, experiment);
  using partner = new RunReader(path, experiment);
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
    for (let row = 0; reader.next(); row++) {
      other?.next();
      tally.add(reader.cells, other?.cells);
      if (row % ROWS_A_CLOCK_READING === 0 && poller.isDue) await poller.pause();
    }
    totals.set(combination, tally.totals());
  };

  // Where a later baseline's rows are is known only once the file has been read through.
  const postponed: Stretch[] = [];
  for (const stretch of stretchesOf(experiment)) {
    const { combination } = stretch;
    const baseline = isPaired(experiment) ? sweep.baselineOf(combination) : combination;
    await count(stretch, baseline < combination ? baseline : undefined);
    if (baseline > combination) postponed.push(stretch);
  }
  for (const stretch of postponed) await count(stretch, sweep.baselineOf(stretch.combination));
  return totals;
}
