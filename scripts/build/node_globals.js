// What the library's modules get under Node in place of the globals of these names. It is all that
// they may use of Deno's, and no other module in the process sees it. Files are in node_disk.ts.
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import process from "node:process";
import * as threads from "node:worker_threads";

export const Deno = {
  build: { os: process.platform },
  permissions: { querySync: () => ({ state: "granted" }) },
};

export const navigator = { hardwareConcurrency: availableParallelism() };

/** Node's worker, which also has what lockstep uses of a Web Worker. */
export class Worker extends threads.Worker {
  constructor(url, options) {
    // A file would be refused in a process that was started with --input-type.
    const script = `import(${JSON.stringify(String(url))})`;
    super(script, { ...options, eval: true, workerData: { lockstepWorker: options.name } });
    this.on("message", (data) => this.onmessage?.({ data }));
    this.on("messageerror", () => this.onmessageerror?.());
    this.on("error", (error) => this.onerror?.({ message: error?.message, preventDefault() {} }));
  }
}

// The thread of such a worker is lockstep's own, and gets the scope of a Web Worker.
if (threads.workerData?.lockstepWorker !== undefined) {
  const { parentPort, workerData } = threads;
  Object.assign(globalThis, {
    name: workerData.lockstepWorker,
    postMessage: (message, transfer) => parentPort.postMessage(message, transfer),
    // An uncaught error needs no listener: it ends the thread, and reaches the worker's `onerror`.
    addEventListener: (type, listener) => parentPort.addEventListener(type, listener),
  });
  process.exit = () => Deno.exit();
  process.getBuiltinModule ??= createRequire(import.meta.url);
}
