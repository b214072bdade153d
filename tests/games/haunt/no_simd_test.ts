import assert from "node:assert/strict";
import { tableOf } from "../../batch/support.ts";
import { cliOutput } from "../../support/cli.ts";

// The first flag exists only for x86, and the second takes all of WebAssembly away.
const FLAGS = [...Deno.build.arch === "x86_64" ? ["--no-enable-sse4-1"] : [], "--jitless"];

for (const flag of FLAGS) {
  Deno.test(`under V8's ${flag}, a batch with a plug-in gives the kernel's bytes`, async () => {
    const line = "haunt --runs 20 --rows runs";
    const permissions = ["-R", `--v8-flags=${flag}`];
    const plain = await cliOutput(`batch ${line} --jobs 1 --plugin docs/examples/scout.ts`, {
      permissions,
    });
    assert.equal(plain, await tableOf(line));
  });
}
