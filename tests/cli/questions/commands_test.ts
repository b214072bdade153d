import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { TimeForecast } from "../../../lib/cli/questions/progress.ts";
import {
  assertRefused,
  cli,
  cliOutput,
  inTempFolder,
  resultOf,
  spawnCli,
} from "../../support/cli.ts";

const TUNE = "tune haunt --hunters 3 --vary boredom=5..50 --vary strategy=random,methodical " +
  "--target solved=40%..0.6 --budget 3000";

/** The words of the command that confirms an answer. */
function confirmationIn(text) {
  return /^ {2}lockstep (.*)$/m.exec(text)[1];
}

Deno.test("tune prints the rows that its confirming batch does", async () => {
  const { code, stdout, stderr } = await cli(TUNE);
  const [header, row] = stdout.split("\n");
  assert.equal(code, 0);
  assert.match(stderr, /^--boredom \d+ --strategy \w+ meets the target\./);
  const [batchHeader, batchRow] = (await cliOutput(confirmationIn(stderr))).split("\n");
  assert.equal(header, `rule_boredom,rule_strategy,${batchHeader}`);
  assert.equal(row.split(",").slice(2).join(), batchRow);
});

Deno.test("a missed target, or no match, is status 1 with what there is to say", async () => {
  const tuned = await cli("tune haunt --vary boredom=1..3 --target ticks=900 --budget 200");
  assertRefused(
    tuned,
    /ticks were not found within this budget\. The nearest found is\s--boredom 3\./,
    1,
  );
  assert.match(tuned.stdout, /^3,ticks,100,/m);
  const found = await cli("find haunt --where evidence>3 --runs 1200");
  assertRefused(found, /No match in 1,200 runs/, 1);
  assert.match(found.stdout, /^seed,ghost,[\w,]+\n$/);
});

Deno.test("a target shows its own digits, however rough the pick's figures are", async () => {
  const line = "tune haunt --vary boredom=1,2 --target left_afraid=0 --budget 100 --format text";
  assert.match(await cliOutput(line), /^left_afraid .* -0\.010 to 0\.010 +unsure$/m);
});

Deno.test("find prints rows of runs.csv", async () => {
  const sweep = "collect --size 4 --vary players=2,3 --runs 1";
  assert.equal(
    await cliOutput(`find ${sweep} --where ticks>0 --count 2`),
    await cliOutput(`batch ${sweep} --rows runs`),
  );
});

Deno.test("a folder takes several answers, keeps them, and is the same at any --jobs", () =>
  inTempFolder(async (cwd) => {
    const effects =
      "effects haunt --vary fear=5..50 --vary hunters=1,8 --measure ticks --budget 9999";
    const read = (path) => Deno.readTextFileSync(`${cwd}/${path}`);
    for (const [name, line] of Object.entries({ tune: TUNE, effects })) {
      const text = await cliOutput(`${line} --jobs 1 --out a`, { cwd });
      assert.match(text, /95% interval/);
      const csv = await cliOutput(`${line} --jobs 3 --out b --format csv`, { cwd });
      assert.equal(csv, read(`a/${name}.csv`));
      assert.equal(read(`a/${name}.json`), read(`b/${name}.json`));
    }
    assert.match(
      read("a/effects.csv"),
      /^rule,first,first_low,first_high,total,total_low,total_high\n/,
    );
    assertRefused(await cli(`${TUNE} --out a`, { cwd }), /"a\/tune.csv" already exists/);
    const page = await cliOutput("report a --out -", { cwd });
    assert.match(page, /meets the target.*matters most to ticks/s);
  }));

Deno.test("a confirming command has the user's files, quoted, and a record has no path", () =>
  inTempFolder(async (cwd) => {
    const bot = `export default { kind: "bot", name: "idle", choose: () => "stay" };`;
    Deno.writeTextFileSync(`${cwd}/it's $a.ts`, bot);
    const line = "tournament collect --bots idle,greedy --size 4 --runs 20 --out a --plugin";
    const text = await cliOutput([...line.split(" "), "it's $a.ts"], { cwd });
    assert.match(text, /^greedy comes first, with 100.0%, and beats every other bot\./);
    assert.equal(
      confirmationIn(text),
      "batch collect --size 4 --vary bots=greedy+idle,idle+greedy --runs 20 " +
        "--measure win_1,win_2 --plugin 'it'\\''s $a.ts'",
    );
    assert.match(
      Deno.readTextFileSync(`${cwd}/a/tournament.csv`),
      /^bot,games,wins,draws,share,ci_low,ci_high\ngreedy,40,40,0,1\.000000,/,
    );
    assert.doesNotMatch(Deno.readTextFileSync(`${cwd}/a/tournament.json`), /\$a/);
  }));

