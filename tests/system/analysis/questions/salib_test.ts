// Needs a python3 with SALib on the PATH.
import assert from "node:assert/strict";
import { parseCsv } from "../../../../lib/input/csv_parser.ts";
import { ROOT } from "../../../support/cli.ts";
import { inShell } from "../../../support/shell.ts";

const GRID = "haunt --vary hunters=1,3,8 --vary boredom=5..45:10 --vary ghost-boredom=5,15,50 " +
  "--vary capacity=9,20";

// SALib knows nothing of luck, so it is given means of so many runs that little is left in them.
for (const measure of ["solved", "ticks"]) {
  Deno.test(`effects agrees with SALib on ${measure}`, () =>
    inShell(async (shell) => {
      await shell.run(`lockstep batch ${GRID} --measure ${measure} --runs 10000 > grid.csv`);
      const script = `${ROOT}tests/system/analysis/questions/salib_indices.py`;
      const theirs = JSON.parse(await shell.run(`python3 "${script}" grid.csv`));
      const csv = await shell.run(`lockstep effects ${GRID} --measure ${measure} 2> /dev/null`);
      const rows = parseCsv(csv, { columns: true });
      assert.equal(rows.length, 4);
      for (const { rule, first, total } of rows) {
        const gaps = [first, total].map((ours, i) => Math.abs(Number(ours) - theirs[rule][i]));
        assert.ok(Math.max(...gaps) < 0.02, `${rule}: ${first}, ${total}; ${theirs[rule]}`);
      }
    }));
}
