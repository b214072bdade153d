import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { report } from "../../lib/report/report.ts";
import { save } from "../batch/support.ts";
import { cliOutput, inTempFolder, ROOT } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";
import { CATALOG, matchOf } from "../support/games.ts";
import { chartsIn, HOSTILE, refusal, textsOf, withoutScript } from "./support.ts";

function inBatch<T>(line: string, work: (folder: string) => Promise<T>): Promise<T> {
  return inTempFolder(async (folder) => {
    await save(line, folder);
    return work(folder);
  });
}

async function chartsOf(folder: string, seed?: number): Promise<string> {
  const page = withoutScript(await report(folder, { catalog: CATALOG, seed }));
  assert.doesNotMatch(page, /NaN|undefined|Infinity/);
  return page;
}

Deno.test("with nothing varied, a measure has its meaning, mean, histogram and extremes", async () => {
  const page = await inBatch("collect --runs 1000", chartsOf);
  assert.deepEqual(textsOf(page, "#win_1 header p"), ["whether player 1 wins"]);
  // Player 1 wins 496 of these seeds, and SciPy's Wilson interval is 0.465086 to 0.526945.
  assert.match(
    textsOf(page, "#win_1 .finding")[0],
    /49\.6% \(95% confidence interval 46\.5% to 52\.7%\)/,
  );
  assert.deepEqual(textsOf(page, "#win_1 rect title"), ["0: 504 runs", "1: 496 runs"]);
  const extremes = textsOf(page, "#ticks .extremes li");
  assert.equal(extremes.length, 4);
  for (const extreme of extremes) {
    const [, ticks, seed] = / (\d+) with seed (\d+) lockstep run collect --seed \2$/.exec(extreme)!;
    assert.equal(new Simulation(matchOf("collect"), +seed).finish().state.tick, +ticks);
  }
});

Deno.test("the page leads with what changes, and says from what and whether it is clear", async () => {
  const line = "collect --vary priority=rotate,score --baseline priority=rotate --runs 1000";
  const page = await inBatch(`${line} --measure size,margin,score_1`, chartsOf);
  const change = "rises from 4.85 (priority rotate, the baseline) to 7.96 (priority score)";
  assert.deepEqual(textsOf(page, ".lead"), [`The mean of margin ${change}.`]);
  assert.deepEqual(textsOf(page, "h2"), ["margin", "score_1", "size"]);
  const [margin, score, size] = textsOf(page, ".finding");
  assert.match(margin, /\+3\.12 \(95% confidence interval \+2\.76 to \+3\.48\), is clear/);
  assert.match(size, /^The mean of size is 18\.61 .*, the same in every combination\.$/);
  assert.match(
    score,
    /^The mean of score_1 shows no clear change with priority.* could be luck\.$/,
  );
  assert.deepEqual(textsOf(page, "#margin tr").slice(1), [
    "rotate 4.85 4.61 to 5.09 baseline",
    "score 7.96 7.54 to 8.39 +3.12* +2.76 to +3.48",
  ]);
  assert.match(textsOf(page, ".experiment code")[0], / --out again$/);
});

Deno.test("with three rules, each is drawn over all the others, wherever it has a value", async () => {
  const flags = "--vary players=2..4 --vary bots=greedy,random --vary priority=score,rotate";
  const page = await inBatch(
    `collect --size 4 ${flags} --baseline priority=rotate --runs 5`,
    chartsOf,
  );
  const titles = textsOf(page, "#ticks h3");
  for (const chart of ["by players", "by bots", "by priority", "difference from priority rotate"]) {
    assert.ok(titles.some((title) => title.includes(`${chart}, pooled over `)), chart);
  }
  assert.match(textsOf(page, "#ticks .cards .note")[0], /over all values of \w+ and \w+\./);
  assert.deepEqual(textsOf(page, "#size .finding"), ["size is 4, the same in all 60 runs."]);
  assert.deepEqual(textsOf(page, "#score_4 .rows .name").slice(0, 4).sort(), [
    "greedy",
    "random",
    "rotate",
    "score",
  ]);
  assert.match(textsOf(page, "#score_4")[0], /no value in 40 runs.* from 4 of the 12 combinations/);
  assert.deepEqual(textsOf(page, "svg text").filter((tick) => /^-[1-9]/.test(tick)), []);
});

Deno.test("a wide sweep is pooled and says so, and a file rule is not made up", async () => {
  const flags = `--house ${ROOT}data/house.csv --vary boredom=1..70 --vary fear=1..30 --runs 1`;
  const page = await inBatch(`haunt ${flags} --baseline fear=9 --measure ticks,solved`, chartsOf);
  const [text] = textsOf(page, "#ticks");
  assert.match(text, /One seed is too few.*Shows \d+ of 70 values/);
  assert.match(text, /A tile pools 4 values of boredom and 2 values of fear/);
  assert.match(textsOf(page, ".experiment")[0], /--house FILE .*its content is in batch.json/);
  assert.ok(page.length < 400_000);
});

