// The folders that a comparison takes or refuses, and what it says of their code.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { codeDifferences } from "../../lib/batch/compare/code.ts";
import { readFinishedRecord } from "../../lib/batch/folder/layout.ts";
import { describeDifferences } from "../../lib/experiments/compare/differences.ts";
import { VERSION } from "../../lib/version.ts";
import { compare, summarize } from "../../mod.ts";
import { refusal } from "../report/support.ts";
import { inTempFolder, ROOT } from "../support/cli.ts";
import { namesIn, writeFiles } from "../support/folder.ts";
import { formula, store } from "./support.ts";

const FIXTURES = `${ROOT}tests/fixtures`;
const OF_1_0 = `${FIXTURES}/batch/format_1`;
const OF_1_1 = `${FIXTURES}/figures_1_1/batch`;
const REALS = { game: formula({ y: "real" }, (seed) => ({ y: (seed + 1) / 7 })), runs: 200 };

function edit(path: string, change: (text: string) => string): void {
  Deno.writeTextFileSync(path, change(Deno.readTextFileSync(path)));
}

/** Gives a test two folders of the same batch. */
function withTwins(batch, test: (a: string, b: string) => Promise<void>) {
  return inTempFolder(async (folder) => {
    await store(batch, `${folder}/a`);
    cpSync(`${folder}/a`, `${folder}/b`, { recursive: true });
    await test(`${folder}/a`, `${folder}/b`);
  });
}

Deno.test("folders of both earlier releases are compared, and their versions named", () =>
  inTempFolder(async (out) => {
    await summarize("haunt", { from: OF_1_0, jobs: 1, out });
    const { code, sentence, rows } = await compare(OF_1_0, out);
    assert.deepEqual(code, [{ kind: "version", a: "1.0", b: VERSION }]);
    assert.match(sentence, /^Every measure .* is the same/);
    // The seeds 0 and 1 of the default haunt take 56 and 19 ticks.
    assert.equal(rows.findLast(({ measure }) => measure === "ticks").meanA, 37.5);

    const { measures } = JSON.parse(Deno.readTextFileSync(`${OF_1_1}/batch.json`));
    await store({ game: formula(measures, () => ({ fee: 1 })), runs: 2 }, `${out}/today`);
    const words = describeDifferences(await compare(OF_1_1, `${out}/today`)).join("\n");
    assert.match(words, new RegExp(`Only A has the plug-in.*\n.*lockstep 1.1, .* ${VERSION}`));
  }));

Deno.test("an earlier release's plug-ins are known to be the same code", () =>
  inTempFolder(async (out) => {
    const plugins = ["plugin", "commented"].map((name) => `${FIXTURES}/release/${name}.ts`);
    const rules = { bots: "sweeper+idler" };
    await summarize("collect", { rules, plugins, runs: 2, jobs: 1, out });
    const { code } = await compare(`${FIXTURES}/release/finished/plugged`, out);
    assert.deepEqual(code.map(({ kind }) => kind), ["version"]);
  }));

Deno.test("an arithmetic is named if it could have changed a plug-in's results", async () => {
  const old = await readFinishedRecord(OF_1_1);
  const against = (arithmetic: string) =>
    codeDifferences(old, { ...old, experiment: { ...old.experiment, arithmetic } });
  assert.deepEqual(against("portable"), [
    { kind: "arithmetic", a: "the JavaScript engine's own", b: "portable" },
  ]);
  assert.deepEqual(against("any"), []);
});

Deno.test("a folder beside itself is said to be the same one, under any path", async () => {
  const compared = await compare(OF_1_1, `${OF_1_1}/../batch/`);
  assert.deepEqual(describeDifferences(compared), ["A and B are the same folder."]);
  assert.deepEqual(new Set(compared.rows.map(({ diff }) => diff)), new Set([0]));
});

for (
  const [path, message] of Object.entries({
    "release/unfinished/ticks": /is unfinished, with .* again with resume/,
    "release/shards/1": /only shard 1 of 2\. Join the shards with merge, and compare that folder/,
    "figures_1_1/answers": /holds the answer of tune, .* keeps no runs/,
    "logs": /is not a batch folder: it has no batch\.json/,
    "nowhere": /there is no such folder/,
  })
) {
  Deno.test(`${path} is refused, as either batch`, async () => {
    await assert.rejects(compare(`${FIXTURES}/${path}`, OF_1_0), refusal(message));
    await assert.rejects(compare(OF_1_0, `${FIXTURES}/${path}`), refusal(message));
  });
}

