import assert from "node:assert/strict";
import { contentsOf, PROBE } from "../../batch/support.ts";
import { ROOT } from "../../support/cli.ts";
import { inShell } from "../../support/shell.ts";
import { exists } from "../../../lib/io/paths.ts";

const RECIPE = `PARALLEL_HOME=$PWD bash "${ROOT}docs/examples/parallel_batch.sh"`;

Deno.test("the GNU parallel recipe gives the bytes of one batch, also when started again", () =>
  inShell(async (shell) => {
    const batch = "collect --vary players=2..4 --baseline players=3 --runs 100 --rows ticks";
    await shell.run(`lockstep batch ${batch} --out whole`);
    const whole = contentsOf(`${shell.folder}/whole`);
    assert.match(await shell.run(`${RECIPE} 7 "my sweep" ${batch}`), /100 runs of each of 3/);
    assert.deepEqual(contentsOf(`${shell.folder}/my sweep`), whole);

    await shell.run(`rm -r "my sweep" "my sweep.shards/4"; ${RECIPE} 7 "my sweep" ${batch}`);
    assert.deepEqual(contentsOf(`${shell.folder}/my sweep`), whole);
  }));

Deno.test("the GNU parallel recipe merges nothing if a shard fails", () =>
  inShell(async (shell) => {
    const batch = `probe --plugin "${PROBE}" --vary faults=0,1000 --runs 10`;
    const { code, stderr } = await shell.attempt(`${RECIPE} 2 failed ${batch}`);
    assert.match(stderr, /unlucky/);
    assert.equal(code, 1);
    assert.ok(!exists(`${shell.folder}/failed`));
  }));
