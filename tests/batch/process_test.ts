// What only a whole process shows of the pool.
import assert from "node:assert/strict";
import { cli, inTempFolder, resultOf, ROOT } from "../support/cli.ts";
import { PROBE } from "./support.ts";

Deno.test("a worker that runs out of memory ends the batch, and its run is named", () =>
  inTempFolder(async (cwd) => {
    Deno.writeTextFileSync(
      `${cwd}/hog.ts`,
      `import probe from ${JSON.stringify(PROBE)};
      export default { ...probe, setup(context) {
        const all = [], isHog = context.seed === 77 && context.rules.stage === 1;
        for (let i = 0; isHog && i < 50_000; i++) all.push(new Array(1_000).fill(i));
        return probe.setup(context);
      } };`,
    );
    const line = "batch probe --plugin hog.ts --vary stage=0,1 --runs 99 --jobs 1";
    const { code, stderr } = await cli(line, {
      cwd,
      env: { DENO_V8_FLAGS: "--max-old-space-size=32" },
    });
    assert.equal(
      stderr,
      "error: A run of probe, using the plug-in hog.ts, ran out of memory (seed 77), with --stage 1\n",
    );
    assert.equal(code, 1);
  }));

Deno.test("neither an idle worker nor a dropped batch keeps a program alive", async () => {
  const program = `import { batch } from ${JSON.stringify(`${ROOT}mod.ts`)};
    const dropped = batch("continents", { runs: 1e12, jobs: 1 });
    await dropped.next();
    console.log((await Array.fromAsync(batch("continents", { runs: 3, jobs: 1 }))).length);
    // Anything that kept the program alive would let this timer fire.
    setTimeout(() => Deno.exit(9), 20_000).unref();`;
  const args = ["eval", "-q", "-c", `${ROOT}deno.json`, program];
  const output = await new Deno.Command(Deno.execPath(), { args, env: { NO_COLOR: "1" } }).output();
  assert.deepEqual(resultOf(output), { code: 0, stdout: "3\n", stderr: "" });
});