Deno.test("runs that were edited, cut or removed are refused, and a summary is not needed", () =>
  withTwins({ game: "haunt", runs: 20 }, async (a, b) => {
    Deno.removeSync(`${b}/summary.csv`);
    assert.equal((await compare(a, b)).sharedSeeds, 20);
    edit(`${b}/runs.csv`, (text) => text.replace(",56,", ",57,"));
    await assert.rejects(compare(a, b), refusal(/b\/runs\.csv" has been changed/));
    edit(`${b}/runs.csv`, (text) => text.replace(/.*\n$/, ""));
    await assert.rejects(compare(a, b), refusal(/row 21: it is missing/));
    Deno.removeSync(`${b}/runs.csv`);
    await assert.rejects(compare(a, b), refusal(/Cannot read .*b\/runs\.csv/));
  }));

Deno.test("the runs of a folder without checksums are held to its summary", () =>
  inTempFolder(async (copy) => {
    cpSync(OF_1_0, copy, { recursive: true });
    edit(`${copy}/runs.csv`, (text) => text.replaceAll("\n", "\r\n"));
    assert.match((await compare(OF_1_0, copy)).notes.at(-1), /B's runs.csv may have been edited/);
    edit(`${copy}/runs.csv`, (text) => text.replace(",56,", ",57,"));
    await assert.rejects(compare(OF_1_0, copy), refusal(/summary.csv and runs.csv disagree/));
  }));

Deno.test("a spreadsheet's rounding is no difference, on either side", () =>
  withTwins(REALS, async (a, b) => {
    const { csv } = await compare(a, b);
    edit(`${b}/runs.csv`, (text) => text.replace(/\d+\.\d+/g, (y) => Number(y).toPrecision(6)));
    for (const [first, second, side] of [[a, b, "B"], [b, a, "A"]]) {
      const compared = await compare(first, second);
      assert.deepEqual([compared.csv, compared.rows[0].changed], [csv, 0]);
      assert.match(compared.notes.at(-1), new RegExp(`^${side}'s runs.csv was saved again`));
    }
  }));

Deno.test("a table that is only spelt in another way keeps its digits, and needs no note", () =>
  withTwins(REALS, async (a, b) => {
    const before = await compare(a, b);
    edit(`${b}/runs.csv`, (text) => text.replaceAll(",", ";").replaceAll("\n", "\r\n"));
    assert.deepEqual(await compare(a, b), before);
  }));

Deno.test("a plug-in's edit is named, and so is a change in what it reads", () =>
  inTempFolder(async (folder) => {
    const play = async (out: string, { source, data }) => {
      writeFiles(folder, {
        [`${out}.js`]: `export default {
          kind: "game", name: "fed", rules: {}, measures: { y: "whole" },
          setup: () => ({}), apply() {}, isOver: () => true,
          measure: () => ({ y: ${source} + Number(Deno.readTextFileSync("${folder}/data")) }),
        };`,
        data,
      });
      const plugins = [`${folder}/${out}.js`];
      await summarize("fed", { runs: 3, jobs: 1, plugins, out: `${folder}/${out}` });
      Deno.removeSync(plugins[0]);
    };
    await play("first", { source: "1", data: "1" });
    await play("edited", { source: "2", data: "1" });
    await play("fed", { source: "1", data: "2" });
    await play("again", { source: "1", data: "1" });
    const against = async (name: string) =>
      describeDifferences(await compare(`${folder}/first`, `${folder}/${name}`)).join("\n");
    assert.match(await against("edited"), /^The plug-in that defines the game fed has .*B\.$/);
    assert.match(await against("fed"), /^The same plug-ins gave other results.* data file.*$/);
    assert.equal(await against("again"), "The two folders record the same rules and code.");
  }));

Deno.test("a page replaces nothing without force, and a refusal or an abort writes none", () =>
  inTempFolder(async (folder) => {
    const out = `${folder}/page.html`;
    const signal = AbortSignal.abort();
    await assert.rejects(compare(OF_1_0, OF_1_0, { out, signal }), { name: "AbortError" });
    await assert.rejects(compare(OF_1_0, folder, { out }), refusal(/not a batch folder/));
    await assert.rejects(compare(OF_1_0, OF_1_0, { out: `${folder}/x.csv` }), refusal(/\.html/));
    assert.deepEqual(namesIn(folder), []);
    Deno.writeTextFileSync(out, "mine");
    await assert.rejects(compare(OF_1_0, OF_1_0, { out }), refusal(/Give force/));
    await compare(OF_1_0, OF_1_0, { out, force: true });
    assert.match(Deno.readTextFileSync(out), /lockstep compare<\/title>/);
  }));

Deno.test("a program's slips are errors that name them", async () => {
  await assert.rejects(compare([OF_1_0, OF_1_0]), refusal(/The first folder must be text/));
  await assert.rejects(compare(OF_1_0, {}), refusal(/The second folder must be text/));
  await assert.rejects(compare(OF_1_0, OF_1_0, { measure: "x" }), refusal(/Did you mean measures/));
});
