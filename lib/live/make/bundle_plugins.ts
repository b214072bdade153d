// Bundles users' modules for a live page: with portable arithmetic, with a map back to their own
// lines, and without the paths of their files. What a browser could not run is refused.
import { createRequire, isBuiltin } from "node:module";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import * as kit from "../../api/kit.ts";
import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { disk } from "../../io/disk.ts";
import { MODULE_SYNTAX } from "../../plugins/arithmetic/hooks.ts";
import { rewriteArithmetic } from "../../plugins/arithmetic/rewrite.ts";
import { decodeMappings } from "../../plugins/arithmetic/source_map.ts";
import { importsWritten, namesFile, urlSeen } from "../../plugins/imports.ts";
import type { Plugins } from "../../plugins/load.ts";
import { isLockstep, namesLockstep } from "../../plugins/own_modules.ts";
import { type BundledPlugins, KIT_GLOBAL, type Segment } from "../data.ts";
import {
  type Bundle,
  bundle,
  fileNameOf,
  loadEsbuild,
  type Modules,
  TARGET,
  wasmModule,
} from "./bundler.ts";

/** What a message calls the library, where a plug-in imports a part of it that a page lacks. */
const KIT_URL = "kit:/the part of the library that needs no files and no workers";

/** The URL of mod.ts, less its extension, which the npm package changes. */
const LIBRARY_URL = new URL("../../../mod", import.meta.url).href;

/** A file of a package, as npm lays it out or as Deno's cache does. */
const PACKAGE = /\/node_modules\/|\/npm\/.+\/\d+\.\d+\.\d+[^/]*\//;

