// A second copy of plug-ins' modules. What the first has kept from earlier runs shows against it.
import type { Catalog } from "../games/catalog.ts";
import { loadCatalog, type Plugins } from "./load.ts";
import { atAnotherDate } from "./seal.ts";

/** Each copy is loaded once on a thread. A batch's sample must leave the fresh one unused. */
export type TwinName = "sample" | "fresh";

/** The catalog of these modules, loaded anew. */
export async function loadTwin(urls: readonly string[], name: TwinName): Promise<Catalog> {
  return await atAnotherDate(() => loadCatalog(urls, name));
}

/**
 * The catalog that this thread plays runs again with. It is their own if they cannot be loaded
 * again: some are definitions, or a program has edited a module, whose first copy stays as it was.
 */
export async function twinOf(plugins: Plugins, name: TwinName): Promise<Catalog> {
  const { urls, catalog, hasDefinitions, isStale } = plugins;
  return urls.length === 0 || hasDefinitions || isStale ? catalog : await loadTwin(urls, name);
}
