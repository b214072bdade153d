import type { LiveData } from "../data.ts";
import type { Reply } from "../worker/serve.ts";
import type { Service } from "../worker/service.ts";
import type { LiveWindow, PageWorker } from "./dom.ts";

// From file://, a worker must be a classic script, and can import only a blob that it made itself.
const BOOT = `
onmessage = ({ data: { script, data } }) => {
  const loading = import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const send = (reply) => postMessage(reply);
  onmessage = ({ data: call }) => loading.then(
    ({ serve }) => serve(call, { data, send }),
    (error) => send({ error: "The page's worker cannot start: " + error.message }),
  );
};`;

/** What a page's workers are made of. */
export interface Payload {
  readonly script: string;
  readonly data: LiveData;
}

/** The rejection of a call whose worker was ended on purpose. */
export class Stopped extends Error {}

type Result<Method extends keyof Service> = Awaited<ReturnType<Service[Method]>>;

/** A worker that does one call at a time. It starts when it is needed, and again after a stop. */
export class Remote {
  readonly #window: LiveWindow;
  readonly #payload: Payload;
  #worker?: PageWorker;
  #last: Promise<unknown> = Promise.resolve();
  #reject?: (reason: Error) => void;
  #stops = 0;

  constructor(window: LiveWindow, payload: Payload) {
    this.#window = window;
    this.#payload = payload;
  }

  /** Calls a method of the service, once the calls before it are done. */
  call<Method extends keyof Service>(
    method: Method,
    argument: Parameters<Service[Method]>[0],
    { onProgress }: { onProgress?(progress: number): void } = {},
  ): Promise<Result<Method>> {
    const stops = this.#stops;
    const send = (): Promise<Result<Method>> =>
      new Promise((resolve, reject) => {
        if (stops !== this.#stops) throw new Stopped();
        const worker = this.#worker ??= this.#start();
        this.#reject = reject;
        worker.onmessage = ({ data }) => {
          const reply = data as Reply;
          if ("progress" in reply) onProgress?.(reply.progress);
          else if ("error" in reply) reject(new Error(reply.error));
          else resolve(reply.result as Result<Method>);
        };
        worker.postMessage({ method, argument });
      });
    return this.#last = this.#last.then(send, send);
  }

  /** Ends the worker wherever it is, even in a loop that has no end. */
  stop(reason: Error = new Stopped()): void {
    this.#stops++;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reject?.(reason);
  }

  #start(): PageWorker {
    const url = URL.createObjectURL(new Blob([BOOT], { type: "text/javascript" }));
    const worker = new this.#window.Worker(url);
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(`The page's worker failed: ${event.message ?? "it could not start"}`));
    };
    worker.postMessage(this.#payload);
    return worker;
  }
}
