import { countRuns, type Experiment } from "../../experiments/experiment.ts";
import { type ExperimentOptions, playExperiment } from "../../batch/play_experiment.ts";
import { arraysOf, type Piece } from "../../experiments/task.ts";
import { counted, grouped } from "../../engine/text.ts";
import { notice } from "../terminal.ts";
import { ProgressBar } from "./progress_bar.ts";
import { SizeForecast } from "./size_forecast.ts";

/**
 * Plays an experiment in front of the user, with a progress bar on a terminal and a line before a
 * very large output. A piece's rows are good only until the next piece is asked for.
 */
export async function* watchExperiment(
  experiment: Experiment,
  { hasBar = true, ...options }: ExperimentOptions & { hasBar?: boolean },
): AsyncGenerator<Piece> {
  const { skip = 0 } = options;
  const total = countRuns(experiment);
  if (skip > 0) notice(`Resuming after ${grouped(skip)} of ${counted(total, "run")}.`);
  using bar = hasBar && Deno.stderr.isTerminal() ? new ProgressBar(total, skip) : undefined;
  const forecast = new SizeForecast(experiment, total - skip);
  const held: Piece[] = [];
  function* release(): Generator<Piece> {
    for (const piece of held.splice(0)) {
      yield piece;
      // Left to the garbage collector, spent rows would pile up by tens of megabytes.
      for (const { buffer } of arraysOf(piece)) buffer.transfer(0);
    }
  }
  try {
    for await (const piece of playExperiment(experiment, options)) {
      bar?.advance(piece.played);
      held.push(piece);
      const warning = forecast.add(piece);
      if (warning !== undefined) {
        bar?.clear();
        notice(warning);
      }
      if (forecast.hasSample) yield* release();
    }
  } finally {
    // The runs before a fault come out too.
    yield* release();
  }
}