Deno.test("a confirming command sets a bot's parameter only where that bot plays", () =>
  inTempFolder(async (cwd) => {
    Deno.writeTextFileSync(
      `${cwd}/pacer.ts`,
      `export default {
        kind: "bot",
        name: "pacer",
        parameters: { ticks: { kind: "whole", default: 0, min: 0, max: 9, help: "" } },
        choose: ({ tick }, _, { ticks }) => tick < ticks ? ["up", "left", "down"][tick % 3] : "stay",
      };`,
    );
    const game = "collect --plugin pacer.ts --size 4";
    const found = await cli(
      `find ${game} --pacer.ticks 1 --vary bots=greedy,pacer --where ticks>0`,
      { cwd },
    );
    assert.equal(
      confirmationIn(found.stderr),
      "run collect --size 4 --bots greedy --seed 0 --plugin pacer.ts",
    );
    const vary = "--vary pacer.ticks=0,9 --vary bots=pacer+pacer,pacer";
    const ranked = await cli(`effects ${game} ${vary} --measure score_1 --budget 400`, { cwd });
    assert.equal(
      confirmationIn(ranked.stderr),
      `batch collect --size 4 ${vary} --runs 20 --measure score_1 --plugin pacer.ts`,
    );
  }));

Deno.test("bad input is refused before the folder is made", () =>
  inTempFolder(async (cwd) => {
    const result = await cli("tune haunt --vary fear=1..9 --target solved=half --out a", { cwd });
    assertRefused(result, /--target takes MEASURE=VALUE .* not "solved=half"/);
    assert.deepEqual([...Deno.readDirSync(cwd)], []);
  }));

Deno.test(
  "Ctrl-C stops a question, and leaves no file",
  { ignore: Deno.build.os === "windows" },
  () =>
    inTempFolder(async (cwd) => {
      const child = spawnCli("find haunt --min ticks --runs 1e12 --jobs 1 --out a", { cwd });
      for (let tries = 0; tries < 600 && [...Deno.readDirSync(cwd)].length === 0; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      child.kill("SIGINT");
      assert.equal((await child.output()).code, 130);
      assert.deepEqual([...Deno.readDirSync(`${cwd}/a`)], []);
    }),
);

// It leaves a mark once it has played enough for a best so far, and would then go on for days.
const SLOW = `let runs = 0;
export default {
  kind: "game", name: "slow", measures: { y: "real" },
  rules: { a: { kind: "real", min: 0, max: 1, default: 0, help: "a" } },
  setup({ rules, random }) {
    if (++runs === 200_000) Deno.writeTextFileSync("played", "");
    return { y: rules.a + 1e-3 * random.float() + (random.draw(2) === 0 ? 1e3 : -1e3) * (1 - rules.a) };
  },
  apply() {}, isOver: () => true, measure: ({ y }) => ({ y }),
};`;

for (const [name, goal] of [["tune", "--target y=0.5"], ["effects", "--measure y"]]) {
  Deno.test(
    `Ctrl-C has ${name} give its best so far, marked wherever it goes`,
    { ignore: Deno.build.os === "windows" },
    () =>
      inTempFolder(async (cwd) => {
        Deno.writeTextFileSync(`${cwd}/slow.js`, SLOW);
        const flags = `--plugin slow.js --vary a=0..1 ${goal} --budget 1e11 --jobs 1 --out a`;
        const child = spawnCli(`${name} slow ${flags}`, { cwd });
        for (let tries = 0; tries < 1_200 && !existsSync(`${cwd}/played`); tries++) {
          await new Promise((resolve) => setTimeout(resolve, 25));
        }
        child.kill("SIGINT");
        const { code, stdout } = resultOf(await child.output());
        assert.equal(code, 130);
        assert.match(stdout, /^Stopped early, so unconfirmed\./);
        assert.match(Deno.readTextFileSync(`${cwd}/a/${name}.csv`), /,unconfirmed\n.*,1\n$/);
        assert.match(await cliOutput("report a --out -", { cwd }), /Stopped early/);
      }),
  );
}

Deno.test("a long wait is foretold once, from the pace after start-up, and a short one never", () => {
  const said = (mostRuns: number) => {
    const forecast = new TimeForecast({ hasBudget: true });
    return [9_000, 11_000, 13_000, 15_000].flatMap((nowMs, i) =>
      forecast.add({ played: 100 * (i + 1), total: mostRuns }, nowMs) ?? []
    );
  };
  assert.deepEqual(said(2_000), []);
  assert.equal(said(360_000).length, 1);
  assert.match(said(360_000)[0], /all 360,000 runs would take about 2 hours\. .*Ctrl-C/);
});

Deno.test("no wait is foretold once all the runs have been counted", () => {
  const forecast = new TimeForecast({ hasBudget: false });
  const said = [0, 5_000].map((nowMs) => forecast.add({ played: 1, total: 1 }, nowMs));
  assert.deepEqual(said, [undefined, undefined]);
});
