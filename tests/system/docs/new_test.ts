// What `new` writes from each game and example must work as it says, and be fit to edit.
import assert from "node:assert/strict";
import { findSources } from "../../../lib/cli/new/sources.ts";
import { inShell } from "../../support/shell.ts";

Deno.test("every copy is formatted and typed, and the commands that new suggests work", (t) =>
  inShell(async (shell) => {
    for (const from of findSources().keys()) {
      await t.step(from, async () => {
        const said = await shell.run(
          `lockstep new my_${from} --from ${from} --out "Zoë's/${from}"`,
        );
        for (const line of said.match(/^ +lockstep .*/gm)!) {
          const { code, stderr } = await shell.attempt(line.replace("--runs 100", "--runs 2"));
          // An example of threads may well have the fault that explore looks for.
          if (!line.includes(" explore ")) assert.equal(code, 0, stderr);
          assert.doesNotMatch(stderr, /^(error|warning)/m);
        }
      });
    }
    // Their settings are all the same, and one check of them all is much quicker than one of each.
    const deno = `"${Deno.execPath()}"`;
    await shell.run(`cd Zo*; cp starter/deno.json .; rm */deno.json
      ${deno} fmt --check; ${deno} lint; ${deno} check .`);
  }));
