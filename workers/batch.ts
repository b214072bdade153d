// Runs in a worker of the pool. It plays one job after another.
import { setImmediate } from "node:timers";
import { arraysOf, type Job, type Piece, type PieceRequest } from "../lib/experiments/task.ts";
import { type Position, TaskPlayer } from "../lib/batch/pool/task_player.ts";
import { sentError } from "../lib/engine/errors.ts";
import type { Catalog } from "../lib/games/catalog.ts";
import { loadCatalog } from "../lib/plugins/load.ts";
import { placeStandIns } from "../lib/plugins/seal.ts";
import type { NamedRun } from "../lib/plugins/self_check.ts";
import { loadTwin } from "../lib/plugins/twin.ts";
import { serve, type WorkerModule } from "../lib/drivers/remote.ts";

/** This module, as a worker. */
export const BATCH_WORKER: WorkerModule = { url: import.meta.url, name: "lockstep batch" };

/** What the first request of a job also has. */
export interface Beginning {
  readonly job: Job;
  /** The plug-ins' URLs. */
  readonly plugins: readonly string[];
  readonly position: Position;
  /** Whether this worker will be asked to check the job's last runs. */
  readonly checksLast: boolean;
}

/** A request for a piece, or for a check of runs that have been played. */
export type WorkerRequest =
  | PieceRequest & { readonly begin?: Beginning }
  | { readonly runs: readonly NamedRun[] };

/** The answer to either. */
export type WorkerReply = Pick<Piece, "fault">;

// The pool gives a worker only jobs with the plug-ins of its first.
let own: Catalog | undefined;
let twin: Catalog | undefined;
let fresh: Catalog | undefined;
let player: TaskPlayer;

serve<WorkerRequest, WorkerReply>(BATCH_WORKER, async (request, transfer) => {
  if ("runs" in request) return await check(request.runs);
  if (request.begin !== undefined) await begin(request.begin, request);
  // Deno reports a worker that runs out of memory in a timer, but not in a message's handler.
  const piece = await new Promise<Piece>((resolve) => {
    setImmediate(() => resolve(player.play(request)));
  });
  transfer.push(...arraysOf(piece).map(({ buffer }) => buffer));
  return piece.fault === undefined
    ? piece
    : { ...piece, fault: { error: sentError(piece.fault.error) } };
});

// Every copy of a module is loaded now: by the end of a long batch its file may have been edited.
async function begin(
  { job, plugins, position, checksLast }: Beginning,
  { tasks }: PieceRequest,
): Promise<void> {
  if (plugins.length > 0) placeStandIns();
  own ??= await loadCatalog(plugins);
  // Under one set of rules, a twin that is new to this job has kept nothing from any others.
  const hasOtherRules = twin !== undefined || Object.keys(tasks[0].rules).length > 0;
  if (job.isChecked) twin ??= await loadTwin(plugins, "sample");
  if (checksLast && hasOtherRules) fresh ??= await loadTwin(plugins, "fresh");
  player = await TaskPlayer.load(job, {
    catalog: own,
    twin: job.isChecked ? twin : undefined,
    position,
  });
}

async function check(runs: readonly NamedRun[]): Promise<WorkerReply> {
  const { checkRun } = await import("../lib/plugins/self_check.ts");
  try {
    for (const run of runs) await checkRun(run, { own: own!, twin: fresh ?? twin! });
    return {};
  } catch (error) {
    return { fault: { error: sentError(error) } };
  }
}
