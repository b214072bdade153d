// Needs a python3 with Mesa on the PATH.
import assert from "node:assert/strict";
import { cliOutput, resultOf, ROOT } from "../../support/cli.ts";

Deno.test("Schelling's share of happy agents agrees with Mesa's at every step", async () => {
  const args = [`${ROOT}tests/system/analysis/schelling_mesa.py`];
  const runs = 1000;
  const { stdout, stderr, code } = resultOf(await new Deno.Command("python3", { args }).output());
  assert.equal(code, 0, stderr);
  const ticks = await cliOutput(
    `batch schelling --plugin docs/examples/schelling.ts --runs ${runs} --rows ticks`,
  );
  const means = new Array(21).fill(0);
  for (const [, tick, happy] of ticks.trim().split("\n").slice(1).map((row) => row.split(","))) {
    means[tick] += Number(happy) / runs;
  }
  const steps = JSON.parse(stdout);
  assert.equal(steps.length, 20);
  steps.forEach(([mean, error], step) => {
    const ours = means[step + 1];
    assert.ok(
      Math.abs(ours - mean) < 4 * error,
      `step ${step + 1}: ${ours}, not ${mean} ± ${error}`,
    );
  });
});
