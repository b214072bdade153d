// What users stored with a release must open, whole, in every later one. Never edit these fixtures:
// a new format gets a new folder beside them.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { openBatchFolder } from "../lib/batch/folder/reader.ts";
import { cli, cliOutput, inTempFolder, ROOT } from "./support/cli.ts";

const LOGS = "tests/fixtures/logs/format_1";
const BATCH = "tests/fixtures/batch/format_1";

Deno.test("the event logs of format 1 replay to their last row", async () => {
  const paths = Array.from(Deno.readDirSync(ROOT + LOGS), ({ name }) => `${LOGS}/${name}`);
  assert.equal(paths.length, 5);
  assert.equal(
    await cliOutput(["check", ...paths, "--format", "csv"]),
    `path,status,errors,warnings,codes\n${paths.map((path) => `${path},clean,0,0,\n`).join("")}`,
  );
});

Deno.test("the event logs and the batch folder of format 1 make reports", async () => {
  for (const path of [LOGS, BATCH]) {
    const { code, stdout, stderr } = await cli(["report", path, "--out", "-"]);
    assert.deepEqual([code, stderr], [0, ""]);
    assert.match(stdout, /<\/html>\s*$/);
  }
});

const FIGURES = `${ROOT}tests/fixtures/figures_1_1`;

Deno.test("a summary of 1.1.0 opens with today's figures, also when saved again, but not edited", () =>
  inTempFolder(async (folder) => {
    cpSync(`${FIGURES}/batch`, folder, { recursive: true });
    const path = `${folder}/summary.csv`;
    const text = Deno.readTextFileSync(path);
    for (const spelling of [text, text.replaceAll("\n", "\r\n")]) {
      Deno.writeTextFileSync(path, spelling);
      const { rows, isOutdated } = (await openBatchFolder(folder)).summary;
      const [base, , fee, patient] = rows;
      assert.deepEqual([isOutdated, fee.ciLow], [true, undefined]);
      assert.equal(patient.diff!.toFixed(6), (patient.mean - base.mean).toFixed(6));
    }
    assert.match(await cliOutput(`report ${folder} --out -`), /worked out again from runs\.csv/);
    Deno.writeTextFileSync(path, text.replace(/0\.000000\n$/, "0.100000\n"));
    await assert.rejects(openBatchFolder(folder), /disagree on fee, for rule_patience 50/);
  }));

Deno.test("the questions' records of format 1 make a report", async () => {
  const page = await cliOutput(`report ${FIGURES}/answers --out -`);
  assert.match(page, /--boredom 3\..*hunters matters most.*is seed 0.*greedy comes first/s);
});
