import { type Experiment, isPaired, type Table } from "./experiment.ts";
import { type PlayOptions, playPieces } from "./play.ts";
import { Sweep, type SweepTask, tasksOf } from "./sweep.ts";
import { addTotals, type SweepTotals, tallyColumn } from "./tally.ts";
import type { Piece, Result } from "./task.ts";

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
  const isCompared = totals !== undefined && isPaired(experiment);
  const tallied = totals && !isCompared ? summarized : [];
  const job = { game, rules, measures, start, tables, tallied, hasColumns: isCompared };
  const tasks = isCompared ? pairedTasks(experiment) : tasksOf(experiment, skip);
  const baselines = isCompared ? summarized.map(() => new Float64Array(PAIRED_SEEDS)) : [];
  const sweep = new Sweep(experiment);
  const totalsOf = ({ combination, firstSeed, columns, totals }: Result<SweepTask>) =>
    !isCompared ? totals : summarized.map((name, i) => {
      const { values } = columns[name], offset = (firstSeed - experiment.firstSeed) % PAIRED_SEEDS;
      const isBaseline = sweep.baselineOf(combination) === combination;
      if (isBaseline) baselines[i].set(values, offset);
      return tallyColumn(values, isBaseline ? undefined : baselines[i].subarray(offset));
    });
  for await (const piece of playPieces(tasks, { ...options, job })) {
    if (totals) addTotals(totals, piece.results.map((one) => [one.combination, totalsOf(one)]));
    yield piece;
  }
}

/** Each baseline takes turns with the combinations that are compared with it, and goes first. */
function* pairedTasks(experiment: Experiment): Generator<SweepTask> {
  const sweep = new Sweep(experiment), { runs } = experiment;
  const groups = Map.groupBy(tasksOf(experiment), (task) => sweep.baselineOf(task.combination));
  for (const [baseline, group] of groups) {
    group.unshift(...group.splice(group.findIndex((task) => task.combination === baseline), 1));
    for (let done = 0; done < runs; done += PAIRED_SEEDS) {
      const count = Math.min(PAIRED_SEEDS, runs - done);
      yield* group.map((task) => ({ ...task, firstSeed: task.firstSeed + done, count }));
    }
  }
}
