// A model that reads a file is told from another version of itself by its probe runs.
import assert from "node:assert/strict";
import { mergeFolders } from "../../lib/batch/folder/merge.ts";
import { assertRefused, cli, cliOutput, inTempFolder } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";
import { contentsOf, save } from "./support.ts";

const MODEL = `
const prices = JSON.parse(Deno.readTextFileSync(new URL("prices.json", import.meta.url)));
export default {
  kind: "game",
  name: "probe",
  rules: { shop: { kind: "whole", default: 0, min: 0, max: 9, help: "which price counts" } },
  measures: { takings: "whole" },
  setup({ rules, seed }) {
    if (seed === prices.badSeed) throw new Error("not that one");
    return { takings: seed * (prices[rules.shop] ?? 1) };
  },
  apply() {},
  isOver: () => true,
  measure: ({ takings }) => ({ takings }),
};`;

/** A copy of the model in a folder of its own, as on another machine. */
function modelWith(prices: object, folder: string): { plugin: string } {
  const home = `${folder}/${crypto.randomUUID()}`;
  writeFiles(home, { "shop.js": MODEL, "prices.json": JSON.stringify(prices) });
  return { plugin: `${home}/shop.js` };
}

const merge = (folder: string, names: string[]) =>
  mergeFolders(names.map((name) => `${folder}/${name}`), {
    out: `${folder}/all`,
    existing: "replace",
  });

/** Makes a record what 1.1.0 wrote. */
function forgetIdentity(path: string): void {
  const forgotten = ["modulesSha256", "probesSha256", "experiment"];
  const record = JSON.parse(
    Deno.readTextFileSync(path),
    (key, value) => forgotten.includes(key) ? undefined : value,
  );
  Deno.writeTextFileSync(path, JSON.stringify(record));
}

const OTHER_RESULTS = /it got other results from the same seeds, .* such as a data file/;

Deno.test("shards from copies of a model merge into the whole, unless its data differed", () =>
  inTempFolder(async (folder) => {
    const line = "probe --vary shop=0..7 --runs 2";
    await save(`${line} --shard 1/2`, `${folder}/1`, modelWith({ 5: 2 }, folder));
    await save(`${line} --shard 2/2`, `${folder}/2`, modelWith({ 5: 2 }, folder));
    await save(`${line} --shard 2/2`, `${folder}/dear`, modelWith({ 5: 3 }, folder));
    await save(line, `${folder}/whole`, modelWith({ 5: 2 }, folder));
    await merge(folder, ["2", "1"]);
    assert.deepEqual(contentsOf(`${folder}/all`), contentsOf(`${folder}/whole`));
    await assert.rejects(merge(folder, ["1", "dear"]), OTHER_RESULTS);
  }));

Deno.test("batches of adjacent seeds merge, unless the data differed", () =>
  inTempFolder(async (folder) => {
    const next = "probe --first-seed 1 --runs 30";
    await save("probe --runs 1", `${folder}/first`, modelWith({}, folder));
    await save(next, `${folder}/next`, modelWith({}, folder));
    await save(next, `${folder}/dear`, modelWith({ 0: 2 }, folder));
    await merge(folder, ["first", "next"]);
    await assert.rejects(merge(folder, ["first", "dear"]), OTHER_RESULTS);
  }));

Deno.test("a batch is not resumed with other data, and loses nothing by the try", () =>
  inTempFolder(async (folder) => {
    const out = `${folder}/out`;
    const line = "probe --vary shop=0,1 --runs 3";
    await assert.rejects(save(line, out, { ...modelWith({}, folder), crashAfter: 1 }), /crash/);
    const before = contentsOf(out);
    const resume = (prices: object) =>
      save(line, out, { ...modelWith(prices, folder), existing: "resume" });
    await assert.rejects(resume({ 1: 2 }), OTHER_RESULTS);
    assert.deepEqual(contentsOf(out), before);
    await resume({});
    assert.match(contentsOf(out)["runs.csv"], /\n1,2,2\n$/);
  }));

Deno.test("a shard with no probes merges, and does not vouch for two that disagree", () =>
  inTempFolder(async (folder) => {
    for (const [name, index, price] of [["old", 1, 1], ["2", 2, 1], ["3", 3, 1], ["dear", 3, 2]]) {
      const model = modelWith({ 0: price }, folder);
      await save(`probe --runs 3 --shard ${index}/3`, `${folder}/${name}`, model);
    }
    forgetIdentity(`${folder}/old/batch.json`);
    await merge(folder, ["old", "2", "3"]);
    await assert.rejects(merge(folder, ["old", "2", "dear"]), OTHER_RESULTS);
  }));

Deno.test("a model that fails on a probe's seed still plays a batch of other seeds", () =>
  inTempFolder(async (folder) => {
    const out = `${folder}/out`;
    await save("probe --first-seed 7 --runs 1", out, modelWith({ badSeed: 1 }, folder));
    assert.equal(contentsOf(out)["runs.csv"], "seed,takings\n7,7\n");
  }));

Deno.test("the command line sees a computed import, even one that changes no result", () =>
  inTempFolder(async (cwd) => {
    const batch = "batch probe --plugin shop.js --runs 1 --jobs 1 --out out --resume";
    const model = `await import("./no" + "tes.js"); ${MODEL}`;
    writeFiles(cwd, { "shop.js": model, "prices.json": "{}", "notes.js": "1" });
    await cliOutput(batch, { cwd });
    writeFiles(cwd, { "notes.js": "2" });
    assertRefused(await cli(batch, { cwd }), /another version of the plug-in/);
  }));

Deno.test("--from tells of other data, and not of a rule that the user changed", () =>
  inTempFolder(async (folder) => {
    await save("probe --runs 2", `${folder}/a`, modelWith({}, folder));
    const again = async (prices: object) => {
      const { plugin } = modelWith(prices, folder);
      const { code, stderr } = await cli(
        `batch --from ${folder}/a --shop 1 --jobs 1 --plugin ${plugin}`,
      );
      assert.equal(code, 0, stderr);
      return stderr;
    };
    const [same, other] = await Promise.all([again({ 1: 5 }), again({ 0: 5 })]);
    assert.equal(same, "");
    assert.match(other, OTHER_RESULTS);
  }));
