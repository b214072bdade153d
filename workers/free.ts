// Runs in the worker of a hunter or the ghost under free threads. It keeps its actor's state and
// stream, plays turn after turn on the shared world, and posts the turns that it played.
import { servePlayer } from "../lib/threads/free/serve_player.ts";
import type { WorkerModule } from "../lib/threads/remote.ts";

/** This module, as a worker. */
export const FREE_WORKER: WorkerModule = { url: import.meta.url, name: "lockstep free actor" };

servePlayer(FREE_WORKER);
