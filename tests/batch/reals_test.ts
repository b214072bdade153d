import assert from "node:assert/strict";
import { mergeFolders } from "../../lib/batch/folder/merge.ts";
import { playExperiment } from "../../lib/batch/play_experiment.ts";
import { summaryOf } from "../../lib/experiments/summary.ts";
import { summaryView } from "../../lib/cli/batch/summary_view.ts";
import { inTempFolder, ROOT } from "../support/cli.ts";
import { contentsOf, planOf, save } from "./support.ts";

const plugin = `${ROOT}tests/batch/real_probe.ts`;

async function play(line: string) {
  const plan = await planOf(line, plugin);
  const { experiment } = plan;
  const totals = new Map();
  await Array.fromAsync(playExperiment(experiment, { ...plan, totals }));
  const { csv, rows } = await summaryOf(experiment, { totals });
  const view = summaryView(experiment, { rows, paint: (_style, text) => text });
  return { csv, rows, view };
}

Deno.test("a range of a real rule has exactly the decimals that it names", async () => {
  const valuesOf = async (range: string) =>
    (await planOf(`probe --vary rate=${range}`, plugin)).experiment.vary[0].values;
  assert.deepEqual(await valuesOf("0.1..0.7:0.1"), [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]);
  assert.deepEqual(await valuesOf("-.3..0.4:0.3,1"), [-0.3, 0, 0.3, 1]);
  assert.deepEqual(await valuesOf("1e-9..4.5e-9:1.1e-9"), [1e-9, 2.1e-9, 3.2e-9, 4.3e-9]);
  assert.deepEqual(await valuesOf("-1..1"), [-1, 0, 1]);
  await assert.rejects(valuesOf("0..1"), /needs a step/);
  await assert.rejects(valuesOf("0..1:-0.5"), /the step must be a number above 0/);
  await assert.rejects(valuesOf("0..1:1e-9"), /1,000,000,001 combinations/);
  await assert.rejects(valuesOf("0..2:1"), /must be a number from -1 to 1/);
});

Deno.test("a summary of reals is the same from workers, from its rows and from shards", () =>
  inTempFolder(async (folder) => {
    const line = "probe --vary rate=0.2,0.7 --baseline rate=0.7 --runs 300";
    const { csv } = await play(line);
    assert.equal((await play(`${line} --jobs 2`)).csv, csv);
    const shards = [1, 2, 3].map((index) => `${folder}/${index}`);
    for (const [i, out] of shards.entries()) {
      await save(`${line} --shard ${i + 1}/3`, out, { plugin });
    }
    await mergeFolders(shards, { out: `${folder}/all`, existing: "refuse" });
    const merged = contentsOf(`${folder}/all`);
    assert.equal(merged["summary.csv"], csv);
    assert.match(merged["runs.csv"], /^0\.2,2,[^,]+,1e-9,,$/m);
  }));

Deno.test("missing values are left out of a row, and a difference is that of the two means", async () => {
  const line = "probe --vary rate=0,0.2,0.4 --baseline rate=0.2 --runs 10 --measure some,never";
  const { rows, view } = await play(line);
  // Seeds 0 and 1 give 0 and 2 at a rate of 0.2. Seeds 0 to 3 give 0, 4, 8 and 12 at 0.4.
  assert.deepEqual(
    rows.map(({ combination, runs, mean, diff }) => [combination, runs, mean, diff]),
    [[1, 2, 1, undefined], [2, 4, 6, 5]],
  );
  assert.match(view[3], /^rate +runs +mean/);
  assert.ok(view.includes("No run has a value with --rate 0."));
  assert.ok(view.includes("No run has a value for never."));
});

Deno.test("small values keep their digits in the text view", async () => {
  const { view } = await play("probe --runs 100 --measure tiny");
  assert.match(
    view[3],
    /^tiny +1\.500e-9 +1\.400e-9 to 1\.600e-9 +5\.03e-10 +1\.000e-9 +2\.000e-9$/,
  );
});

Deno.test("a baseline is compared seed by seed over more seeds than are kept at once", () =>
  inTempFolder(async (out) => {
    const line = "haunt --vary fear=9,15,20 --baseline fear=15 --runs 17000 --first-seed 5";
    await save(line, out);
    assert.equal((await play(line)).csv, contentsOf(out)["summary.csv"]);
  }));
