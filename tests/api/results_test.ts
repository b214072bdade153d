import assert from "node:assert/strict";
import { check, merge, play, report, summarize } from "../../mod.ts";
import { cliOutput, inTempFolder } from "../support/cli.ts";
import { edited, writeFiles } from "../support/logs.ts";

const { classic: GOOD } = await play("haunt", { seed: 2, rules: { hunters: 1 }, classic: true });

Deno.test("merge gives the rows and the files of one batch over all the seeds", () =>
  inTempFolder(async (folder) => {
    const asked = { runs: 10, vary: { hunters: [1, 2] }, baseline: { hunters: 1 }, jobs: 1 };
    const whole = await summarize("haunt", { ...asked, out: `${folder}/whole` });
    for (const index of [1, 2]) {
      await summarize("haunt", { ...asked, shard: { index, count: 2 }, out: `${folder}/${index}` });
    }
    const parts = [`${folder}/2`, `${folder}/1`];
    const { summary, written } = await merge(parts, { out: `${folder}/joined` });
    assert.deepEqual(summary, whole);
    assert.equal(written.length, 3);
    for (const path of written) {
      assert.deepEqual(Deno.readFileSync(path), Deno.readFileSync(path.replace("joined", "whole")));
    }
  }));

Deno.test("check gives each student's verdict as plain data, and says how little clean means", () =>
  inTempFolder(async (folder) => {
    const lost = edited(GOOD["log_1.csv"], (lines) => lines.shift());
    for (
      const [name, files] of Object.entries({ ada: GOOD, ben: { ...GOOD, "log_1.csv": lost } })
    ) {
      Deno.mkdirSync(`${folder}/${name}`);
      writeFiles(`${folder}/${name}`, files);
    }
    const [ada, ben] = await check(folder, { each: true });
    assert.deepEqual(JSON.parse(JSON.stringify([ada, ben])), [ada, ben]);
    assert.deepEqual([ada.path, ada.status, ada.classicFiles], ["ada", "clean", 2]);
    assert.match(ada.caveat, /not that the locking is right/);
    assert.deepEqual([ben.status, ben.codes, ben.caveat], ["faulty", ["no-init"], undefined]);
    assert.deepEqual([ben.findings[0].file, ben.findings[0].line], [`${folder}/ben/log_1.csv`, 1]);

    const [waived] = await check(`${folder}/ben`, { ignore: ["no-init"] });
    assert.equal(waived.notes[0], "1 finding of no-init was waived by ignore");
    const [strict] = await check(`${folder}/ada`, { rules: { boredom: 1 } });
    assert.equal(strict.status, "faulty");
    const signal = AbortSignal.abort(new Error("no more"));
    await assert.rejects(check(folder, { signal }), /no more/);
  }));

Deno.test("check warns of rules that no log was held to", () =>
  inTempFolder(async (out) => {
    await play("haunt", { seed: 1, out });
    const warnings = [];
    await check(out, { rules: { fear: 3 }, warn: (message) => warnings.push(message) });
    assert.match(warnings.join(), /^The rules given were not used/);
  }));

Deno.test("report gives and writes the command's page, though a finding on it names a flag", () =>
  inTempFolder(async (folder) => {
    const twice = edited(GOOD["log_1.csv"], (lines) => lines.splice(2, 0, lines[0]));
    writeFiles(folder, { ...GOOD, "log_1.csv": twice });
    const [{ findings }] = await check(folder);
    assert.match(findings.map(({ message }) => message).join(), /which lastGame passes over/);

    const page = await report(folder, { out: `${folder}/page.html` });
    assert.equal(page, await cliOutput(["report", folder, "--out", "-"]));
    assert.equal(Deno.readTextFileSync(`${folder}/page.html`), page);
    await assert.rejects(report(folder, { out: `${folder}/page.html` }), /already exists/);
  }));
