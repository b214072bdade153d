// Bundles lockstep's own part of a live page, from the very modules that the command line runs.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { listed } from "../../engine/text.ts";
import { disk } from "../../io/disk.ts";
import { isLockstep } from "../../plugins/own_modules.ts";
import { loadForces } from "../../report/replay/forces.ts";
import { SCRIPT_URL } from "../script.ts";
import { HOST_URL } from "../worker/host.ts";
import { bundle, type Modules, wasmModule } from "./bundler.ts";

/** The modules that need a host, and whose work in a page is done by lib/live/worker/host.ts. */
const HOSTED = /\/lib\/(?:plugins\/stack|plugins\/source_text|io\/time_limit)\.[jt]s$/;

/** Packages' builds for browsers, where the command line loads another. */
const FOR_BROWSERS: Readonly<Record<string, string>> = {
  "csv-parse/sync": "csv-parse/browser/esm/sync",
  "./cephes.js": "./cephes-browser.js",
};

// A bundler cannot see through `importLate`, which is the point of it.
const LATE_FORCES = /\bimportLate(?=\("d3-force"\))/;

let script: Promise<string> | undefined;

/** The script of every live page, as an ES module with the exports of lib/live/script.ts. */
export function bundleScript(): Promise<string> {
  return script ??= (async () => {
    // A clone downloads the package now, if it has not yet.
    await loadForces();
    const entry = `export { start, serve } from ${JSON.stringify(SCRIPT_URL)};`;
    const { code, imports } = await bundle({ entry, resolve, load }, { minify: true });
    if (imports.length > 0) throw new Error(`The script of a page imports ${listed(imports)}.`);
    return code;
  })();
}

// Much that a page never calls is imported on the way, so our modules are all taken to have no side
// effects, and esbuild leaves out those that are not used.
const resolve: Modules["resolve"] = (written, { importer }) => {
  const specifier = FOR_BROWSERS[written] ?? written;
  if (specifier.startsWith("node:")) return "external";
  let href: string;
  if (importer !== "" && !isLockstep(importer)) {
    href = pathToFileURL(createRequire(importer).resolve(specifier)).href;
  } else if (specifier.startsWith(".")) href = new URL(specifier, importer).href;
  else href = import.meta.resolve(specifier);
  return { href: HOSTED.test(href) ? HOST_URL : href, isPure: true };
};

const load: Modules["load"] = async (href, { type }) => {
  const bytes = await disk.readFile(new URL(href));
  if (href.endsWith(".wasm")) return { contents: wasmModule(bytes) };
  if (type === "text") return { contents: bytes, loader: "text" };
  if (href.endsWith(".json")) return { contents: bytes, loader: "json" };
  let contents = new TextDecoder().decode(bytes).replace(LATE_FORCES, "import");
  // The package cephes decodes its WebAssembly with Node's `Buffer`, even in its build for browsers.
  if (href.endsWith("/cephes-wrapper.js")) {
    contents = `const Buffer = { from: (text) => Uint8Array.fromBase64(text) };${contents}`;
  }
  return { contents, loader: href.endsWith(".ts") ? "ts" : "js" };
};
