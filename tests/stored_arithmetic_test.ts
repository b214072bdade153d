// Version 1.1.0 made these fixtures, with the engine's own arithmetic. Never edit them.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { check, compare, effects, merge, play, report, summarize, toCsv } from "../mod.ts";
import { inTempFolder, ROOT } from "./support/cli.ts";

const STORED = `${ROOT}tests/fixtures/arithmetic`;
const plugins = [`${STORED}/orbit.ts`];
const BATCH = { plugins, runs: 8, rows: "events", jobs: 1 };

const read = (path: string) => Deno.readTextFileSync(path);
const arithmeticOf = (path: string) => JSON.parse(read(path)).arithmetic;

function assertStoredRows(folder: string) {
  for (const table of ["runs.csv", "events.csv"]) {
    assert.equal(read(`${folder}/${table}`), read(`${STORED}/finished/${table}`));
  }
  assert.equal(arithmeticOf(`${folder}/batch.json`), undefined);
}

Deno.test("old and new logs are each checked with their own arithmetic, even in one file", () =>
  inTempFolder(async (folder) => {
    const { default: orbit } = await import(plugins[0]);
    const old = read(`${STORED}/log/orbit.csv`);
    const now = toCsv((await play("orbit", { seed: 1, plugins })).events, { plugins: [orbit] });
    const mark = ',""arithmetic"":""portable""';
    const logs = {
      old: [old, "clean"],
      now: [now, "clean"],
      joined: [now + old, "clean"],
      unmarked: [now.replace(mark, ""), "faulty"],
      marked: [old.replace("2}}", `2}${mark}}`), "faulty"],
      unknown: [now.replace("portable", "decimal"), "faulty"],
    };
    for (const [name, [text, status]] of Object.entries(logs)) {
      Deno.writeTextFileSync(`${folder}/${name}.csv`, text);
      const [verdict] = await check([`${folder}/${name}.csv`], { plugins });
      assert.equal(verdict.status, status, name);
    }
  }));

Deno.test("an old log is replayed in a report, and an old page says what its commands lack", async () => {
  assert.match(await report(`${STORED}/log`, { plugins }), /<\/html>\s*$/);
  for (const name of ["finished", "answer"]) {
    assert.match(await report(`${STORED}/${name}`), /engine(&#39;|')s own arithmetic/);
  }
});

Deno.test("an old batch is resumed with the engine's own arithmetic", () =>
  inTempFolder(async (out) => {
    cpSync(`${STORED}/unfinished`, out, { recursive: true });
    await summarize("orbit", { ...BATCH, out, resume: true });
    assertStoredRows(out);
  }));

Deno.test("an old shard merges with one that is played from it, and not with a new one", () =>
  inTempFolder(async (folder) => {
    const old = `${STORED}/shard_1`;
    const shard = { index: 2, count: 2 };
    await summarize("orbit", { ...BATCH, shard, out: `${folder}/new` });
    assert.equal(arithmeticOf(`${folder}/new/batch.json`), "portable");
    await assert.rejects(
      merge([old, `${folder}/new`], { out: `${folder}/all` }),
      /shard_1" is not of the same batch.*engine's own arithmetic, not with portable.*as from\./,
    );
    await summarize("orbit", { plugins, from: old, shard, jobs: 1, out: `${folder}/same` });
    await merge([old, `${folder}/same`], { out: `${folder}/all` });
    assertStoredRows(`${folder}/all`);
  }));

Deno.test("a batch that replaces an old one is portable, and compare names the difference", () =>
  inTempFolder(async (out) => {
    cpSync(`${STORED}/finished`, out, { recursive: true });
    await summarize("orbit", { ...BATCH, out, force: true });
    assert.notEqual(read(`${out}/runs.csv`), read(`${STORED}/finished/runs.csv`));
    const { code } = await compare(`${STORED}/finished`, out);
    assert.deepEqual(code.map(({ kind }) => kind), ["arithmetic", "version"]);
  }));

Deno.test("a question's record has its arithmetic", () =>
  inTempFolder(async (out) => {
    const vary = { gain: [1, 2] };
    await effects("orbit", { plugins, vary, measure: "x", budget: 300, jobs: 1, out });
    assert.equal(arithmeticOf(`${out}/effects.json`), "portable");
  }));
