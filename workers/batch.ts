// Runs in a worker of a batch. It plays whole runs, and sends back their rows and totals.
import { ChunkPlayer } from "../lib/batch/chunk_player.ts";
import type { Chunk, Job, Piece } from "../lib/batch/job.ts";
import { loadPlugins } from "../lib/plugins/load.ts";
import { serve, type WorkerModule } from "../lib/threads/remote.ts";

/** This module, as a worker. */
export const BATCH_WORKER: WorkerModule = { url: import.meta.url, name: "lockstep batch" };

/** The first request: what to play. It has no answer. */
export interface Briefing {
  readonly job: Job;
  readonly plugins: readonly string[];
}

/** A request for the next piece, which may bring another chunk for the queue. */
export interface Order {
  readonly chunk?: Chunk;
}

let player: ChunkPlayer;

serve<Briefing | Order, Piece | undefined>(BATCH_WORKER, async (request, transfer) => {
  if ("job" in request) {
    const { catalog } = await loadPlugins(request.plugins);
    player = new ChunkPlayer(catalog.game(request.job.experiment.game), request.job);
    return undefined;
  }
  if (request.chunk !== undefined) player.add(request.chunk);
  const piece = player.next();
  transfer.push(...Object.values(piece.tables).map(({ buffer }) => buffer));
  return piece;
});
