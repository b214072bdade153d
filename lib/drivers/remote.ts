import { revivedError, type SentError, sentError, WorkError } from "../engine/errors.ts";
import { confinePlugins } from "../plugins/confine.ts";

/** What a worker posts for each request. */
type Envelope<Reply> = { reply: Reply } | { failure: SentError };

/** A worker's module: its URL, and the name by which it knows that it runs as that worker. */
export interface WorkerModule {
  readonly url: string;
  readonly name: string;
}

/** Who hears from a worker. */
export interface Listeners {
  onMessage(data: unknown): void;
  onFailure(cause: string): void;
}

/** Starts a worker. */
export type Launch = (
  module: WorkerModule,
  listeners: Listeners,
) => { postMessage(request: unknown): void; terminate(): void; unref?(): void };

const launchWebWorker: Launch = ({ url, name }, { onMessage, onFailure }) => {
  const worker = new Worker(url, { type: "module", name });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onmessageerror = () => onFailure("its answer could not be read");
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message);
  };
  return worker;
};

/** A worker that answers requests in order. If it fails, every request fails: nothing hangs. */
export class Remote<Request, Reply> {
  readonly #worker: ReturnType<Launch>;
  readonly #label: string;
  readonly #waiting: PromiseWithResolvers<Reply>[] = [];
  #failure?: { reason: unknown };

  /** `label` names the worker in errors: `The worker of hunter 2`. */
  constructor(module: WorkerModule, label: string, launch: Launch = launchWebWorker) {
    this.#label = label;
    this.#worker = launch(module, {
      onMessage: (data) => this.#receive(data as Envelope<Reply>),
      onFailure: (cause) => this.#fail(cause),
    });
  }

  /** Sends a request. Several may be under way at once. */
  ask(request: Request): Promise<Reply> {
    const answer = Promise.withResolvers<Reply>();
    // A failure reaches whoever awaits the answer; one that nobody awaits must not end the process.
    answer.promise.catch(() => {});
    if (this.#failure !== undefined) answer.reject(this.#failure.reason);
    else {
      this.#worker.postMessage(request);
      this.#waiting.push(answer);
    }
    return answer.promise;
  }

  /** Lets the process end while the worker lives, if it is of a kind that allows this. */
  unref(): void {
    this.#worker.unref?.();
  }

  /** Ends the worker. Requests that are under way, and later ones, fail with `reason`. */
  close(reason: unknown = new WorkError(`${this.#label} was stopped.`)): void {
    this.#failure ??= { reason };
    this.#worker.terminate();
    for (const answer of this.#waiting.splice(0)) answer.reject(this.#failure.reason);
  }

  #receive(envelope: Envelope<Reply>): void {
    if ("reply" in envelope) this.#waiting.shift()?.resolve(envelope.reply);
    else {
      const error = revivedError(envelope.failure);
      if (error === undefined) this.#fail(envelope.failure.inCode);
      else this.close(error);
    }
  }

  #fail(cause: string): void {
    this.close(new WorkError(`${this.#label} failed: ${cause}`));
  }
}

/** The part of a worker's global scope that `serve` uses. */
interface WorkerScope {
  readonly name?: string;
  postMessage(message: unknown, transfer?: Transferable[]): void;
}

/**
 * Answers a `Remote`'s requests, one at a time, if this thread is that module's worker. A handler
 * adds to `transfer` the buffers that it gives away.
 *
 * The main thread imports worker modules too, for their URLs: that puts them into the module
 * graph, so that packaging keeps them and renames them.
 */
export function serve<Request, Reply>(
  module: WorkerModule,
  handle: (request: Request, transfer: Transferable[]) => Reply | Promise<Reply>,
): void {
  const scope = globalThis as unknown as WorkerScope;
  if (scope.name !== module.name) return;
  const fail = (error: unknown): void => {
    scope.postMessage({ failure: sentError(error) });
  };
  confinePlugins();
  const onUncaught = (event: Event): void => {
    event.preventDefault();
    fail(event instanceof ErrorEvent ? event.error : (event as PromiseRejectionEvent).reason);
  };
  addEventListener("error", onUncaught);
  addEventListener("unhandledrejection", onUncaught);
  let queue = Promise.resolve();
  addEventListener("message", (event) => {
    queue = queue.then(async () => {
      const transfer: Transferable[] = [];
      const reply = await handle((event as MessageEvent<Request>).data, transfer);
      scope.postMessage({ reply }, transfer);
    }).catch(fail);
  });
}
