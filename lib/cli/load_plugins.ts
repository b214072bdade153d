import { InputError, messageOf, WorkError } from "../engine/errors.ts";
import { listed, quote } from "../engine/text.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { loadPlugins, type Plugins } from "../plugins/load.ts";
import { placeStandIns } from "../plugins/seal.ts";

const TURN_MS = 100;

/**
 * Loads plug-ins for a command. Deno would end it with a stack trace if a promise failed that no
 * module waits for, or if a module awaited what never comes.
 */
export async function loadCarefully(
  files: readonly string[],
  { patienceMs = 10_000, isUnwatched = false } = {},
): Promise<Plugins> {
  if (files.length === 0) return await loadPlugins(files);
  placeStandIns();
  const fault = Promise.withResolvers<never>();
  const refuse = (event: PromiseRejectionEvent): void => {
    event.preventDefault();
    const problem = `A promise failed that no plug-in waited for: ${messageOf(event.reason)}`;
    fault.reject(new WorkError(problem));
  };
  addEventListener("unhandledrejection", refuse);
  // Time is counted in a timer's turns, so that a module may compute for as long as it likes.
  let waitedMs = 0;
  const timer = setInterval(() => {
    if ((waitedMs += TURN_MS) < patienceMs) return;
    const names = listed(files.map((file) => quote(file)), "or");
    const problem = `it still awaits something after ${patienceMs / 1_000} s`;
    fault.reject(new InputError(`Cannot load the plug-in ${names}: ${problem}.`));
  }, TURN_MS);
  try {
    const loading = loadPlugins(files, { isUnwatched }).then(async (plugins) => {
      // Deno tells of a failed promise only once the event loop has come round.
      await new AbortPoller().pause();
      return plugins;
    });
    return await Promise.race([loading, fault.promise]);
  } finally {
    clearInterval(timer);
    removeEventListener("unhandledrejection", refuse);
  }
}
