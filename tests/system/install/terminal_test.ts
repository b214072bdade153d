// Needs util-linux's script, for a terminal.
import assert from "node:assert/strict";
import { inShell } from "../../support/shell.ts";

Deno.test("a terminal gets colour unless TERM is dumb, and nobody is asked for permission", () =>
  inShell(async (shell) => {
    const usageUnder = async (term: string) =>
      (await shell.run(`NO_COLOR= TERM=${term} script -qec "lockstep --help" /dev/null`))
        .split("\r\n")[3].split(" ")[0];
    assert.equal(await usageUnder("xterm"), "\x1b[1mUsage:\x1b[22m");
    assert.equal(await usageUnder("dumb"), "Usage:");
  }));

Deno.test("SIGHUP stops a batch that has a terminal, and says how to go on", () =>
  inShell(async (shell) => {
    const session = `lockstep batch collect --runs 1e9 --jobs 1 --out out &
      until [ -s out/runs.csv.partial ]; do sleep 0.1; done; kill -HUP $!; wait $!`;
    const { code, stdout } = await shell.attempt(`script -qec '${session}' /dev/null`);
    assert.match(stdout, /Interrupted\.[^]*--resume/);
    assert.equal(code, 129);
  }));
