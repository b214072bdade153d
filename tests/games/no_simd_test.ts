import assert from "node:assert/strict";
import { tableOf } from "../batch/support.ts";
import { cliOutput } from "../support/cli.ts";

// The first flag exists only for x86, and the second takes all of WebAssembly away.
const FLAGS = [...Deno.build.arch === "x86_64" ? ["--no-enable-sse4-1"] : [], "--jitless"];

const PLUGINS = { continents: "", collect: "", haunt: "--plugin docs/examples/scout.ts" };

for (const flag of FLAGS) {
  for (const [game, plugin] of Object.entries(PLUGINS)) {
    Deno.test(`under V8's ${flag}, a batch of ${game} gives its kernel's bytes`, async () => {
      const line = `${game} --runs 20 --rows runs`;
      const permissions = ["-R", `--v8-flags=${flag}`];
      const plain = await cliOutput(`batch ${line} --jobs 1 ${plugin}`.trim(), { permissions });
      assert.equal(plain, await tableOf(line));
    });
  }
}
