// Under Node 20, runs on the thread that Node starts for the hooks of `node:module`.
import { readFileSync } from "node:fs";
import { type LoadHook, register, type ResolveHook } from "node:module";
import { isPortableUrl } from "../lib/plugins/arithmetic/copies.ts";
import { ArithmeticHooks } from "../lib/plugins/arithmetic/hooks.ts";
import { rewriteArithmetic } from "../lib/plugins/arithmetic/rewrite.ts";

const hooks = new ArithmeticHooks(rewriteArithmetic);
let isRegistered = false;

/** Makes this module the hooks of the calling thread. */
export function registerOnce(): void {
  if (!isRegistered) register(import.meta.url);
  isRegistered = true;
}

/** The hook for resolving. */
export const resolve: ResolveHook = async (specifier, context, nextResolve) =>
  hooks.resolve(await nextResolve(specifier, context), { ...context, specifier });

/** The hook for loading. */
export const load: LoadHook = async (url, context, nextLoad) => {
  const loaded = await nextLoad(url, context);
  // Node leaves CommonJS to `require`, which no hook sees, unless it is given the source.
  const isUnread = loaded.format === "commonjs" && !loaded.source && isPortableUrl(url);
  const source = isUnread ? readFileSync(new URL(url)) : loaded.source;
  return hooks.load({ ...loaded, source }, { ...context, url });
};
