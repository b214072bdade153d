import { createContext, Script } from "node:vm";

let caller: { readonly script: Script; readonly context: { work?(): void } } | undefined;

/**
 * Does some work on this thread, and tells whether it was done in time. Work that is not is ended
 * where it stands, and none of its `finally` blocks run.
 */
export function finishesWithin(limitMs: number, work: () => void): boolean {
  const { script, context } = caller ??= { script: new Script("work()"), context: createContext() };
  context.work = work;
  try {
    script.runInContext(context, { timeout: limitMs, displayErrors: false });
    return true;
  } catch (error) {
    if (Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  }
}
