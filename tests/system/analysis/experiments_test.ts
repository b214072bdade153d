// Needs duckdb, and a python3 with pandas and SciPy, on the PATH.
import assert from "node:assert/strict";
import { PROBE } from "../../batch/support.ts";
import { ROOT } from "../../support/cli.ts";
import { inShell } from "../../support/shell.ts";

const RUNNERS: Record<string, string> = { sh: "bash -e", sql: "duckdb -csv", python: "python3 -" };

Deno.test("each block of the page on experiments prints what the page shows", () =>
  inShell(async (shell) => {
    const page = Deno.readTextFileSync(`${ROOT}docs/experiments.md`);
    const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```$/gms)];
    const compared = new Set();
    let printed = "";
    Deno.symlinkSync(`${ROOT}docs`, `${shell.folder}/docs`);
    for (const [index, [, language, code]] of blocks.entries()) {
      if (language === "text") {
        assert.equal(printed, code.trim());
        compared.add(blocks[index - 1][1]);
        continue;
      }
      Deno.writeTextFileSync(`${shell.folder}/block`, code);
      printed = await shell.run(`${RUNNERS[language]} < block`);
    }
    assert.deepEqual([...compared], Object.keys(RUNNERS));
    // The last block plays the odd run again.
    assert.match(printed, /seed 1214.*banshee/s);
  }));

Deno.test("every figure of a summary is SciPy's for the same runs", () =>
  inShell(async (shell) => {
    await shell.run(
      "lockstep batch collect --vary players=2..4 --vary priority=score,rotate " +
        "--baseline players=3 --runs 200 --out sweep",
    );
    const checked = await shell.run(
      `python3 -B "${ROOT}tests/system/analysis/check_summary.py" sweep`,
    );
    // Five measures and two for each player, under two priorities.
    assert.equal(Number(checked), 2 * (9 + 11 + 13));
  }));

Deno.test("DuckDB and pandas read every table with no options, odd text included", () =>
  inShell(async (shell) => {
    const probe = `lockstep batch probe --plugin "${PROBE}" --vary stage=-1,0 --runs 50`;
    await shell.run(`${probe} --rows events --out a; ${probe} --rows ticks --out b`);
    for (
      const [path, rows] of Object.entries({
        "a/summary": 6,
        "a/runs": 100,
        "a/events": 300,
        "b/ticks": 200,
      })
    ) {
      const query = `SELECT count(*), min(rule_stage) FROM '${path}.csv'`;
      assert.equal(await shell.run(`duckdb -csv -noheader -c "${query}"`), `${rows},-1`);
      const script =
        `import pandas; t = pandas.read_csv('${path}.csv'); print(len(t), t.rule_stage.min())`;
      assert.equal(await shell.run(`python3 -c "${script}"`), `${rows} -1`);
    }
  }));
