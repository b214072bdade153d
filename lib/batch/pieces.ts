import { checkWhole } from "../engine/whole_number.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { canStartWorkers, requireWorkers } from "../io/permissions.ts";
import type { Plugins } from "../plugins/load.ts";
import { closing } from "../threads/closing.ts";
import { ChunkPlayer } from "./chunk_player.ts";
import { Chunker } from "./chunker.ts";
import { countRuns } from "./experiment.ts";
import type { Job, Piece } from "./job.ts";
import { Pool } from "./pool.ts";

/** The range of `--jobs`. */
export const JOBS_RANGE = { min: 1, max: 1_024 };

/** Who plays a job. */
export interface PlayOptions {
  readonly plugins: Pick<Plugins, "catalog" | "urls">;
  /** With none, the calling thread plays. */
  readonly workers: number;
  /** How many runs have been played already. */
  readonly skip?: number;
  readonly signal?: AbortSignal;
}

/**
 * How many workers `--jobs` comes to. It is none for work that `isLocal` to this thread, and where
 * Deno lets none start and none is asked for outright.
 */
export function workersFor(jobs: number | undefined, { isLocal = false } = {}): number {
  if (jobs !== undefined) checkWhole(jobs, { name: "--jobs", ...JOBS_RANGE });
  if (isLocal) return 0;
  if (jobs !== undefined && jobs > 1) requireWorkers(`--jobs ${jobs}`);
  return canStartWorkers() ? jobs ?? navigator.hardwareConcurrency : 0;
}

/** Plays a job, and yields its pieces in order. However it ends, it leaves no worker behind. */
export async function* playPieces(job: Job, options: PlayOptions): AsyncGenerator<Piece> {
  const { plugins, skip = 0, signal } = options;
  signal?.throwIfAborted();
  const workers = Math.min(options.workers, countRuns(job.experiment) - skip);
  if (workers === 0) return yield* playHere(job, options);
  const pool = new Pool(job, { workers, plugins: plugins.urls, skip });
  using _pool = closing(pool, signal);
  for (let piece = await pool.take(); piece !== undefined; piece = await pool.take()) {
    yield piece;
    signal?.throwIfAborted();
  }
}

async function* playHere(job: Job, options: PlayOptions): AsyncGenerator<Piece> {
  const { plugins: { catalog }, skip = 0, signal } = options;
  const player = new ChunkPlayer(catalog.game(job.experiment.game), job);
  const chunker = new Chunker(job, { threads: 1, skip }), poller = new AbortPoller(signal);
  for (let chunk = chunker.next(); chunk !== undefined; chunk = chunker.next()) {
    player.add(chunk);
    let piece: Piece;
    do {
      piece = player.next();
      chunker.learn(chunk, piece);
      yield piece;
      signal?.throwIfAborted();
      if (poller.isDue) await poller.pause();
    } while (!piece.isLast);
  }
}
