import { countRuns } from "../../batch/experiment.ts";
import type { Job, Piece } from "../../batch/job.ts";
import { type PlayOptions, playPieces } from "../../batch/pieces.ts";
import { notice } from "../terminal.ts";
import { ProgressBar } from "./progress_bar.ts";
import { SizeForecast } from "./size_forecast.ts";

/**
 * Plays a job in front of the user, with a progress bar on a terminal and a line before a very
 * large output. A piece's rows are good only until the next piece is asked for.
 */
export async function* watchedPieces(
  job: Job,
  { hasBar = true, ...options }: PlayOptions & { hasBar?: boolean },
): AsyncGenerator<Piece> {
  const { skip = 0 } = options, total = countRuns(job.experiment);
  using bar = hasBar && Deno.stderr.isTerminal() ? new ProgressBar(total, skip) : undefined;
  const forecast = new SizeForecast(job.experiment, total - skip), held: Piece[] = [];
  function* release(): Generator<Piece> {
    for (const piece of held.splice(0)) {
      yield piece;
      // Left to the garbage collector, spent rows would pile up by tens of megabytes.
      for (const { buffer } of Object.values(piece.tables)) buffer.transfer(0);
    }
  }
  try {
    for await (const piece of playPieces(job, options)) {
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
