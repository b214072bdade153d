// What a plug-in's modules import: as the runtime loads them, and as their text says.

/** An import, as it is written in a module. */
export interface WrittenImport {
  readonly specifier: string;
  /** Whether it is loaded whenever its module is: it is neither `import()` nor only of types. */
  readonly isCertain: boolean;
}

const LOCKSTEP = /(^|:)@lockstep\/lockstep\b/;

// A module is loaded once for the whole thread, so what it imported is remembered as long.
const seen = new Map<string, Set<string>>();

/**
 * Imports a module, and notes all that is imported meanwhile. The hook is for resolving, since
 * one for loading gets TypeScript as this version of Deno has compiled it, and breaks `.wasm`.
 */
export async function importWatched(url: URL): Promise<Record<string, unknown>> {
  const { registerHooks } = await import("node:module");
  // Node 20 has no such hooks, which leaves it with the imports that are written out.
  const hooks = registerHooks?.({
    resolve(specifier, context, nextResolve) {
      const { parentURL = "" } = context;
      const resolved = nextResolve(specifier, context);
      if (!LOCKSTEP.test(specifier)) seen.getOrInsert(parentURL, new Set()).add(resolved.url);
      return resolved;
    },
  });
  try {
    return await import(url.href);
  } finally {
    hooks?.deregister();
  }
}

/** The URLs that a module was seen to import. There are none if it had been loaded before. */
export function importsSeen(href: string): string[] {
  return [...seen.get(href) ?? []];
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
