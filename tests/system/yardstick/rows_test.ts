// Needs a C compiler.
import assert from "node:assert/strict";
import { compileYardstick, time } from "../../bench/process.ts";
import { cliOutput, inTempFolder } from "../../support/cli.ts";
import { matchOf, totalsOf } from "../../support/games.ts";

// A game's flags are in the order of its program's arguments. A case is the first seed, the runs,
// the jobs, and the values of the first of those flags.
const GAMES = {
  continents: {
    flags: ["epochs", "dragon-meals", "respawn", "continents", "capacity", "travellers", "players"],
    cases: [
      ...[1, 2, 5].map((jobs) => [0, 100_000, jobs, []]),
      [0, 5_000, 2, [200, 1, 1]],
      [0, 5_000, 1, [30, 3, 1, 1, 7, 3, 9]],
      [0, 2_000, 2, [40, 2, 0, 64, 3, 5, 4096]],
      [0, 2_000, 2, [20, 9, 1, 7, 64, 30, 1000]],
      // Both sides of the kernel's limits, on capacity and on epochs times continents.
      ...[15, 16].map((capacity) => [0, 5_000, 2, [20, 2, 1, 5, capacity, 4, 100]]),
      ...[62_500, 62_501].map((epochs) => [0, 2, 2, [epochs, 1, 1, 64, 5, 2, 500]]),
      [2 ** 32 - 10_000, 20_000, 2, []],
      [2 ** 53 - 2_000, 2_000, 2, [9, 1, 1]],
    ],
  },
  collect: {
    flags: [],
    cases: [
      ...[1, 2, 5].map((jobs) => [0, 20_000, jobs, []]),
      [2 ** 32 - 2_000, 4_000, 2, []],
      [2 ** 53 - 2_000, 2_000, 2, []],
    ],
  },
  haunt: {
    flags: ["hunters", "boredom", "fear", "give-up", "capacity", "ghost-boredom"],
    cases: [
      ...[1, 2, 5].map((jobs) => [0, 100_000, jobs, []]),
      [0, 20_000, 2, [4, 15, 15, 10, 1]],
      [0, 20_000, 5, [40]],
      [0, 20_000, 1, [4, 15, 15, 0]],
      [0, 20_000, 2, [4, 15, 15, 100]],
      [2 ** 32 - 10_000, 20_000, 2, []],
      [2 ** 53 - 2_000, 2_000, 2, [256, 200, 300, 1, 3, 500]],
    ],
  },
};

function flagOf(name, value) {
  return `--${name} ${name === "respawn" ? ["no", "yes"][value] : value}`;
}

for (const [game, { flags, cases }] of Object.entries(GAMES)) {
  Deno.test(`the rows of ${game} are those of its program in C, byte for byte`, () =>
    inTempFolder(async (folder) => {
      const yardstick = await compileYardstick(game, folder);
      for (const [first, runs, jobs, rules] of cases) {
        const args = [
          `batch ${game} --rows runs --first-seed ${first} --runs ${runs} --jobs ${jobs}`,
          ...rules.map((value, i) => flagOf(flags[i], value)),
        ].join(" ");
        const { outputs } = await time([[yardstick, first, runs, "rows", ...rules].map(String)]);
        assert.ok(await cliOutput(args) === outputs[0], args);
      }
    }));
}

Deno.test("the haunt's seeds 0 to 999,999 add up to the check values", () => {
  const { solved, ticks } = totalsOf(matchOf("haunt"), 1_000_000);
  assert.deepEqual([solved, ticks], [364_678, 44_880_732]);
});
