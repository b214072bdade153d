import type { Arithmetic } from "../engine/arithmetic.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import { spell, type Words } from "../engine/names.ts";
import { printable, quote } from "../engine/text.ts";
import { Catalog } from "../games/catalog.ts";
import type { PluginStamp } from "../experiments/plugin_stamp.ts";
import { disk } from "../io/disk.ts";
import { requireRead } from "../io/permissions.ts";
import { causeOf } from "../io/system_error.ts";
import type { Rewriting } from "./arithmetic/scan.ts";
import { definitionsIn, isDefinition } from "./check_definition.ts";
import type { Plugin } from "./definition.ts";
import type { Contribution } from "./extend_catalog.ts";

/** The games that can be played with some plug-ins, and where those came from. */
export interface Plugins {
  readonly catalog: Catalog;
  /**
   * The modules' URLs, each with a fragment that says how it was loaded. A worker hands them to
   * `loadCatalog` to get the same catalog.
   */
  readonly urls: readonly string[];
  /** Whether some were given as definitions, which no worker can be sent. */
  readonly hasDefinitions: boolean;
  /** Whether a module has been edited since this thread loaded it, and so is here as it was. */
  readonly isStale: boolean;
  /** A stamp for each module, in an order that does not depend on how they were given. */
  readonly stamps: readonly PluginStamp[];
  /** What a record says of their arithmetic. It is absent for the engine's own, or no plug-in. */
  readonly arithmetic?: Arithmetic;
  /** The same plug-ins with the JavaScript engine's own arithmetic, for what was stored with that. */
  withEngineArithmetic(): Promise<Plugins>;
}

/** How modules are loaded: as they are for the engine's arithmetic, or else to be portable. */
type Loading = "engine" | Rewriting;

/** The stamps that each list of modules had when this thread first loaded it. */
const firstStamps = new Map<string, string>();

/** How plug-ins are loaded. */
interface LoadOptions {
  /** A game to add, unless a module exports it. */
  readonly game?: Plugin;
  /** Whether the stamps may miss imports that are computed, which spares some 15 ms. */
  readonly isUnwatched?: boolean;
  /** Whether to load them as they are, with the JavaScript engine's own arithmetic. */
  readonly hasEngineArithmetic?: boolean;
}

/** Loads modules by path or `file:` URL, and definitions. */
export async function loadPlugins(
  sources: readonly (string | URL | Plugin)[],
  options: LoadOptions = {},
): Promise<Plugins> {
  const { game, isUnwatched, hasEngineArithmetic } = options;
  const contributions: Contribution[] = [];
  const modules = new Map<string, URL>();
  for (const source of sources) {
    if (isDefinition(source)) {
      contributions.push({ definition: source });
      continue;
    }
    const url = await locateModule(source);
    modules.set(url.href, url);
  }
  const loading = hasEngineArithmetic ? "engine" : await rewritingOf([...modules.values()]);
  const stamps: PluginStamp[] = [];
  for (const url of modules.values()) {
    // Loaded only now, as a worker takes no stamps.
    const { fingerprint } = await import("./fingerprint.ts");
    const { watchImports } = await import("./imports.ts");
    const load = (): Promise<Contribution[]> => importContributions(url, loading);
    const added = await (isUnwatched ? load() : watchImports(load));
    const defines = added.map(({ definition: { kind, name } }) => `${kind} ${name}`).sort();
    contributions.push(...added);
    stamps.push({ defines, ...await fingerprint(url) });
  }
  stamps.sort((a, b) => a.defines[0] < b.defines[0] ? -1 : 1);
  if (game && !stamps.some(({ defines }) => defines.includes(`${game.kind} ${game.name}`))) {
    contributions.push({ definition: game });
  }
  const hasDefinitions = contributions.some(({ file }) => file === undefined);
  const key = [...modules.keys()].join();
  const isStale = firstStamps.getOrInsert(key, JSON.stringify(stamps)) !== JSON.stringify(stamps);

  let former: Promise<Plugins> | undefined;
  const withEngineArithmetic = (): Promise<Plugins> =>
    former ??= loadPlugins(sources, { ...options, hasEngineArithmetic: true });
  const { games } = await catalogOf(contributions, loading);
  return {
    catalog: new Catalog(games, async () => (await withEngineArithmetic()).catalog),
    urls: [...modules.keys()].map((href) => `${href}#${loading}`),
    hasDefinitions,
    isStale,
    stamps,
    arithmetic: arithmeticOf(contributions, loading),
    withEngineArithmetic,
  };
}

