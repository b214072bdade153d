import assert from "node:assert/strict";
import { assertRefused, cli, inTempFolder } from "../../support/cli.ts";
import { namesIn } from "../../support/folder.ts";

const read = Deno.readTextFileSync;

// In two rooms any two turns at once can collide, and these games have hundreds of turns.
const CROWDED = "haunt --threads free --seed 1 --house - --hunters 6 --capacity 3 --fear 100";
const SHED = "from,to\nVan,Shed\n";

Deno.test("a free run gives the story, ticks and both kinds of log, which pass check", () =>
  inTempFolder(async (cwd) => {
    const line = "haunt --threads free --seed 1 --hunters 2 --rows ticks --classic --out .";
    const { code, stdout, stderr } = await cli(line, { cwd });
    assert.equal(code, 0, stderr);
    const logs = ["log_1.csv", "log_2.csv", "log_68057.csv"];
    assert.deepEqual(namesIn(cwd), ["haunt.csv", "haunt_ticks.csv", ...logs]);
    const ticks = Number(/""ticks"":(\d+)/.exec(read(`${cwd}/haunt.csv`))?.[1]);
    assert.equal(read(`${cwd}/haunt_ticks.csv`).trimEnd().split("\n").length, 1 + 1 + ticks);
    assert.match(stdout, new RegExp(`\nThe ghost was: oni\\. .+ after ${ticks} ticks\\.`));
    const checked = await cli("check . --format csv", { cwd });
    assert.equal(checked.stdout.split("\n")[1], ".,clean,0,0,");
  }));

Deno.test("a deadlock is told, exits 1 and leaves the log so far as *.partial", () =>
  inTempFolder(async (cwd) => {
    const line = `${CROWDED} --ghost-boredom 1e4 --locks unordered --classic --out .`;
    const result = await cli(line, { cwd, stdin: SHED });
    assertRefused(result, /Deadlock after tick \d+\./, 1);
    assert.match(result.stderr, / holds "Van" and waits for "Shed"\./);
    assert.match(result.stderr, / holds "Shed" and waits for "Van"\./);
    assert.deepEqual(namesIn(cwd).filter((name) => !name.endsWith(".partial")), []);
    const checked = await cli("check haunt.csv.partial --format csv", { cwd });
    assert.match(checked.stdout, /,0,1,unfinished\n$/);
  }));

Deno.test("a race is told, exits 1 and leaves a whole log that check rejects", () =>
  inTempFolder(async (cwd) => {
    const result = await cli(`${CROWDED} --locks none --out .`, { cwd, stdin: SHED });
    assertRefused(result, /The threads raced, and broke the game\.\n {2}Tick \d+: /, 1);
    const checked = await cli("check haunt.csv --format csv", { cwd });
    assert.match(checked.stdout, /\nhaunt\.csv,faulty,1,0,race\n$/);
  }));

Deno.test("a race that breaks nothing exits 0, and says that it was luck", async () => {
  // Both leave on their first turn, in different rooms, so no order can matter.
  const line = "haunt --threads free --locks none --hunters 1 --boredom 1 --ghost-boredom 1";
  const { code, stderr } = await cli(`${line} --seed 1`);
  assert.match(stderr, /^The race broke nothing this time\./);
  assert.equal(code, 0);
});

Deno.test("a picked seed is not promised to play a free run again", async () => {
  const { stderr } = await cli("haunt --threads free --hunters 1 --boredom 1 --ghost-boredom 1");
  assert.match(stderr, /^Playing seed (\d+)\. Give --seed \1 for the same setup; /);
});
