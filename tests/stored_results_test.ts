// What users stored with a release must open, whole, in every later one. Never edit these fixtures:
// a new format gets a new folder beside them.
import assert from "node:assert/strict";
import { cli, cliOutput, ROOT } from "./support/cli.ts";

const LOGS = "tests/fixtures/logs/format_1", BATCH = "tests/fixtures/batch/format_1";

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
