/** The reason with which a signal aborts the work. */
export class Interrupted extends Error {
  override name = "Interrupted";
  /** The exit status: 128 plus the signal's number. */
  readonly status: number;

  constructor(status: number) {
    super("Interrupted.");
    this.status = status;
  }
}

const STATUS_BY_SIGNAL: readonly (readonly [Deno.Signal, number])[] = Deno.build.os === "windows"
  ? [["SIGINT", 130]]
  : [["SIGINT", 130], ["SIGTERM", 143]];

/**
 * Does some work with a signal that Ctrl-C and SIGTERM abort, with an `Interrupted` as its reason.
 * The handlers run only when the main thread yields: see `Pacer`.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const handlers = STATUS_BY_SIGNAL.map(([name, status]) => {
    const handler = (): void => controller.abort(new Interrupted(status));
    Deno.addSignalListener(name, handler);
    return { name, handler };
  });
  try {
    return await work(controller.signal);
  } finally {
    for (const { name, handler } of handlers) Deno.removeSignalListener(name, handler);
  }
}
