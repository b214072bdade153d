import assert from "node:assert/strict";
import { exists } from "../../../lib/io/paths.ts";
import { contentsOf, PROBE, savedRuns } from "../../batch/support.ts";
import { ROOT } from "../../support/cli.ts";
import { until } from "../../support/folder.ts";
import { inShell } from "../../support/shell.ts";
import { untilOutput, withSlurm } from "./slurm.ts";

const RECIPE = `bash "${ROOT}docs/examples/slurm_batch.sh"`;

Deno.test("the Slurm recipe runs on a real cluster", (t) =>
  inShell((shell) =>
    withSlurm(shell, async () => {
      const { folder } = shell;
      const outcomeOf = (job: string) =>
        untilOutput(shell, `squeue -h -t all -j ${job} -o %T`, /^(COMPLETED|FAILED|CANCELLED)$/);

      await t.step("an array and its dependent merge give the bytes of one batch", async () => {
        const batch = "haunt --vary hunters=1..4 --baseline hunters=2 --runs 2000";
        const merge = await shell.run(`CPUS=2 ${RECIPE} 3 "my sweep" ${batch}`);
        assert.equal(await outcomeOf(merge), "COMPLETED");
        await shell.run(`lockstep batch ${batch} --out whole`);
        assert.deepEqual(contentsOf(`${folder}/my sweep`), contentsOf(`${folder}/whole`));
      });

      await t.step("a requeued task goes on where it stopped", async () => {
        // More runs than a request holds, so that some come back before the gate holds up the rest.
        const batch = `probe --plugin "${PROBE}" --vary stage=1..4 --runs 17000 --rows events`;
        await shell.run(`lockstep batch ${batch} --out probe; touch gate`);
        const merge = await shell.run(`${RECIPE} 2 requeued ${batch}`);
        await until(() => savedRuns(`${folder}/requeued.shards/1`) > 0);
        const array = await shell.run("squeue -h -n lockstep -o %F | sort -u");
        await shell.run(`scontrol requeue ${array}_1`);
        await untilOutput(shell, "cat requeued.shards/1.log", /Interrupted/);
        await shell.run("rm gate");
        assert.equal(await outcomeOf(merge), "COMPLETED");
        const log = await shell.run("cat requeued.shards/1.log");
        assert.match(log, /keeps ([1-9][\d,]*) of 34,000 runs[^]*Resuming after \1 of/);
        assert.deepEqual(contentsOf(`${folder}/requeued`), contentsOf(`${folder}/probe`));
      });

      await t.step("a task that fails cancels the merge", async () => {
        const merge = await shell.run(`${RECIPE} 2 failed probe --plugin "${PROBE}" --faults 1000`);
        assert.equal(await outcomeOf(merge), "CANCELLED");
        assert.match(await shell.run("cat failed.shards/*.log"), /unlucky/);
        assert.ok(!exists(`${folder}/failed`));
      });
    })
  ));
