import assert from "node:assert/strict";
import { contentsOf, savedRuns } from "../../batch/support.ts";
import { assertRefused } from "../../support/cli.ts";
import { until } from "../../support/folder.ts";
import { inShell } from "../../support/shell.ts";

Deno.test("a batch that fills its disk says so, and is resumed to the same bytes", () =>
  inShell(async (shell) => {
    const batch = "lockstep batch haunt --vary hunters=1,2 --runs 500 --rows events";
    await shell.run(`${batch} --out whole`);
    // A limit on a file's size fails a write half way through, as a full disk does.
    const result = await shell.attempt(`trap '' XFSZ; ulimit -f 4000; ${batch} --out cut`);
    assertRefused(result, /Cannot write "cut\/events\.csv": file too large\.\n.*--resume/, 1);
    assert.ok(savedRuns(`${shell.folder}/cut`) > 0);
    await shell.run(`${batch} --out cut --resume`);
    assert.deepEqual(contentsOf(`${shell.folder}/cut`), contentsOf(`${shell.folder}/whole`));
  }));

Deno.test("a batch that is killed at five random moments is resumed to the same bytes", () =>
  inShell(async (shell) => {
    const batch = "batch collect --vary players=2..4 --baseline players=3 --runs 30000";
    await shell.run(`lockstep ${batch} --out whole`);
    const folder = `${shell.folder}/killed`;
    const delaysMs: number[] = [];
    for (let kill = 0; kill < 5; kill++) {
      const before = savedRuns(folder);
      await using child = shell.spawn("lockstep", `${batch} --out killed --resume`.split(" "));
      let hasEnded = false;
      child.status.then(() => hasEnded = true);
      // Every other kill waits for a checkpoint, so that there is work to resume.
      if (kill % 2 === 1) await until(() => hasEnded || savedRuns(folder) > before);
      delaysMs.push(Math.round(500 * Math.random()));
      await new Promise((resolve) => setTimeout(resolve, delaysMs[kill]));
      if (!hasEnded) child.kill("SIGKILL");
    }
    await shell.run(`lockstep ${batch} --out killed --resume`);
    assert.deepEqual(contentsOf(folder), contentsOf(`${shell.folder}/whole`), `${delaysMs} ms`);
  }));
