// Imports a plug-in's module, and all that it imports, with their arithmetic rewritten.
import * as modules from "node:module";
import { fileURLToPath } from "node:url";
import { printable } from "../../engine/text.ts";
import { exists } from "../../io/paths.ts";
import { plainUrl, portableUrl } from "./copies.ts";
import { defineArithmeticGlobals } from "./globals.ts";
import { ArithmeticHooks, isData, isRequire } from "./hooks.ts";
import type { Rewriting } from "./scan.ts";
import { MATH_SOURCE, MATH_URL, shadowMath } from "./shadow.ts";
import { mayUseMath, needsParser } from "./uses.ts";

const isDeno = "Deno" in globalThis;
const isMainThread = !("postMessage" in globalThis);

let rewrite = shadowMath;
const hooks = new ArithmeticHooks((source, options) => rewrite(source, options));
const examined = new Set<string>();

let registration: modules.ModuleHooks | undefined;
let loading = 0;

/** The exports of a module's rewritten copy. */
export async function importPortable(
  href: string,
  rewriting: Rewriting,
): Promise<Record<string, unknown>> {
  defineArithmeticGlobals();
  // Node 20 has only hooks that run on a thread of their own, and stay for good.
  if (modules.registerHooks === undefined) {
    (await import("../../../workers/module_hooks.ts")).registerOnce();
  } else if (rewriting === "parser") rewrite = (await import("./rewrite.ts")).rewriteArithmetic;
  return await withHooks(() => import(portableUrl(href)));
}

/**
 * Does work in which a rewritten module may import another. The hooks are there only meanwhile,
 * as under Deno they change how every module of the program is loaded.
 */
export async function withHooks<T>(work: () => Promise<T>): Promise<T> {
  if (modules.registerHooks === undefined) return await work();
  if (loading++ === 0) registration = registerHooks();
  let result: T;
  try {
    result = await work();
  } finally {
    if (--loading === 0) {
      registration!.deregister();
      putRequiredBack();
    }
  }
  if (isMainThread) await warnOfRemoteModules();
  return result;
}

async function warnOfRemoteModules(): Promise<void> {
  for (const url of hooks.remote.difference(examined)) {
    examined.add(url);
    const { default: source } = await import(url, { with: { type: "text" } });
    if (!mayUseMath(source) && !needsParser(source)) continue;
    console.warn(
      `warning: A plug-in imports ${printable(url)}, which cannot be rewritten for portable ` +
        "arithmetic, so its last digits may differ on another engine. Import a local copy.",
    );
  }
}

function registerHooks(): modules.ModuleHooks {
  return modules.registerHooks({
    resolve(specifier, context, nextResolve) {
      const plain = nextResolve(specifier, context);
      const resolved = hooks.resolve(plain, { ...context, specifier });
      if (!hooks.reached.has(plainUrl(plain.url))) return resolved;
      // Deno words the error for a missing file well only under its own URL.
      if (!exists(fileURLToPath(plain.url))) return plain;
      setRequiredAside(fileURLToPath(plain.url));
      return resolved;
    },
    load(url, context, nextLoad) {
      // Deno loads no data: URL that it has not seen in the original source.
      if (url === MATH_URL) return { format: "module", source: MATH_SOURCE, shortCircuit: true };
      const loaded = nextLoad(url, context);
      if (isDeno && isData(url, context)) return asData(loaded, { url, ...context });
      return hooks.load(withoutTypes(loaded, url), { ...context, url });
    },
  });
}

/** Deno takes any source from a hook for a script. With none, `import` loads the file itself. */
function asData(
  loaded: modules.LoadFnOutput,
  context: modules.LoadHookContext & { url: string },
): modules.LoadFnOutput {
  if (!isRequire(context)) return { ...loaded, source: undefined };
  return context.url.endsWith(".json") ? { ...loaded, format: "json" } : loaded;
}

/** Node strips types after the hooks, and Deno before them. */
function withoutTypes(loaded: modules.LoadFnOutput, url: string): modules.LoadFnOutput {
  const { format, source } = loaded;
  if (plainUrl(url) === url || !format?.endsWith("-typescript") || !source) return loaded;
  const text = typeof source === "string" ? source : new TextDecoder().decode(source);
  // Node prints a warning that the function is experimental, so it is called only for the parser.
  if (!needsParser(text)) return loaded;
  const stripped = modules.stripTypeScriptTypes(text);
  return { ...loaded, format: format.replace("-typescript", ""), source: stripped };
}

// `require` keeps one module for each file, whatever its URL. So that the rewritten copy and the
// plain one never stand in for each other, the plain one is out of the cache while a plug-in loads.
const { cache } = modules.createRequire(import.meta.url);
const aside = new Map<string, (typeof cache)[string]>();

function setRequiredAside(path: string): void {
  if (aside.has(path)) return;
  aside.set(path, cache[path]);
  delete cache[path];
}

function putRequiredBack(): void {
  for (const [path, module] of aside) {
    if (module === undefined) delete cache[path];
    else cache[path] = module;
  }
  aside.clear();
}
