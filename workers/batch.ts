// Runs in a worker of the pool. It plays one job after another.
import { setImmediate } from "node:timers";
import { arraysOf, type Job, type Piece, type PieceRequest } from "../lib/batch/task.ts";
import { type Position, TaskPlayer } from "../lib/batch/pool/task_player.ts";
import { messageOf } from "../lib/engine/errors.ts";
import type { Catalog } from "../lib/games/catalog.ts";
import { loadCatalog } from "../lib/plugins/load.ts";
import { serve, type WorkerModule } from "../lib/threads/remote.ts";

/** This module, as a worker. */
export const BATCH_WORKER: WorkerModule = { url: import.meta.url, name: "lockstep batch" };

/** A request for a piece. The first of a job also has the job, and its plug-ins' URLs. */
export interface WorkerRequest extends PieceRequest {
  readonly begin?: {
    readonly job: Job;
    readonly plugins: readonly string[];
    readonly position: Position;
  };
}

// The pool gives a worker only jobs with the plug-ins of its first.
let catalog: Catalog | undefined, player: TaskPlayer;

serve<WorkerRequest, Piece>(BATCH_WORKER, async ({ begin, ...request }, transfer) => {
  if (begin !== undefined) {
    catalog ??= await loadCatalog(begin.plugins);
    player = await TaskPlayer.load(begin.job, { catalog, position: begin.position });
  }
  // Deno reports a worker that runs out of memory in a timer, but not in a message's handler.
  const piece = await new Promise<Piece>((resolve) => {
    setImmediate(() => resolve(player.play(request)));
  });
  transfer.push(...arraysOf(piece).map(({ buffer }) => buffer));
  if (piece.fault === undefined) return piece;
  const { error } = piece.fault;
  return { ...piece, fault: { error: { name: Object(error).name, message: messageOf(error) } } };
});
