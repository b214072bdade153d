import assert from "node:assert/strict";
import { report } from "../../lib/report/report.ts";
import { cli, inTempFolder, ROOT } from "../support/cli.ts";
import { CATALOG } from "../support/games.ts";
import { replayOf, textsOf } from "./support.ts";

/** What a run says on the terminal, and its page. */
const run = (line: string, { lines = Infinity } = {}) =>
  inTempFolder(async (cwd) => {
    const { stdout: log, stderr } = await cli(`run ${line} --format csv`, { cwd });
    Deno.writeTextFileSync(`${cwd}/log.csv`, log.split(/(?<=\n)/).slice(0, lines).join(""));
    return { stderr, page: await report(`${cwd}/log.csv`, { catalog: CATALOG }) };
  });

Deno.test("every race is a finding, in the lanes and in the game's own tab", async () => {
  const line = "haunt --threads seeded --locks none --seed 3 --hunters 6 --capacity 2";
  const { stderr, page } = await run(line);
  const races = stderr.match(/^ {2}Tick /gm)!.length + Number(/and (\d+) more/.exec(stderr)![1]);
  assert.equal(textsOf(page, ".title p").filter((p) => p.includes(`${races} races`)).length, 2);
  for (const tab of [0, 1]) {
    const { marks } = await replayOf(page, tab);
    assert.equal(marks.filter(({ sentence: [tone] }) => tone === "error").length, races);
  }
});

Deno.test("a lucky run says so as the terminal does, and a log that stops short does not", async () => {
  const line = "collect --threads seeded --locks none --size 4 --seed 2";
  const { stderr, page } = await run(line);
  assert.match(stderr, /That was luck/);
  assert.deepEqual(textsOf(page, ".title p").map((p) => p.includes(stderr.trim())), [true, true]);
  for (const outcome of textsOf((await run(line, { lines: 20 })).page, ".title p")) {
    assert.match(outcome, /The log stops before the game's end\./);
    assert.doesNotMatch(outcome, /luck/);
  }
  assert.doesNotMatch((await run("collect --threads seeded --size 4 --seed 2")).page, /was luck/);
});

Deno.test("a hunter's lane has the colour of its piece", async () => {
  const { page } = await run("haunt --threads seeded --seed 1 --boredom 2");
  for (const tab of [0, 1]) {
    assert.deepEqual((await replayOf(page, tab)).texts(0, "li .token.c1"), ["2"]);
  }
});

Deno.test("a game with turns says who won, in the heading and at its last move", () =>
  inTempFolder(async (cwd) => {
    const plugin = `--plugin ${ROOT}docs/examples/noughts.ts`;
    await cli(`run noughts ${plugin} --bots random+careful --seed 0 --out game`, { cwd });
    assert.match(Deno.readTextFileSync(`${cwd}/game/noughts.csv`), /win_2\W+1/);
    const { stdout: page } = await cli(`report game ${plugin} --out -`, { cwd });
    const { marks, lastTick } = await replayOf(page);
    const result = "Player 2 (careful) wins.";
    assert.ok(textsOf(page, ".title p")[0].endsWith(result));
    assert.deepEqual(marks.map(({ tick, sentence }) => [tick, sentence[1]]), [[lastTick, result]]);
  }));
