import { resolveRules } from "../engine/rules.ts";
import { type Experiment, isPaired, type Table } from "./experiment.ts";
import { type PlayOptions, playPieces } from "./play.ts";
import { Sweep, type SweepTask, tasksOf } from "./sweep.ts";
import { addTotals, type SweepTotals, tallyColumn } from "./tally.ts";
import type { Job, Piece } from "./task.ts";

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

/** The job that an experiment's tasks belong to. */
export function jobOf(experiment: Experiment, { catalog }: PlayOptions["plugins"]): Job {
  const { game, measures, start } = experiment, first = new Sweep(experiment).at(0);
  const rules = resolveRules(catalog.game(game), { ...experiment.rules, ...first });
  return { game, rules, measures, start };
}

/** Plays an experiment, and yields its pieces in order. */
export async function* playExperiment(
  experiment: Experiment,
  { tables, totals, skip, ...options }: ExperimentOptions,
): AsyncGenerator<Piece> {
  const job = { ...jobOf(experiment, options.plugins), tables };
  if (totals !== undefined && isPaired(experiment)) {
    return yield* playPaired(experiment, { ...options, job, totals });
  }
  const tallied = totals && experiment.summarized;
  for await (
    const piece of playPieces(tasksOf(experiment, skip), { ...options, job: { ...job, tallied } })
  ) {
    if (totals) {
      addTotals(totals, piece.tasks.map((task, i) => [task.combination, piece.taskTotals[i]]));
    }
    yield piece;
  }
}

async function* playPaired(
  experiment: Experiment,
  { job, totals, ...options }: PlayOptions & { job: Job; totals: SweepTotals },
): AsyncGenerator<Piece> {
  const { summarized, measures } = experiment;
  const wanted = Object.fromEntries(summarized.map((name) => [name, measures[name]]));
  const baselines = summarized.map(() => new Float64Array(PAIRED_SEEDS));
  job = { ...job, measures: wanted, hasColumns: true };
  for await (const piece of playPieces(pairedTasks(experiment), { ...options, job })) {
    let from = 0;
    for (const { combination, isBaseline, firstSeed, count } of piece.tasks) {
      const offset = (firstSeed - experiment.firstSeed) % PAIRED_SEEDS;
      const added = summarized.map((name, i) => {
        const values = piece.columns[name].values.subarray(from, from + count);
        if (isBaseline) baselines[i].set(values, offset);
        return tallyColumn(values, isBaseline ? undefined : baselines[i].subarray(offset));
      });
      addTotals(totals, [[combination, added]]);
      from += count;
    }
    yield piece;
  }
}

function* pairedTasks(experiment: Experiment): Generator<SweepTask & { isBaseline: boolean }> {
  const sweep = new Sweep(experiment), { runs } = experiment;
  for (const group of sweep.groups()) {
    for (let done = 0; done < runs; done += PAIRED_SEEDS) {
      const firstSeed = experiment.firstSeed + done, count = Math.min(PAIRED_SEEDS, runs - done);
      for (const combination of group) {
        const isBaseline = combination === group[0];
        yield { combination, rules: sweep.at(combination), firstSeed, count, isBaseline };
      }
    }
  }
}
