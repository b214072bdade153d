import assert from "node:assert/strict";
import { report } from "../../lib/report/report.ts";
import { Distribution } from "../../lib/report/sweep/distribution.ts";
import { figure, spread } from "../../lib/report/sweep/figures.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { cliOutput, inTempFolder, ROOT } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";
import { CATALOG, matchOf } from "../support/games.ts";
import { HOSTILE, refusal, textsOf } from "./support.ts";

/** Gives a test the folder of a batch. `files` are there for the batch to read. */
function inBatch<T>(flags: string, work: (folder: string) => Promise<T>, files = {}): Promise<T> {
  return inTempFolder(async (cwd) => {
    writeFiles(cwd, files);
    await cliOutput(`batch ${flags} --jobs 1 --out batch`, { cwd });
    return work(`${cwd}/batch`);
  });
}

function chartsOf(folder: string, seed?: number): Promise<string> {
  return report(folder, { catalog: CATALOG, seed });
}

Deno.test("with nothing varied, a measure has its mean, histogram and extremes", async () => {
  const page = await inBatch("collect --runs 1000", chartsOf);
  // Player 1 wins 496 of these seeds, and SciPy's Wilson interval is 0.465086 to 0.526945.
  assert.match(textsOf(page, "#win_1 header p")[0], /49\.6% \(46\.51% to 52\.69%\)/);
  assert.deepEqual(textsOf(page, "#win_1 rect title"), ["0: 504 runs", "1: 496 runs"]);
  const extremes = textsOf(page, "#ticks .extremes li");
  assert.equal(extremes.length, 4);
  for (const extreme of extremes) {
    const [, ticks, seed] = / (\d+) with seed (\d+) lockstep run collect --seed \2$/.exec(extreme)!;
    assert.equal(new Simulation(matchOf("collect"), +seed).finish().state.tick, +ticks);
  }
});

Deno.test("with three rules, each chart says where it holds the others", async () => {
  const flags = "--vary players=2..4 --vary bots=greedy,random --vary priority=score,rotate";
  const page = await inBatch(
    `collect --size 4 ${flags} --baseline priority=rotate --runs 5`,
    chartsOf,
  );
  assert.deepEqual(textsOf(page, "#ticks h3").slice(0, 5), [
    "By players",
    "By players and bots",
    "Difference from priority rotate",
    "By bots",
    "By priority",
  ]);
  assert.match(textsOf(page, "#ticks .note")[0], /Held at priority rotate\.$/);
  assert.match(textsOf(page, "#ticks rect title")[0], /^players 2, bots greedy, priority rotate: /);
  assert.deepEqual(textsOf(page, "#size header p"), ["4 in every run"]);
  assert.equal(textsOf(page, "#score_4 tr").length, 1 + 4);
  assert.doesNotMatch(page, /NaN|undefined/);
});

Deno.test("a wide sweep is thinned and says so, and a file rule is not made up", async () => {
  const flags = `--house ${ROOT}data/house.csv --vary boredom=1..50 --vary fear=1..30 --runs 1`;
  const page = await inBatch(`haunt ${flags} --measure ticks`, chartsOf);
  assert.deepEqual(textsOf(page, "h2"), ["ticks"]);
  assert.match(textsOf(page, ".cards .note")[1], /18 of the 50 boredom and 16 of the 30 fear/);
  assert.match(textsOf(page, ".experiment")[0], /--house FILE .*batch\.json holds its content/);
  assert.ok(page.length < 150_000);
});

const PLUGIN = `export const coin = {
  kind: "game", name: "coin", number: 9, summary: "toss", rules: {}, columns: [],
  measures: { side: "text", debt: "whole" },
  actors: () => 1,
  setup: ({ random }) => ({ side: random.draw(3) }),
  choose: () => 0,
  apply() {},
  isOver: () => true,
  measure: ({ side }) =>
    ({ side: ["</title>${HOSTILE}", "=a,\\n\\"b", "edge"][side], debt: -side }),
};`;

Deno.test("a plug-in's batch needs no plug-in, and its text stays text", async () => {
  const page = await inBatch("coin --plugin coin.js --runs 30", chartsOf, { "coin.js": PLUGIN });
  assert.doesNotMatch(page, /<img|<\/script/);
  const bars = textsOf(page.replaceAll("title>", "desc>"), "#side rect");
  assert.deepEqual(bars.map((bar) => bar.replace(/: \d+ runs$/, "")).sort(), [
    `</title>${HOSTILE}`,
    '=a,\\n"b',
    "edge",
  ]);
  assert.match(textsOf(page, "#debt li")[2], /^Lowest: −2 .* --plugin FILE$/);
  assert.match(textsOf(page, ".experiment")[0], /module that defines the game coin/);
});

Deno.test("a lone shard is refused, with the way to join it", () =>
  inBatch("haunt --runs 4 --shard 2/2", async (folder) => {
    await assert.rejects(chartsOf(folder), refusal(/only shard 2 of 2\. Join .* merge/));
  }));

Deno.test("a seed, a changed table and an unfinished batch are refused with the cause", () =>
  inBatch("haunt --runs 4", async (folder) => {
    await assert.rejects(chartsOf(folder, 1), refusal(/--seed does not apply/));
    const path = `${folder}/runs.csv`, runs = Deno.readTextFileSync(path);
    Deno.writeTextFileSync(path, runs.replace(/\d+\n$/, "99\n"));
    await assert.rejects(chartsOf(folder), refusal(/runs\.csv" has been changed/));
    Deno.writeTextFileSync(path, runs.replace(/.*\n$/, ""));
    await assert.rejects(chartsOf(folder), refusal(/runs\.csv.* missing/));
    Deno.renameSync(`${folder}/batch.json`, `${folder}/batch.json.partial`);
    await assert.rejects(chartsOf(folder), refusal(/unfinished.*--resume/));
  }));

Deno.test("a distribution has round bins, and keeps the earliest of equal extremes", () => {
  const distribution = new Distribution({ min: -3, max: 150 }, 1);
  [7, -3, 150, 7, 150, 9, 150].forEach((value, seed) => distribution.add(value, 0, seed));
  const { origin, width, counts: [bins], lowest, highest } = distribution;
  assert.deepEqual([origin, width, bins.length, bins[0], bins[2], bins[31]], [-5, 5, 32, 1, 3, 3]);
  assert.deepEqual([...lowest, ...highest].map(({ seed }) => seed), [1, 0, 2, 4]);
});

Deno.test("figures are short, and thinning keeps both ends", () => {
  assert.deepEqual(
    [1234567.8, 12.3456, -0.5, -0.00001].map((value) => figure(value)),
    ["1,234,568", "12.35", "−0.5", "0"],
  );
  assert.deepEqual(spread([1, 2, 3, 4, 5, 6, 7, 8], 6), [1, 3, 5, 7, 8]);
});
