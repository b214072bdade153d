import { InputError, messageOf } from "../engine/errors.ts";
import { spell, type Words } from "../engine/names.ts";
import { printable, quote } from "../engine/text.ts";
import { Catalog } from "../games/catalog.ts";
import type { PluginStamp } from "../experiments/plugin_stamp.ts";
import { disk } from "../io/disk.ts";
import { requireRead } from "../io/permissions.ts";
import { causeOf } from "../io/system_error.ts";
import { isDefinition } from "./check_definition.ts";
import type { Plugin } from "./definition.ts";
import type { Contribution } from "./extend_catalog.ts";

/** The games that can be played with some plug-ins, and where those came from. */
export interface Plugins {
  readonly catalog: Catalog;
  /** The modules' URLs. A worker hands them to `loadCatalog` to get the same catalog. */
  readonly urls: readonly string[];
  /** Whether some were given as definitions, which no worker can be sent. */
  readonly hasDefinitions: boolean;
  /** Whether a module has been edited since this thread loaded it, and so is here as it was. */
  readonly isStale: boolean;
  /** A stamp for each module, in an order that does not depend on how they were given. */
  readonly stamps: readonly PluginStamp[];
}

/** The stamps that each list of modules had when this thread first loaded it. */
const firstStamps = new Map<string, string>();

/** How plug-ins are loaded. */
interface LoadOptions {
  /** A game to add, unless a module exports it. */
  readonly game?: Plugin;
  /** Whether the stamps may miss imports that are computed, which spares some 15 ms. */
  readonly isUnwatched?: boolean;
}

/** Loads modules by path or `file:` URL, and definitions. */
export async function loadPlugins(
  sources: readonly (string | URL | Plugin)[],
  { game, isUnwatched }: LoadOptions = {},
): Promise<Plugins> {
  const contributions: Contribution[] = [];
  const urls: string[] = [];
  const stamps: PluginStamp[] = [];
  for (const source of sources) {
    if (isDefinition(source)) {
      contributions.push({ definition: source });
      continue;
    }
    const url = await locateModule(source);
    if (urls.includes(url.href)) continue;
    // Loaded only now, as a worker takes no stamps.
    const { fingerprint } = await import("./fingerprint.ts");
    const { importWatched } = await import("./imports.ts");
    const added = await importContributions(url, isUnwatched ? undefined : importWatched);
    const defines = added.map(({ definition: { kind, name } }) => `${kind} ${name}`).sort();
    contributions.push(...added);
    urls.push(url.href);
    stamps.push({ defines, ...await fingerprint(url) });
  }
  stamps.sort((a, b) => a.defines[0] < b.defines[0] ? -1 : 1);
  if (game && !stamps.some(({ defines }) => defines.includes(`game ${game.name}`))) {
    contributions.push({ definition: game });
  }
  const hasDefinitions = contributions.some(({ file }) => file === undefined);
  if (!firstStamps.has(urls.join())) firstStamps.set(urls.join(), JSON.stringify(stamps));
  const isStale = firstStamps.get(urls.join()) !== JSON.stringify(stamps);
  return { catalog: await catalogOf(contributions), urls, hasDefinitions, isStale, stamps };
}

/** The catalog of plug-ins that another thread has loaded, from their `urls`. */
export async function loadCatalog(urls: readonly string[]): Promise<Catalog> {
  const contributions: Contribution[] = [];
  for (const url of urls) contributions.push(...await importContributions(new URL(url)));
  return await catalogOf(contributions);
}

// The guards and the search are loaded only for plug-ins, as they would slow every start.
async function catalogOf(contributions: readonly Contribution[]): Promise<Catalog> {
  if (contributions.length === 0) return new Catalog();
  return (await import("./extend_catalog.ts")).extendCatalog(contributions);
}

/** Refuses a request for workers that could not load these plug-ins. `request` is what asked. */
export function requireModules({ hasDefinitions }: Plugins, request: Words): void {
  if (!hasDefinitions) return;
  throw new InputError((names) =>
    `${spell(request, names)} needs workers, and they cannot be sent a definition. ` +
    "Give the path or URL of the module that exports it in plugins."
  );
}

async function locateModule(source: string | URL): Promise<URL> {
  if (typeof source !== "string" && !(source instanceof URL)) {
    throw new InputError(`A plug-in is a module's path or a definition, not ${quote(source)}.`);
  }
  const path = String(source).startsWith("file:") ? new URL(source) : String(source);
  requireRead(path);
  try {
    if (!disk.stat(path).isFile) throw new Error("it is not a file");
    const { pathToFileURL } = await import("node:url");
    return path instanceof URL ? path : new URL(pathToFileURL(path).href);
  } catch (error) {
    throw new InputError(`Cannot read the plug-in ${quote(String(source))}: ${causeOf(error)}.`);
  }
}

async function importContributions(
  url: URL,
  load = (url: URL): Promise<Record<string, unknown>> => import(url.href),
): Promise<Contribution[]> {
  const file = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  let module: Record<string, unknown>;
  try {
    module = await load(url);
  } catch (error) {
    throw new InputError(`Cannot load the plug-in ${printable(file)}: ${messageOf(error)}`);
  }
  const definitions = [...new Set(Object.values(module).flat().filter(isDefinition))];
  if (definitions.length > 0) return definitions.map((definition) => ({ definition, file }));
  throw new InputError(
    `The plug-in ${printable(file)} exports no bot, strategy, measure or game. ` +
      "Export what defineBot, defineStrategy, defineMeasure or defineGame returns.",
  );
}
