/**
 * The `lockstep` command. Try `deno run cli.ts --seed 42`, or `--help`.
 *
 * @module
 */
import { isTooOld, LEAST_DENO } from "./lib/version.ts";

if (import.meta.main) {
  if (isTooOld(Deno.version.deno)) {
    const need = `lockstep needs Deno ${LEAST_DENO} or later, not ${Deno.version.deno}`;
    console.error(`error: ${need}. Try: deno upgrade`);
    Deno.exit(2);
  }
  // Only now, as an older Deno could not even load it.
  await (await import("./lib/cli/process.ts")).runProcess();
}
