import { fileURLToPath } from "node:url";
// Deno fetches a package only when a module imports it.
import "core-js/package.json" with { type: "json" };
import { build, type Plugin, stop } from "esbuild";

const GLOBALS = fileURLToPath(new URL("node_globals.js", import.meta.url));
const DISK = fileURLToPath(new URL("node_disk.ts", import.meta.url));

/** The parts of standard JavaScript that Deno has and Node 20 lacks, as core-js names them. */
const POLYFILLS = [
  "symbol/dispose",
  "array/from-async",
  "array-buffer/transfer",
  "disposable-stack",
  "iterator",
  "map",
  "math/f16round",
  "math/sum-precise",
  "object/group-by",
  "promise/try",
  "promise/with-resolvers",
  "set",
  "typed-array/from-base64",
  "typed-array/to-base64",
  "typed-array/to-hex",
];

/** Makes dist/node, the library for Node 20 and later, from the JavaScript in dist/. */
export async function buildForNode(): Promise<void> {
  await build({
    stdin: {
      contents: POLYFILLS.map((name) => `require("./actual/${name}");`).join(""),
      resolveDir: fileURLToPath(new URL(".", import.meta.resolve("core-js/package.json"))),
    },
    outfile: "dist/node/polyfills.js",
    bundle: true,
    // Otherwise it would hold the paths of the machine that built it.
    minify: true,
  });
  const workers = Array.from(
    Deno.readDirSync("dist/workers"),
    ({ name }) => `dist/workers/${name}`,
  );
  await build({
    // As entries, workers are split from the rest, and so load only what they need.
    entryPoints: ["dist/mod.js", ...workers.filter((path) => path.endsWith(".js"))],
    entryNames: "[name]",
    outdir: "dist/node",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    banner: { js: 'import "./polyfills.js";' },
    inject: [GLOBALS],
    plugins: [FOR_NODE],
  });
  await stop();
}

const FOR_NODE: Plugin = {
  name: "for Node",
  setup({ onLoad, onResolve }): void {
    onResolve(
      { filter: /^node:worker_threads$/ },
      ({ importer }) => importer === GLOBALS ? undefined : { path: GLOBALS },
    );
    onLoad({ filter: /[\\/]lib[\\/]io[\\/]disk\.js$/ }, () => (
      { contents: Deno.readTextFileSync(DISK), loader: "ts" }
    ));
    onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const bytes = Deno.readFileSync(path);
      const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) =>
        name
      );
      const module = `new WebAssembly.Module(Buffer.from("${bytes.toBase64()}", "base64"))`;
      return {
        contents: `export const { ${names} } = new WebAssembly.Instance(${module}).exports;`,
      };
    });
  },
};