// Each use of these globals is written out in full, so that none can be taken for a local name.
const HOST_GLOBALS = ["Deno", "process", "fetch"];
const HOST_USE =
  /\bglobalThis\.((?:Deno|process)\.\w+|fetch(?=\())|= globalThis\.(Deno|process);|\bawait (import\()/;

const ADVICE = "A page has no file system and no network. Give the data as a table rule, or " +
  'import it with { type: "json" } or { type: "text" }.';

/** A page's copy of these plug-ins. With `hasSource` it also has their text, to show. */
export async function bundlePlugins(
  { urls, arithmetic }: Plugins,
  { hasSource }: { hasSource: boolean },
): Promise<BundledPlugins | undefined> {
  if (urls.length === 0) return undefined;
  const given = urls.map((url) => url.replace(/#\w+$/, ""));
  const entry = given.map((href, i) => `import * as m${i} from ${JSON.stringify(href)};`).join("") +
    `export const modules = [${given.map((_, i) => `m${i}`)}];`;
  const bundled = await bundle({ entry, resolve, load }, {
    sourcemap: "external",
    sourcesContent: false,
    legalComments: "inline",
    define: {
      "import.meta.main": "false",
      ...Object.fromEntries(HOST_GLOBALS.map((name) => [name, `globalThis.${name}`])),
    },
  });
  const { code, hrefs } = bundled;
  const segments = segmentsOf(bundled);
  refuseHostUses(bundled, segments);
  const files = await Promise.all(hrefs.map(async (href, file) => {
    const isListed = hasSource && !PACKAGE.test(href) && href !== KIT_URL &&
      segments.some((line) => line.some((segment) => segment[1] === file));
    return { name: fileNameOf(href), lines: isListed ? await linesOf(href) : undefined };
  }));
  return { code, names: given.map(fileNameOf), files, segments, arithmetic };
}

const resolve: Modules["resolve"] = (specifier, { importer, kind }) => {
  if (specifier.startsWith("data:")) return undefined;
  if (namesLockstep(specifier)) return { href: KIT_URL };
  const refusal = (reason: string): InputError =>
    new InputError(
      `Cannot put ${fileNameOf(importer)} into a page: it imports ${quote(specifier)}. ${reason}`,
    );
  if (isBuiltin(specifier)) throw refusal(`Only Deno and Node have that module. ${ADVICE}`);
  const isPath = namesFile(specifier) && kind !== "require-call";
  const href = isPath
    ? new URL(specifier, importer || undefined).href
    : urlSeen(specifier, importer) ??
      pathToFileURL(createRequire(importer).resolve(specifier)).href;
  if (!href.startsWith("file:")) throw refusal("That is not a file. Import a local copy.");
  if (!isLockstep(href)) return { href };
  if (href.replace(/\.[jt]s$/, "") === LIBRARY_URL) return { href: KIT_URL };
  throw refusal("That is inside lockstep. Import from @lockstep/lockstep.");
};

const load: Modules["load"] = async (href, { name, type }) => {
  if (href === KIT_URL) {
    return { contents: `export const { ${Object.keys(kit)} } = ${KIT_GLOBAL};` };
  }
  const url = new URL(href);
  const bytes = await disk.readFile(url);
  const extension = url.pathname.split(".").at(-1)!;
  if (type === "text") return { contents: bytes, loader: "text" };
  if (type === "bytes") return { contents: bytes, loader: "binary" };
  if (extension === "json") return { contents: bytes, loader: "json" };
  if (extension === "wasm") return { contents: wasmModule(bytes) };
  const source = new TextDecoder().decode(bytes);
  const { code } = await (await loadEsbuild()).transform(source, {
    loader: extension.endsWith("ts") ? "ts" : "js",
    target: TARGET,
    // The bundler needs to see `with { type: "text" }`, which is newer than the target.
    supported: { "import-attributes": true },
    sourcefile: name,
    sourcemap: "inline",
    sourcesContent: false,
  });
  const isCommonJs = extension === "cjs" || extension === "js" && !MODULE_SYNTAX.test(source);
  const format = isCommonJs ? "commonjs" : "module";
  return { contents: rewriteArithmetic(code, { format, url: name }) };
};

/** The source map, with only the places at which the user's line changes. */
function segmentsOf({ sourceMap, hrefs }: Bundle): Segment[][] {
  const { sources, mappings }: { sources: string[]; mappings: string } = JSON.parse(sourceMap!);
  const files = sources.map((name) => Number(/module(\d+)$/.exec(name)?.[1]));
  return decodeMappings(mappings).map((line) =>
    line.map(([column, source = -1, row = 0]): Segment => [column, files[source], row + 1])
      .filter(([, file]) => file in hrefs && hrefs[file] !== KIT_URL)
      .filter(([, file, row], i, all) => file !== all[i - 1]?.[1] || row !== all[i - 1][2])
  );
}

// Packages are let be, as many use a host only after they have tested for it.
function refuseHostUses({ code, hrefs }: Bundle, segments: readonly Segment[][]): void {
  for (const [row, text] of code.split("\n").entries()) {
    const use = HOST_USE.exec(text);
    if (use === null) continue;
    const [, file, line] = segments[row]?.findLast(([column]) => column <= use.index) ?? [];
    if (file === undefined || PACKAGE.test(hrefs[file])) continue;
    const what = use[3] ? "an import whose name is computed" : use[1] ?? use[2];
    throw new InputError(
      `Cannot put ${
        fileNameOf(hrefs[file])
      } into a page: it uses ${what}, at line ${line}. ${ADVICE}`,
    );
  }
}

/** A module's lines, with no folder left in an import that gives a whole path. */
async function linesOf(href: string): Promise<string[]> {
  let source = new TextDecoder().decode(await disk.readFile(new URL(href)));
  for (const { specifier } of await importsWritten(source) ?? []) {
    if (!isAbsolute(specifier) && !specifier.startsWith("file:")) continue;
    source = source.replaceAll(specifier, () => `…/${specifier.split("/").at(-1)}`);
  }
  return source.trimEnd().split(/\r\n|[\n\r\u2028\u2029]/);
}