Deno.test("a chart by tick ends at the summary's mean, and is missed if its table is gone", () =>
  inBatch("haunt --vary hunters=2,4 --runs 50 --rows ticks --measure solved", async (folder) => {
    const page = await chartsOf(folder);
    const summary = Deno.readTextFileSync(`${folder}/summary.csv`);
    const dots = textsOf(page, "#solved .over-time svg title");
    assert.match(dots[0], /^hunters 2, tick 0: 0\.0%/);
    assert.deepEqual(
      dots.slice(-2).map((dot) => parseFloat(dot.split(": ")[1]) / 100),
      summary.trim().split("\n").slice(1).map((row) => +row.split(",")[3]),
    );
    Deno.removeSync(`${folder}/ticks.csv`);
    assert.match(await chartsOf(folder), /no curves over time, because ticks\.csv is missing/);
  }));

Deno.test("a band ends at the very interval of its rule's chart, for a share too, pooled or not", async () => {
  for (const pooled of ["", " --vary fear=5..12"]) {
    const line =
      `haunt --vary hunters=2,8${pooled} --runs 20 --rows ticks --measure solved,evidence`;
    const page = await inBatch(line, chartsOf);
    for (const name of ["solved", "evidence"]) {
      const titles = textsOf(page, `#${name} svg title`);
      const endsOf = (title: string) => title.split(": ")[1].match(/[\d.]+/g)!.map(Number);
      const band = endsOf(titles.findLast((title) => title.startsWith("hunters 8, tick"))!);
      const chart = endsOf(titles.find((title) => title.startsWith("hunters 8: "))!);
      assert.deepEqual(band, chart, `${name}${pooled}`);
    }
  }
});

Deno.test("curves over time are split by the baseline's rule, or else the first, and then by the others", async () => {
  // Hunters change this measure far more than fear does.
  const line =
    "haunt --vary fear=14,15 --vary hunters=1,8 --runs 20 --rows ticks --measure evidence";
  const byFear = "evidence over time, split by fear, pooled over hunters";
  const byHunters = "evidence over time, split by hunters, pooled over fear";
  const page = await inBatch(line, chartsOf);
  assert.deepEqual(textsOf(page, ".over-time h3"), [byFear, byHunters]);
  assert.match(textsOf(page, ".lead")[0], /\(hunters 8\), averaged over all values of fear\.$/);
  const compared = await inBatch(`${line} --baseline hunters=8`, chartsOf);
  assert.deepEqual(textsOf(compared, ".over-time h3"), [byHunters, byFear]);
});

Deno.test("a colour stands for one value of one rule, in every chart of a page", async () => {
  const sweeps = {
    "--vary hunters=1..3 --vary boredom=10,20,30 --baseline boredom=10": 6,
    "--vary hunters=1..9 --vary boredom=10..16 --vary fear=5..9 --baseline hunters=2": 13,
  };
  for (const [flags, count] of Object.entries(sweeps)) {
    const line = `haunt ${flags} --runs 2 --rows ticks --measure evidence,left_bored`;
    const charts = chartsIn(await inBatch(line, chartsOf));
    const pairs = charts.filter(({ kind }) => kind === "estimates").flatMap(({ splitBy, series }) =>
      series.map(({ name, colour = 0 }) => [colour, splitBy ? `${splitBy} ${name}` : "all"])
    );
    const sizes = [([colour]) => colour, ([, meaning]) => meaning, String]
      .map((part) => new Set(pairs.map(part)).size);
    assert.deepEqual(sizes, [count, count, count]);
    assert.ok(pairs.some(([, meaning]) => meaning === "hunters 2"));
  }
});

Deno.test("a page's sentence, chart and table agree on which differences are clear", async () => {
  const verdicts = new Set();
  for (const runs of [100, 150, 600]) {
    const flags = `--baseline boredom=20 --runs ${runs} --measure solved`;
    const page = await inBatch(`haunt --vary boredom=20..23 ${flags}`, chartsOf);
    const marks = textsOf(page, "#solved sup").length;
    assert.match(textsOf(page, "#solved .finding")[0], marks > 0 ? /is clear/ : /could be luck/);
    assert.ok(textsOf(page, "#solved")[0].includes(`multiple comparisons, ${marks} of 3 `));
    verdicts.add(marks > 0);
  }
  assert.equal(verdicts.size, 2);
});

Deno.test("values at the ends of what a number can be get a page without charts", () =>
  inTempFolder(async (cwd) => {
    const game = `export default { kind: "game", name: "vast", rules: {}, apply() {},
      setup: ({ random }) => ({ u: 2 * random.float() - 1 }), isOver: () => true,
      measures: { huge: "real", large: "real", small: "real", tiny: "real" },
      measure: ({ u }) => ({ huge: 1.7e308 * u, large: 1e300 * u, small: 1e-300 * u, tiny: 1e-322 * u }) };`;
    writeFiles(cwd, { "vast.js": game });
    await cliOutput("batch vast --plugin vast.js --runs 9 --rows ticks --jobs 1 --out .", { cwd });
    const findings = textsOf(await chartsOf(cwd), ".finding");
    assert.deepEqual(findings.map((text) => /too small to draw/.test(text)), [
      false,
      false,
      true,
      true,
    ]);
  }));

