// A model may read a file, the environment or the network, which no hash of its code shows. So a
// batch with plug-ins also records how a few runs end, which are the same for all its shards.
import { InputError, WorkError } from "../engine/errors.ts";
import { sha256Of } from "../io/sha256.ts";
import { valueAt } from "../experiments/columns.ts";
import type { Experiment } from "../experiments/experiment.ts";
import { type PlayOptions, playTasks } from "./play.ts";
import { Sweep } from "../experiments/sweep.ts";
import type { Task } from "../experiments/task.ts";

// Folders hold what these gave, so neither they nor the choice of runs may change.
const MIN_PROBES = 4;
const MAX_PROBES = 16;

/** The hash of an experiment's probe runs, if it has plug-ins. Its own seeds make no difference. */
export async function playProbes(
  experiment: Experiment,
  options: PlayOptions,
): Promise<string | undefined> {
  if (experiment.plugins.length === 0) return undefined;
  const { game, rules, measures } = experiment;
  const job = { game, rules, measures: { ...measures, tick: "whole" as const } };
  const results: unknown[] = [];
  try {
    const played = playTasks(probeTasks(experiment), { ...options, job, isUnchecked: true });
    for await (const { columns } of played) {
      results.push(Object.values(columns).map((column) => valueAt(column, 0)));
    }
  } catch (error) {
    // A model may fail on a seed that is none of the batch's. Then that is how its probes end.
    if (!(error instanceof WorkError || error instanceof InputError)) throw error;
  }
  return await sha256Of(JSON.stringify(results));
}

/** The seeds from 0, one run each, under combinations that are spread from the first to the last. */
function probeTasks(experiment: Experiment): Task[] {
  const sweep = new Sweep(experiment);
  const length = Math.min(Math.max(sweep.count, MIN_PROBES), MAX_PROBES);
  return Array.from({ length }, (_, seed) => ({
    rules: sweep.at(Math.round(seed * (sweep.count - 1) / (length - 1))),
    firstSeed: seed,
    count: 1,
  }));
}
