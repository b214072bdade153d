// What a plug-in's modules import: as the runtime loads them, and as their text says.
import { plainUrl } from "./arithmetic/copies.ts";
import { MATH_URL } from "./arithmetic/shadow.ts";
import { namesLockstep } from "./own_modules.ts";

/** An import, as it is written in a module. */
export interface WrittenImport {
  readonly specifier: string;
  /** Whether it is loaded whenever its module is: it is neither `import()` nor only of types. */
  readonly isCertain: boolean;
}

// A module is loaded once for the whole thread, so what it imported is remembered as long.
const seen = new Map<string, Map<string, string>>();

/**
 * Notes all that is imported while a module loads. The hook is for resolving, since
 * one for loading gets TypeScript as this version of Deno has compiled it, and breaks `.wasm`.
 */
export async function watchImports<T>(load: () => Promise<T>): Promise<T> {
  const { registerHooks } = await import("node:module");
  // Node 20 has no such hooks, which leaves it with the imports that are written out.
  const hooks = registerHooks?.({
    resolve(specifier, context, nextResolve) {
      const { parentURL = "" } = context;
      const resolved = nextResolve(specifier, context);
      if (namesLockstep(specifier) || specifier === MATH_URL) return resolved;
      seen.getOrInsert(plainUrl(parentURL), new Map()).set(specifier, plainUrl(resolved.url));
      return resolved;
    },
  });
  try {
    return await load();
  } finally {
    hooks?.deregister();
  }
}

/** The URLs that a module was seen to import. There are none if it had been loaded before. */
export function importsSeen(href: string): string[] {
  return [...seen.get(href)?.values() ?? []];
}

/** The URL that one of a module's imports was seen to lead to. */
export function urlSeen(specifier: string, href: string): string | undefined {
  return seen.get(href)?.get(specifier);
}

/** Whether an import names a file, and not a package or a built-in module. */
export function namesFile(specifier: string): boolean {
  return /^(\.{0,2}\/|file:)/.test(specifier);
}

/** The imports in a module's text, unless it is JSX, or data. */
export async function importsWritten(text: string): Promise<WrittenImport[] | undefined> {
  // The package's default build needs WebAssembly SIMD.
  const { parse } = await import("es-module-lexer/js");
  try {
    return parse(text)[0].map((found) => ({
      specifier: found.specifier ?? "",
      isCertain: found.type !== "dynamic" && !found.typeOnly,
    }));
  } catch {
    return undefined;
  }
}
