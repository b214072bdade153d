import { ExplainedError } from "../engine/errors.ts";
import { startQueueing, stopQueueing, workerDone } from "../io/standard_streams.ts";
import { unlessAborted } from "../io/unless_aborted.ts";

// `nohup` takes these streams off the terminal. It also has SIGHUP ignored, but Deno undoes that.
const IS_DETACHED = ![Deno.stdout, Deno.stderr, ...Deno.build.os === "linux" ? [Deno.stdin] : []]
  .some((stream) => stream.isTerminal());

const STATUS_BY_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 };

/** A signal that asks the process to end. */
export type StopSignal = keyof typeof STATUS_BY_SIGNAL;

/** The reason with which a signal aborts the work. */
export class Interrupted extends ExplainedError {
  override name = "Interrupted";
  /** The exit status: 128 plus the signal's number. */
  readonly status: number;

  constructor(signal: StopSignal) {
    super("Interrupted.");
    this.status = STATUS_BY_SIGNAL[signal];
  }
}

/** Catches those of the signals that this system has, until the result is disposed of. */
export function catchSignals(
  signals: readonly StopSignal[],
  onStop: (reason: Interrupted) => void,
): Disposable {
  const listeners = new DisposableStack();
  for (const signal of signals.filter(isOnThisSystem)) {
    const handler = (): void => onStop(new Interrupted(signal));
    Deno.addSignalListener(signal, handler);
    listeners.defer(() => Deno.removeSignalListener(signal, handler));
  }
  return listeners;
}

/** Lets the process outlive its terminal, if it does not use one. */
export function honourNohup(): void {
  if (IS_DETACHED) catchSignals(["SIGHUP"], () => {});
}

/**
 * Does some work with a signal that Ctrl-C, SIGTERM and the terminal's closing abort, with an
 * `Interrupted` as its reason. The handlers run only when the main thread yields: see `AbortPoller`.
 * A plug-in that loops for ever on this thread never does, so work that `hasPluginHere` is left for
 * the system to end.
 */
export async function interruptible<T>(
  work: (signal: AbortSignal) => Promise<T>,
  { hasPluginHere = false } = {},
): Promise<T> {
  const controller = new AbortController();
  const { signal } = controller;
  if (hasPluginHere) return await work(signal);
  const signals: StopSignal[] = ["SIGINT", "SIGTERM", ...IS_DETACHED ? [] : ["SIGHUP" as const]];
  const listeners = catchSignals(signals, (reason) => controller.abort(reason));
  startQueueing();
  try {
    return await work(signal);
  } finally {
    // A signal may come twice, from the terminal and from a launcher. The process is about to say
    // why it stops, and the second must not cut that short.
    if (!signal.aborted) {
      await unlessAborted(workerDone(), signal);
      listeners[Symbol.dispose]();
      stopQueueing();
    }
  }
}

function isOnThisSystem(signal: StopSignal): boolean {
  if (Deno.build.os !== "windows") return signal !== "SIGBREAK";
  return signal === "SIGINT" || signal === "SIGBREAK";
}