Deno.test("under seeded threads, the page leads with how often they deadlock", async () => {
  const line = "haunt --threads seeded --locks unordered --vary hunters=1,3 --runs 100";
  const page = await inTempFolder(async (out) => {
    await cliOutput(`batch ${line} --jobs 1 --out ${out}`);
    return chartsOf(out);
  });
  assert.match(textsOf(page, ".lead")[0], / deadlocked = 1 rises from [\d.]+% \(hunters 1\) to /);
  assert.equal(textsOf(page, "#deadlocked header p").length, 1);
  assert.match(
    textsOf(page, "#deadlocked code")[0],
    /--threads seeded --locks unordered --hunters/,
  );
});

const PLUGIN = `export const coin = {
  kind: "game", name: "coin",
  rules: { bias: { kind: "real", min: 0, max: 1, default: 0.5, help: "x" } },
  measures: { side: "text", debt: "whole", dust: "real", never: "real" },
  describeMeasure: (name) => name === "debt" ? ${JSON.stringify(HOSTILE)} : undefined,
  setup: ({ random }) => ({ side: random.draw(3) }),
  apply() {},
  isOver: () => true,
  measure: ({ side }, { bias }) => ({
    side: ["</title>${HOSTILE}", "=a,\\n\\"b", "edge"][side],
    debt: -side,
    dust: side === 0 ? undefined : side * bias / 3e9,
    never: undefined,
  }),
};`;

Deno.test("a measure that only ends alike is drawn by tick, before one that never moves", () =>
  inTempFolder(async (cwd) => {
    const game = `export default { kind: "game", name: "wave", rules: {}, setup: () => ({}),
      measures: { size: "whole", ill: "whole" }, apply() {}, isOver: ({ tick }) => tick === 4,
      measure: ({ tick }) => ({ size: 9, ill: tick * (4 - tick) }) };`;
    writeFiles(cwd, { "wave.js": game });
    await cliOutput("batch wave --plugin wave.js --runs 3 --rows ticks --jobs 1 --out .", { cwd });
    assert.deepEqual(textsOf(await chartsOf(cwd), ".finding"), [
      "ill ends at 0, the same in all 3 runs.",
      "size is 9, the same in all 3 runs.",
    ]);
  }));

Deno.test("a plug-in's batch needs no plug-in, and keeps its text, fractions and gaps", () =>
  inTempFolder(async (cwd) => {
    writeFiles(cwd, { "coin.js": PLUGIN });
    const line =
      "batch coin --plugin coin.js --vary bias=0.1,0.2,0.3 --baseline bias=0.1 --runs 30";
    await cliOutput(`${line} --jobs 1 --out .`, { cwd });
    const page = await chartsOf(cwd);
    assert.doesNotMatch(page, /<img|<\/script/);
    assert.deepEqual(textsOf(page, "#side .name").sort(), [
      `</title>${HOSTILE}`,
      '=a,\\n"b',
      "edge",
    ]);
    assert.deepEqual(textsOf(page, "#debt header p"), [HOSTILE]);
    assert.match(textsOf(page, "#debt .extremes li")[2], /^Lowest: -2 .* --plugin FILE$/);
    assert.match(textsOf(page, ".experiment")[0], /bias=0.1..0.3:0.1 .* defines the game coin/);
    assert.match(
      textsOf(page, "#dust .finding")[0],
      /rises from [\d.]+e-11 .* no value in \d+ runs/,
    );
    assert.deepEqual(textsOf(page, "#never .finding"), ["never has no value in any run."]);

    // A spreadsheet keeps ten digits of a fraction. A change beyond that is refused.
    const path = `${cwd}/runs.csv`;
    const runs = Deno.readTextFileSync(path);
    Deno.writeTextFileSync(
      path,
      runs.replace(/[\d.]+e-\d+/g, (x) => (+x).toPrecision(10).toUpperCase()),
    );
    assert.deepEqual(textsOf(await chartsOf(cwd), ".finding"), textsOf(page, ".finding"));
    Deno.writeTextFileSync(path, runs.replace("e-11", "e-10"));
    await assert.rejects(chartsOf(cwd), refusal(/its dust differs/));
  }));

Deno.test("a lone shard is refused, with the way to join it", () =>
  inBatch("haunt --runs 4 --shard 2/2", async (folder) => {
    await assert.rejects(chartsOf(folder), refusal(/only shard 2 of 2\. Join .* merge/));
  }));

Deno.test("a seed and an unfinished batch are refused with the cause", () =>
  inBatch("haunt --runs 4", async (folder) => {
    await assert.rejects(chartsOf(folder, 1), refusal(/so seed does not apply/));
    Deno.renameSync(`${folder}/batch.json`, `${folder}/batch.json.partial`);
    await assert.rejects(chartsOf(folder), refusal(/unfinished.*with resume/));
  }));
