// The one use of the bundler. It is esbuild as WebAssembly, which runs in this process and so needs no
// permission to start a program. It has no file system, so every module is handed to it from here.
import type { BuildOptions, Message, OnLoadResult, OnResolveArgs } from "esbuild-wasm";
import { InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { disk } from "../../io/disk.ts";
import { importLate } from "../../io/import_late.ts";
import { requireRead } from "../../io/permissions.ts";

type Esbuild = typeof import("esbuild-wasm");

/** What a browser must understand. Newer syntax, such as `using`, is compiled away. */
export const TARGET = "es2023";

/** Where an import leads: a module's URL, or a name that stays an import. */
export type Target = { readonly href: string; readonly isPure?: boolean } | "external" | undefined;

/** The modules of a bundle. */
export interface Modules {
  /** The text of the first module, which imports others by their URLs. */
  readonly entry: string;
  /** `importer` is a module's URL, or `""` for the entry. With `undefined`, esbuild decides. */
  resolve(specifier: string, context: { importer: string; kind: OnResolveArgs["kind"] }): Target;
  /** `name` is what the bundle calls the module, and `type` is that of its import's attributes. */
  load(href: string, context: { name: string; type?: string }): Promise<OnLoadResult>;
}

/** One ES module that holds many. */
export interface Bundle {
  readonly code: string;
  readonly sourceMap?: string;
  /** The URL of each module. The one at position 7 has the name `module7`, which shows no path. */
  readonly hrefs: readonly string[];
  /** What it still imports. */
  readonly imports: readonly string[];
}

let loaded: Promise<Esbuild> | undefined;

/** Loads esbuild, once. */
export function loadEsbuild(): Promise<Esbuild> {
  return loaded ??= (async () => {
    const esbuild = await importLate<Esbuild>("esbuild-wasm/esm/browser.js");
    const url = new URL(import.meta.resolve("esbuild-wasm/esbuild.wasm"));
    requireRead(url);
    const wasmModule = await WebAssembly.compile(await disk.readFile(url));
    await esbuild.initialize({ wasmModule, worker: false });
    return esbuild;
  })();
}

/** Bundles some modules. What `resolve` or `load` throws is thrown as it is. */
export async function bundle(modules: Modules, options: BuildOptions): Promise<Bundle> {
  const { build } = await loadEsbuild();
  const hrefs: string[] = [];
  const hrefOf = (name: string): string => hrefs[Number(/module(\d+)/.exec(name)?.[1])] ?? "";
  const { outputFiles, metafile } = await build({
    stdin: { contents: modules.entry },
    outfile: "bundle.js",
    bundle: true,
    format: "esm",
    target: TARGET,
    write: false,
    metafile: true,
    logLevel: "silent",
    ...options,
    plugins: [{
      name: "modules",
      setup({ onResolve, onLoad }): void {
        onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
          const target = modules.resolve(path, { importer: hrefOf(importer), kind });
          if (target === undefined) return undefined;
          if (target === "external") return { external: true, sideEffects: false };
          if (!hrefs.includes(target.href)) hrefs.push(target.href);
          const name = `module${hrefs.indexOf(target.href)}`;
          return { path: name, namespace: "live", sideEffects: !target.isPure };
        });
        onLoad(
          { filter: /^/, namespace: "live" },
          ({ path, with: { type } }) => modules.load(hrefOf(path), { name: path, type }),
        );
      },
    }],
  }).catch((failure) => {
    const [first]: Message[] = failure.errors ?? [];
    if (first === undefined || first.detail instanceof Error) throw first?.detail ?? failure;
    const named = first.text.replace(/(?:live:)?module\d+/g, (name) => fileNameOf(hrefOf(name)));
    const file = fileNameOf(hrefOf(first.location?.file ?? ""));
    throw new InputError(`Cannot put ${file} into a page: ${printable(named)}.`);
  });
  const textOf = (name: string): string | undefined =>
    outputFiles!.find(({ path }) => path.endsWith(name))?.text;
  const imports = Object.values(metafile!.outputs).flatMap(({ imports }) => imports);
  return {
    code: textOf("bundle.js")!,
    sourceMap: textOf("bundle.js.map"),
    hrefs,
    imports: imports.map(({ path }) => path),
  };
}

/** The last part of a module's URL, as messages name it. */
export function fileNameOf(href: string): string {
  return printable(decodeURIComponent(href.replace(/[?#].*/, "").split("/").at(-1)!));
}

/** A module that exports what a WebAssembly file does, as Deno's import of one would. */
export function wasmModule(bytes: Uint8Array<ArrayBuffer>): string {
  const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  const module = `new WebAssembly.Module(Uint8Array.fromBase64("${bytes.toBase64()}"))`;
  return `export const { ${names} } = new WebAssembly.Instance(${module}).exports;`;
}
