// Needs a C compiler.
import assert from "node:assert/strict";
import { compileYardstick, time } from "../../bench/process.ts";
import { cliOutput, inTempFolder } from "../../support/cli.ts";
import { matchOf, totalsOf } from "../../support/games.ts";

const FLAGS = ["hunters", "boredom", "fear", "give-up", "capacity", "ghost-boredom"];

// The first seed, the runs, the jobs, and the yardstick's rules.
const CASES = [
  ...[1, 2, 5].map((jobs) => [0, 100_000, jobs, []]),
  [0, 20_000, 2, [4, 15, 15, 10, 1]],
  [0, 20_000, 5, [40]],
  [0, 20_000, 1, [4, 15, 15, 0]],
  [0, 20_000, 2, [4, 15, 15, 100]],
  [2 ** 32 - 10_000, 20_000, 2, []],
  [2 ** 53 - 2_000, 2_000, 2, [256, 200, 300, 1, 3, 500]],
];

Deno.test("a batch's rows are the C yardstick's, byte for byte", () =>
  inTempFolder(async (folder) => {
    const yardstick = await compileYardstick(folder);
    for (const [first, runs, jobs, rules] of CASES) {
      const flags = rules.map((value, i) => `--${FLAGS[i]} ${value}`).join(" ");
      const args =
        `batch haunt --rows runs --first-seed ${first} --runs ${runs} --jobs ${jobs} ${flags}`;
      const { outputs } = await time([[yardstick, first, runs, "rows", ...rules].map(String)]);
      assert.ok(await cliOutput(args) === outputs[0], args);
    }
  }));

Deno.test("the seeds 0 to 999,999 add up to the check values", () => {
  const { solved, ticks } = totalsOf(matchOf("haunt"), 1_000_000);
  assert.deepEqual([solved, ticks], [364_678, 44_880_732]);
});
