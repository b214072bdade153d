import assert from "node:assert/strict";
import { spanOf } from "../../../lib/experiments/experiment.ts";
import { Sweep, tasksOf } from "../../../lib/experiments/sweep.ts";
import { headerOf } from "../../../lib/experiments/tables.ts";
import { batchCall, requestFor, storedCommandParts } from "../../../lib/options/batch.ts";
import { inTempFolder } from "../../support/cli.ts";
import { experimentOf, planOf } from "../../batch/support.ts";

for (
  const [line, message] of [
    ["", /batch needs a game: continents, collect or haunt/],
    ["haunt --vary hunters=1..8:0", /the step must be a whole number from 1 up, not "0"/],
    ["haunt --vary hunters=8..1", /a range goes upwards\. Write 1\.\.8/],
    ["haunt --vary hunters=1..", /a range is FROM\.\.TO/],
    ["haunt --vary hunters=1-8", /two dots, as 1\.\.8/],
    ["collect --bots greedy,random", /Join the names with \+/],
    ["haunt --vary hunters=1,,2", /a value is missing/],
    ["haunt --vary hunters", /--vary takes RULE=VALUES/],
    ["haunt --vary hunter=1,2", /no rule "hunter"\. Did you mean hunters\?/],
    ["haunt --vary hunters=1,2 --vary hunters=3", /--hunters is varied twice/],
    ["haunt --vary give-up=1,2 --give-up 3", /--give-up is both set and varied/],
    ["haunt --vary hunters=1..3,2", /--hunters is varied over 2 twice/],
    ["haunt --vary hunters=0..8", /--hunters must be a whole number from 1 to 256, not "0"/],
    ["haunt --vary hunters=1,257", /from 1 to 256, not "257"/],
    ["haunt --vary strategy=random,methodicl", /Did you mean methodical\?/],
    ["haunt --vary strategy=random..methodical", /only a number can have a range/],
    ["haunt --vary team=a.csv,b.csv", /--team is a file and cannot be varied/],
    ["haunt --team data/team.csv --vary hunters=1,2", /--team replaces --hunters/],
    ["continents --vary players=1,000", /Write a thousand as 1000/],
    ["continents --vary epochs=0..1e6", /1,000,001 combinations, but the limit is 10,000/],
    ["haunt --vary fear=1..73 --vary boredom=1..137", /10,001 combinations/],
    ["haunt --runs 0", /--runs must be a whole number from 1 to 1,000,000,000,000/],
    ["haunt --runs 1000000000001", /--runs must be/],
    ["haunt --runs 500000000001 --vary fear=1,2", /limit of 1,000,000,000,000 runs in all/],
    ["haunt --runs 2 --first-seed 9007199254740991", /go past the last seed/],
    ["haunt --baseline fear=2", /--baseline names fear, which is not varied/],
    [
      "haunt --vary fear=3,4 --baseline fear=2",
      /fear=2, which must be one of its values in --vary: 3 or 4/,
    ],
    ["haunt --measure solvd", /Did you mean solved\?/],
    ["haunt --measure ghost", /it is text, which has no mean/],
    ["collect --measure win_3", /--measure cannot be "win_3"/],
    ["haunt --shard 0/3", /The I of --shard I\/3 must be a whole number from 1 to 3/],
    ["haunt --shard 4/3", /from 1 to 3, not "4"/],
    ["haunt --shard 3", /--shard takes I\/N/],
    ["haunt --jobs 0", /--jobs must be/],
    ["haunt --start now", /--start must be a time/],
    ["haunt --resume", /--resume needs --out/],
    ["haunt --out x --resume --force", /Give only one/],
  ] as const
) {
  Deno.test(`batch ${line} is refused with its cause`, () =>
    assert.rejects(planOf(line), { name: "InputError", message }));
}

Deno.test("each limit itself is allowed", async () => {
  const full = await experimentOf("haunt --vary fear=1..100 --vary boredom=1..100 --runs 1e8");
  assert.deepEqual(spanOf(full), { from: 0, to: 1e12 });
  const last = await experimentOf("haunt --runs 2 --first-seed 9007199254740990");
  assert.equal(last.firstSeed + last.runs - 1, 2 ** 53 - 1);
});

Deno.test("a file that one combination cannot take is refused by its line", () =>
  inTempFolder(async (folder) => {
    Deno.writeTextFileSync(`${folder}/players.dat`, "AHAH\nD3\n");
    await assert.rejects(
      planOf(`continents --roster ${folder}/players.dat --vary continents=5,4,3`),
      { name: "InputError", message: /players\.dat\D+2\b/ },
    );
  }));

Deno.test("lists and ranges mix, and the first varied rule changes slowest", async () => {
  const sweep = new Sweep(
    await experimentOf("continents --vary share-a=5,10..35:10 --vary respawn=YES,no"),
  );
  assert.deepEqual(sweep.columns, ["rule_share_a", "rule_respawn"]);
  const keys = Array.from({ length: sweep.count }, (_, i) => sweep.key(i).join(" ")).join();
  assert.equal(keys, "5 yes,5 no,10 yes,10 no,20 yes,20 no,30 yes,30 no");
});

Deno.test("a combination is compared with the one that differs only in the baseline", async () => {
  const line = "haunt --vary hunters=1,2 --vary fear=7,8,9 --vary boredom=1,2 --baseline fear=8";
  const sweep = new Sweep(await experimentOf(line));
  const baselines = Array.from({ length: sweep.count }, (_, i) => sweep.baselineOf(i));
  assert.deepEqual(baselines, [2, 3, 2, 3, 2, 3, 8, 9, 8, 9, 8, 9]);
});

Deno.test("a shard is cut by the floor of its share, exactly even at 10^12 runs", async () => {
  const middle = await experimentOf("haunt --vary fear=1,2 --runs 5 --first-seed 10 --shard 2/3");
  assert.deepEqual([...tasksOf(middle)].map(({ rules: _, ...task }) => task), [
    { combination: 0, firstSeed: 13, count: 2 },
    { combination: 1, firstSeed: 10, count: 1 },
  ]);
  const large = await experimentOf("haunt --runs 999999999999 --shard 999999/1000000");
  assert.deepEqual(spanOf(large), { from: 999_997_999_999, to: 999_998_999_999 });
});

Deno.test("the header is the widest of the combinations'", async () => {
  assert.equal(
    headerOf(await experimentOf("collect --vary players=2,3,1"), "runs"),
    "rule_players,seed,size,items,ticks,margin,draw,win_1,win_2,win_3,score_1,score_2,score_3\n",
  );
});

Deno.test("an experiment gives back the flags that repeat it", async () => {
  const flags = "--give-up 5 --vary hunters=2..8:3 --vary fear=9,1,2 --baseline fear=1 --runs 7 " +
    "--first-seed 3 --measure solved --rows events --start 2024-01-01T00:00:00.000Z --shard 1/2";
  const experiment = await experimentOf(`haunt --boredom 15 ${flags}`);
  const parts = storedCommandParts(batchCall(requestFor(experiment)), experiment);
  assert.equal(parts.join(" "), `lockstep batch haunt ${flags}`);
});