/**
 * The catalog of plug-ins that another thread has loaded, from their `urls`. With the name of a
 * copy, each of those modules is loaded anew.
 */
export async function loadCatalog(urls: readonly string[], copy?: string): Promise<Catalog> {
  const loading = urls[0]?.split("#").at(-1) as Loading;
  const contributions: Contribution[] = [];
  for (const url of urls) {
    const href = url.replace(/#\w+$/, copy === undefined ? "" : `#${copy}`);
    contributions.push(...await importContributions(new URL(href), loading));
  }
  return await catalogOf(contributions, loading);
}

async function rewritingOf(modules: readonly URL[]): Promise<Rewriting> {
  if (modules.length === 0) return "none";
  return await (await import("./arithmetic/scan.ts")).findRewriting(modules);
}

function isRewritten(loading: Loading): loading is "math" | "parser" {
  return loading === "math" || loading === "parser";
}

function arithmeticOf(
  contributions: readonly Contribution[],
  loading: Loading,
): Arithmetic | undefined {
  if (contributions.length === 0 || loading === "engine") return undefined;
  // There is no text of a definition to read.
  const isUnused = loading === "none" && contributions.every(({ file }) => file !== undefined);
  return isUnused ? "any" : "portable";
}

// The guards and the search are loaded only for plug-ins, as they would slow every start.
async function catalogOf(
  contributions: readonly Contribution[],
  loading: Loading,
): Promise<Catalog> {
  if (contributions.length === 0) return new Catalog();
  const { extendCatalog } = await import("./extend_catalog.ts");
  const arithmetic = arithmeticOf(contributions, loading);
  const math = arithmetic === "portable"
    ? (await import("../engine/math/functions.ts")).PORTABLE_FUNCTIONS
    : undefined;
  const withHooks = isRewritten(loading)
    ? (await import("./arithmetic/import_portable.ts")).withHooks
    : undefined;
  return extendCatalog(contributions, { isPortable: arithmetic !== undefined, math, withHooks });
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
    if (!disk.stat(path).isFile) {
      throw new Error("it is not a file. For a folder, give its main module, such as its mod.ts");
    }
    const { pathToFileURL } = await import("node:url");
    return path instanceof URL ? path : new URL(pathToFileURL(path).href);
  } catch (error) {
    throw new InputError(`Cannot read the plug-in ${quote(String(source))}: ${causeOf(error)}.`);
  }
}

async function importModule(url: URL, loading: Loading): Promise<Record<string, unknown>> {
  // A guard may have left the portable functions on `Math`, and every copy must load alike.
  (await import("./seal.ts")).useMath(undefined);
  if (!isRewritten(loading)) return await import(url.href);
  const { importPortable } = await import("./arithmetic/import_portable.ts");
  return await importPortable(url.href, loading);
}

async function importContributions(url: URL, loading: Loading): Promise<Contribution[]> {
  const file = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  let module: Record<string, unknown>;
  try {
    module = await importModule(url, loading);
  } catch (error) {
    const message = messageOf(error).replaceAll(/[#_]portable\b(?!\.\w)/g, "");
    throw new InputError(`Cannot load the plug-in ${printable(file)}: ${message}`);
  }
  const definitions = definitionsIn(module);
  if (definitions.length > 0) return definitions.map((definition) => ({ definition, file }));
  throw new InputError(
    `The plug-in ${printable(file)} exports no bot, strategy, measure, game or program. ` +
      "Export what defineBot, defineStrategy, defineMeasure, defineGame or defineProgram returns.",
  );
}
