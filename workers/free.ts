// Runs in a worker of a free run. It takes its threads' steps on the shared memory, which also
// records their order, so it has nothing to send back.
import type { Conditions } from "../lib/engine/data.ts";
import type { Game } from "../lib/engine/game.ts";
import { Match } from "../lib/engine/match.ts";
import type { Rules } from "../lib/engine/rule_spec.ts";
import { seedStream, Stream } from "../lib/engine/stream.ts";
import { loadCatalog } from "../lib/plugins/load.ts";
import { runThreads, type WorkerPart } from "../lib/drivers/free/worker.ts";
import { serve, type WorkerModule } from "../lib/drivers/remote.ts";
import { type SharedBuffers, SharedCells } from "../lib/drivers/free/shared_cells.ts";
import { loadProgram, loadThreads } from "../lib/threads/threaded_game.ts";

/** This module, as a worker. */
export const FREE_WORKER: WorkerModule = { url: import.meta.url, name: "lockstep free threads" };

/** The first request: which threads of which run to make ready. The second starts them. */
export interface ThreadsRequest {
  readonly plugins: readonly string[];
  readonly game: string;
  readonly rules: Rules;
  readonly conditions: Conditions;
  readonly seed: number;
  readonly threads: readonly number[];
  readonly workers: number;
  readonly buffers: SharedBuffers;
}

let start: () => void;

serve<ThreadsRequest | "start", void>(FREE_WORKER, async (request) => {
  if (request === "start") return start();
  const { rules, conditions, seed, threads, workers } = request;
  const game = (await loadCatalog(request.plugins)).game(request.game);
  const program = await loadProgram(new Match(game, rules, conditions), seed);
  const random = new Stream(seedStream(seed, game.number, threads[0] + 1));
  const pauses = await pausesOf(game, conditions);
  const cells = new SharedCells(request.buffers);
  start = () => {
    cells.startTogether(workers);
    runThreads(program, { cells, threads, random, pauses });
  };
});

async function pausesOf(game: Game, { locks }: Conditions): Promise<WorkerPart["pauses"]> {
  if (game.program !== undefined) return "steps";
  return locks === (await loadThreads(game)).lockKinds[0] ? "turns" : "worst moments";
}
