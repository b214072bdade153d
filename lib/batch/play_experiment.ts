import { type Experiment, isPaired, type Table } from "../experiments/experiment.ts";
import { type PlayOptions, playPieces } from "./play.ts";
import { Sweep, type SweepTask, tasksOf } from "../experiments/sweep.ts";
import { addTotals, type SweepTotals, tallyColumn } from "../statistics/tally.ts";
import type { Job, Piece } from "../experiments/task.ts";

// The seeds that a baseline plays before its partners do: enough for a kernel, and few to keep.
const PAIRED_SEEDS = 2 ** 13;

/** What is wanted of an experiment, and who plays it. */
export interface ExperimentOptions extends PlayOptions {
  readonly tables?: readonly Table[];
  /** Gets the totals. With a baseline, runs are then played in an order that suits no table. */
  readonly totals?: SweepTotals;
  /** How many runs have been played already. */
  readonly skip?: number;
}

/** Plays an experiment, and yields its pieces in order. */
export async function* playExperiment(
  experiment: Experiment,
  { tables, totals, skip, ...options }: ExperimentOptions,
): AsyncGenerator<Piece> {
  const { game, rules, measures, summarized, start } = experiment;
  const job = { game, rules, measures, start, tables };
  if (totals !== undefined && isPaired(experiment)) {
    yield* playPaired(experiment, { ...options, job, totals });
    return;
  }
  const tasks = tasksOf(experiment, skip);
  const tallied = totals === undefined ? [] : summarized;
  for await (const piece of playPieces(tasks, { ...options, job: { ...job, tallied } })) {
    if (totals !== undefined) piece.results.forEach((result) => addTotals(totals, result));
    yield piece;
  }
}

/** Tallies on this thread, as a run and its baseline may be played on different workers. */
async function* playPaired(
  experiment: Experiment,
  { job, totals, ...options }: PlayOptions & { job: Job; totals: SweepTotals },
): AsyncGenerator<Piece> {
  const { summarized } = experiment;
  const sweep = new Sweep(experiment);
  const baselines = summarized.map(() => new Float64Array(PAIRED_SEEDS));
  const pieces = playPieces(pairedTasks(experiment), {
    ...options,
    job: { ...job, hasColumns: true },
  });
  for await (const piece of pieces) {
    for (const { combination, firstSeed, columns } of piece.results) {
      const offset = (firstSeed - experiment.firstSeed) % PAIRED_SEEDS;
      const isBaseline = sweep.baselineOf(combination) === combination;
      const added = summarized.map((name, i) => {
        const { values } = columns[name];
        if (isBaseline) baselines[i].set(values, offset);
        return tallyColumn(values, isBaseline ? undefined : baselines[i].subarray(offset));
      });
      addTotals(totals, { combination, totals: added });
    }
    yield piece;
  }
}

/** Each baseline takes turns with the combinations that are compared with it, and goes first. */
function* pairedTasks(experiment: Experiment): Generator<SweepTask> {
  const sweep = new Sweep(experiment);
  const { runs } = experiment;
  const groups = Map.groupBy(tasksOf(experiment), (task) => sweep.baselineOf(task.combination));
  for (const [baseline, group] of groups) {
    group.unshift(...group.splice(group.findIndex((task) => task.combination === baseline), 1));
    for (let done = 0; done < runs; done += PAIRED_SEEDS) {
      const count = Math.min(PAIRED_SEEDS, runs - done);
      yield* group.map((task) => ({ ...task, firstSeed: task.firstSeed + done, count }));
    }
  }
}
