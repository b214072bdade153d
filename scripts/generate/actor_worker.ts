// Bundles the actors' worker, for when Deno may not read its modules.
import { bundle } from "./bundle.ts";

// Libraries are imported as ever, which needs no permission. Choosing never loads the rest: the
// games' other parts, and plug-ins, which cannot be read either.
const LEFT_OUT = ["npm:*", "pure-rand/*", "leven", "*/mod.ts", "*/plugins/load.ts"];

/** The generated files, by path. */
export async function generateActorWorker(): Promise<Record<string, string>> {
  const flags = ["--minify", ...LEFT_OUT.map((pattern) => `--external=${pattern}`)];
  return { "generated/actor_worker.txt": await bundle("workers/actor.ts", flags) };
}
