import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker as NodeWorker } from "node:worker_threads";
import { BATCH_WORKER, type WorkerReply, type WorkerRequest } from "../../../workers/batch.ts";
import { messageOf, revivedError, type SentError, WorkError } from "../../engine/errors.ts";
import { listed, printable } from "../../engine/text.ts";
import type { Plugins } from "../../plugins/load.ts";
import type { NamedRun } from "../../plugins/self_check.ts";
import { type Launch, Remote } from "../../drivers/remote.ts";
import type { PlayingThread } from "./schedule.ts";
import { blame, type Job, type Piece, type PieceRequest } from "../../experiments/task.ts";

type BatchWorker = Remote<WorkerRequest, WorkerReply>;

/**
 * The workers that wait for another job, with the plug-ins that they have loaded. Starting one
 * costs as much as tens of thousands of quick runs.
 */
const idle: { readonly worker: BatchWorker; readonly pluginKey: string }[] = [];

/** A worker, borrowed for one job from its first request on. It never keeps the process alive. */
export class PooledThread implements PlayingThread {
  readonly #job: Job;
  readonly #urls: readonly string[];
  /** Tells sets of plug-ins apart, and an edited one from the module that a worker has loaded. */
  readonly #pluginKey: string;
  readonly #position = new Float64Array(new SharedArrayBuffer(16));
  /** The requests that have not been answered, oldest first. */
  readonly #unanswered: PieceRequest[] = [];
  readonly #checksLast: boolean;
  #worker?: BatchWorker;

  /** One that `checksLast` may be asked to `check`, once it has played. */
  constructor(
    job: Job,
    { urls, stamps, checksLast = false }: Pick<Plugins, "urls" | "stamps"> & {
      checksLast?: boolean;
    },
  ) {
    this.#job = job;
    this.#checksLast = checksLast;
    this.#urls = urls;
    this.#pluginKey = JSON.stringify([urls, stamps]);
  }

  async play(request: PieceRequest): Promise<Piece> {
    const begin = this.#worker === undefined
      ? {
        job: this.#job,
        plugins: this.#urls,
        position: this.#position,
        checksLast: this.#checksLast,
      }
      : undefined;
    this.#worker ??= this.#borrow();
    this.#unanswered.push(request);
    const piece = await this.#worker.ask({ ...request, begin }).catch((error) =>
      this.#explain(error)
    ) as Piece;
    this.#unanswered.shift();
    return piece.fault ? { ...piece, fault: { error: revived(piece.fault.error) } } : piece;
  }

  /** Checks runs of the job closely. No request of its may be under way. */
  async check(runs: readonly NamedRun[]): Promise<void> {
    this.#unanswered.push({ tasks: [], isCarriedOn: false });
    const { fault } = await this.#worker!.ask({ runs });
    this.#unanswered.shift();
    if (fault !== undefined) throw revived(fault.error);
  }

  /** Gives the worker back, or ends it if it is still at work or has failed. */
  close(): void {
    const worker = this.#worker;
    this.#worker = undefined;
    if (worker === undefined) return;
    if (this.#unanswered.length > 0) worker.close();
    else idle.push({ worker, pluginKey: this.#pluginKey });
  }

  /** A worker that ran out of memory could not say where, but its position can still be read. */
  #explain(error: unknown): never {
    if (!messageOf(error).includes("out of memory")) throw error;
    const [place, seed] = this.#position;
    const files = this.#urls.map((url) => printable(basename(fileURLToPath(url))));
    const using = files.length === 0
      ? ""
      : `, using the plug-in${files.length > 1 ? "s" : ""} ${listed(files)},`;
    const fault = new WorkError(
      `A run of ${this.#job.game}${using} ran out of memory (seed ${seed})`,
    );
    const [{ tasks }] = this.#unanswered;
    throw blame(fault, tasks[place] ?? tasks[0]);
  }

  // Idle workers with other plug-ins make way, so that no more live than were ever at work at once.
  #borrow(): BatchWorker {
    for (let found; (found = idle.pop());) {
      if (found.pluginKey === this.#pluginKey) return found.worker;
      found.worker.close();
    }
    const worker: BatchWorker = new Remote(BATCH_WORKER, "A worker of the batch", launchCapped);
    worker.unref();
    return worker;
  }
}

// An error's class does not survive a message.
function revived(error: unknown): Error {
  const sent = error as SentError;
  return revivedError(sent) ?? new WorkError(sent.inCode);
}

/**
 * Starts a worker whose young heap cannot grow. Left alone, V8 adds about 60 MB to a busy worker
 * over some minutes, and only Node's constructor has an option against that. Given no `env`, it
 * would copy the environment, and Deno would prompt for that.
 */
const launchCapped: Launch = ({ url, name }, { onMessage, onFailure }) =>
  new NodeWorker(new URL(url), { name, env: {}, resourceLimits: { maxYoungGenerationSizeMb: 12 } })
    .on("message", onMessage)
    .on("messageerror", () => onFailure("its answer could not be read"))
    .on("error", (error) => onFailure(messageOf(error)));
