// Needs a python3 with pandas and SciPy on the PATH.
import assert from "node:assert/strict";
import { ROOT } from "../../support/cli.ts";
import { inShell } from "../../support/shell.ts";

Deno.test("a summary of real and missing values is SciPy's for the same runs", () =>
  inShell(async (shell) => {
    await shell.run(
      `lockstep batch probe --plugin "${ROOT}tests/batch/real_probe.ts" ` +
        "--vary rate=0.2..0.8:0.3 --baseline rate=0.5 --runs 500 --out sweep",
    );
    const script = `${ROOT}tests/system/analysis/check_summary.py`;
    // Three of the four measures have values, under each of three rates.
    assert.equal(await shell.run(`python3 -B "${script}" sweep`), "9");
  }));
