// The one way to standard output and standard error.
//
// A write waits for its reader, and a thread that waits runs no signal's handler. So while signals
// are caught, writes join one queue, which keeps their order, and a worker does the waiting.
import { WorkError } from "../engine/errors.ts";
import { causeOf } from "./system_error.ts";
import { unlessAborted } from "./unless_aborted.ts";
import { type Write, writeNow } from "./write_now.js";
import WRITE_NOW from "./write_now.js" with { type: "text" };

type Refusal = ReturnType<typeof writeNow>;

const MAX_QUEUED_BYTES = 2 ** 20;
const PATIENCE_MS = 500;

// The worker frees what it has written. It makes so little other garbage that V8 would let tens of
// megabytes of spent bytes pile up between two collections.
const WORKER = `${WRITE_NOW}
  onmessage = ({ data: writes }) => {
    postMessage(writes.map(writeNow));
    for (const { data } of writes) data.buffer?.transfer(0);
  };`;

let isQueueing = false;
let queue: Write[] = [];
let queuedBytes = 0;
let worker: Worker | undefined;
/** Settles when the worker has emptied the queue. */
let emptying: Promise<void> | undefined;
/** Why standard output refused a write. A closed standard error stops no work. */
let refusal: Refusal;

/**
 * Writes results to standard output. If that fails, this call or a later one throws: `BrokenPipe`
 * for a closed pipe, which ends a command quietly.
 */
export function output(data: Uint8Array | string): void {
  if (refusal === undefined) write({ stream: "stdout", data });
  throwIfRefused();
}

/** Writes to standard error as it is. */
export function aside(text: string): void {
  write({ stream: "stderr", data: text });
}

/** Waits while the reader is far behind. A loop that writes much calls it, to keep memory flat. */
export async function roomForOutput(signal?: AbortSignal): Promise<void> {
  if (queuedBytes > MAX_QUEUED_BYTES) await unlessAborted(emptying!, signal);
}

/** Has writes queued from now on. */
export function startQueueing(): void {
  isQueueing = true;
}

/** Waits until the worker, if one has started, has written everything. */
export async function workerDone(): Promise<void> {
  if (worker !== undefined) await emptying;
}

/** Writes what no worker has begun, and has later writes made at once. Call `workerDone` first. */
export function stopQueueing(): void {
  worker?.terminate();
  worker = undefined;
  isQueueing = false;
  takeQueue().forEach(write);
  // The work is done, and its status stands whether or not anybody has read to the end.
  if (refusal?.name !== "BrokenPipe") throwIfRefused();
}

/** Gives readers a moment to take what is queued, as an interrupted process is about to exit. */
export async function abandonQueue(): Promise<void> {
  const moment = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // These must not wait behind results that nobody reads.
  const lastWords = queue.flatMap(({ stream, data }) => stream === "stderr" ? data : []).join("");
  queue = queue.filter(({ stream }) => stream === "stdout");
  if (queue.length > 0 || worker !== undefined) await Promise.race([emptying, moment()]);
  if (lastWords === "") return;
  const saying = Deno.stderr.write(new TextEncoder().encode(lastWords));
  await Promise.race([saying.catch(() => {}), moment()]);
}

function write({ stream, data }: Write): void {
  if (data.length === 0) return;
  if (isQueueing) {
    // The caller may use its bytes again.
    queue.push({ stream, data: typeof data === "string" ? data : new Uint8Array(data) });
    queuedBytes += data.length;
    emptying ??= emptyQueue();
  } else {
    const refused = writeNow({ stream, data });
    if (stream === "stdout") refusal ??= refused;
  }
}

async function emptyQueue(): Promise<void> {
  // Work that ends within this turn of the event loop, as with a summary, starts no worker.
  await new Promise((resolve) => setTimeout(resolve));
  while (queue.length > 0) {
    worker ??= new Worker(URL.createObjectURL(new Blob([WORKER])), { type: "module" });
    const writes = takeQueue();
    const answer = Promise.withResolvers<MessageEvent<Refusal[]>>();
    worker.onmessage = answer.resolve;
    const buffers = writes.flatMap(({ data }) => typeof data === "string" ? [] : data.buffer);
    worker.postMessage(writes, buffers as ArrayBuffer[]);
    const { data: refusals } = await answer.promise;
    refusal ??= refusals.find((refused, i) => refused && writes[i].stream === "stdout");
  }
  emptying = undefined;
}

function takeQueue(): Write[] {
  queuedBytes = 0;
  return queue.splice(0);
}

function throwIfRefused(): void {
  if (refusal === undefined) return;
  if (refusal.name === "BrokenPipe") throw new Deno.errors.BrokenPipe(refusal.message);
  throw new WorkError(`Cannot write to standard output: ${causeOf(refusal.message)}.`);
}
