import type { Job, Piece } from "../../batch/job.ts";
import type { ExperimentOptions } from "../../batch/play_experiment.ts";
import { watchExperiment } from "./watch.ts";

/** Plays what a folder asks for. */
export async function* watchedPieces(job: Job, options: ExperimentOptions): AsyncGenerator<Piece> {
  const { experiment, tables } = job, totals = job.totals && new Map();
  for await (const piece of watchExperiment(experiment, { ...options, tables, totals })) {
    yield { ...piece, totals };
    totals?.clear();
  }
}
