// Holds what a start loads. The benchmark's part `startup` has the time that this takes.
import assert from "node:assert/strict";
import { cliArguments, inTempFolder, resultOf } from "../support/cli.ts";

const MAX_MODULES = 130;

const WATCHER = `
  import { registerHooks } from "node:module";
  registerHooks({
    resolve(specifier, context, next) {
      const found = next(specifier, context);
      console.error(/^[./]|^file:/.test(specifier) ? found.url : specifier);
      return found;
    },
  });`;

/** What a command imports on its main thread: our modules by path, and the rest by name. */
function loadedBy(line: string): Promise<{ modules: string[]; others: string[] }> {
  return inTempFolder(async (folder) => {
    Deno.writeTextFileSync(`${folder}/watcher.js`, WATCHER);
    const args = cliArguments(line, ["-RW", `--preload=${folder}/watcher.js`]);
    const { code, stderr } = resultOf(await new Deno.Command(Deno.execPath(), { args }).output());
    assert.equal(code, 0, stderr);
    const all = [...new Set(stderr.trim().split("\n"))].sort();
    const root = new URL("../../", import.meta.url).href;
    return {
      modules: all.filter((url) => url.startsWith(root)).map((url) => url.slice(root.length)),
      others: all.filter((name) => !/^(file|blob):/.test(name)),
    };
  });
}

Deno.test("a plain run loads only the engine, the games' rules and the log", async () => {
  const { modules, others } = await loadedBy("run --seed 42 --threads none");
  assert.deepEqual(others, [
    "csv-stringify/browser/esm/sync",
    "leven",
    "node:util",
    "pure-rand/generator/xoroshiro128plus",
  ]);
  const parts = new Set(modules.flatMap((path) => /^lib\/(\w+)\//.exec(path)?.[1] ?? []));
  assert.equal(
    [...parts].join(" "),
    "cli drivers engine games io log options plugins questions requests",
  );
  const unused = /^workers\/|\/(kernel|threads|picture|classic|keyboard)\/|^lib\/questions\/\w+\//;
  assert.deepEqual(modules.filter((path) => unused.test(path)), []);
  assert.deepEqual(modules.filter((path) => path.endsWith("/command.ts")), [
    "lib/cli/command.ts",
    "lib/cli/run/command.ts",
  ]);
  assert.ok(modules.length <= MAX_MODULES, `${modules.length} modules: ${modules.join(" ")}`);
});
