import assert from "node:assert/strict";
import { assertRefused, cli, cliOutput, spawnCli } from "../../support/cli.ts";
import { logOf, matchOf } from "../../support/games.ts";

const NO_PERMISSIONS = { permissions: [] };

Deno.test("all three games give the same bytes with no permissions, on workers and off", async () => {
  const [bare, workers, none] = await Promise.all([
    cli("--seed 42", NO_PERMISSIONS),
    cli("--seed 42", { permissions: ["-R"] }),
    cli("run --seed 42 --threads none", NO_PERMISSIONS),
  ]);
  assert.equal(bare.stderr, "");
  assert.deepEqual(workers, { code: 0, stdout: bare.stdout, stderr: "" });
  assert.deepEqual(none, workers);
  assert.equal(bare.code, 0);
  const lines = bare.stdout.split("\n");
  assert.equal(
    lines[0],
    "timestamp,game,seed,tick,role,id,action,detail," +
      "place,to_place,a,h,row,col,score,device,boredom,fear",
  );
  const ends = lines.filter((line) => line.includes(",game,,end,"));
  assert.deepEqual(ends.map((line) => line.split(",")[1]), ["continents", "collect", "haunt"]);
});

for (const [game, rule] of [["haunt", "hunters"], ["continents", "continents"]]) {
  Deno.test(`40 ${rule}, who share workers, give the bytes of one thread`, async () => {
    const log = await cliOutput(`${game} --${rule} 40 --seed 42 --threads lockstep`);
    assert.equal(log, logOf(matchOf(game, { [rule]: 40 }), 42));
  });
}

Deno.test("without --seed one is picked, and reported so that it can be played again", async () => {
  const { stdout, stderr } = await cli("haunt --threads none");
  const seed = Number(/--seed (\d+) to play it again/.exec(stderr)?.[1]);
  assert.equal(stdout, logOf(matchOf("haunt"), seed));
});

Deno.test("--rows ticks prints the measures of every tick from 0", async () => {
  const lines = (await cliOutput("continents --seed 3 --epochs 2 --rows ticks --threads none"))
    .trimEnd().split("\n");
  assert.equal(
    lines[0],
    "seed,tick,killed_a,killed_h,eaten_a,eaten_h,alive_a,alive_h,queued_a,queued_h",
  );
  const rows = lines.slice(1).map((line) => line.split(",").map(Number));
  assert.deepEqual(rows.map((row) => row.slice(0, 2)), [[3, 0], [3, 1], [3, 2]]);
  // Without respawning, each of the 40 players is counted exactly once.
  assert.deepEqual(rows.map((row) => row.slice(2).reduce((a, b) => a + b)), [40, 40, 40]);
});

Deno.test("--start sets the first timestamp, to a time or to now", async () => {
  const firstTime = async (start: string) =>
    (await cliOutput(`haunt --seed 1 --threads none --start ${start}`)).split("\n")[1].slice(0, 24);
  assert.equal(await firstTime("2024-10-31T23:00+02:00"), "2024-10-31T21:00:00.000Z");
  const beforeMs = Date.now();
  const nowMs = Date.parse(await firstTime("now"));
  assert.ok(beforeMs <= nowMs && nowMs <= Date.now());
});

Deno.test("--format text tells the story in a pipe, without colour", async () => {
  const text = await cliOutput("haunt --seed 1 --ghost oni --format text --threads none");
  assert.match(text, /^== haunt, seed 1 =+\n[^]*\nThe ghost was: oni\./);
  assert.ok(!text.includes("\x1b"));
});

Deno.test("a closed pipe ends the run quietly", async () => {
  const child = spawnCli("continents --seed 1 --epochs 1e6 --threads none");
  await child.stdout.cancel();
  const stderr = await new Response(child.stderr).text();
  assert.deepEqual([(await child.status).code, stderr], [0, ""]);
});

for (
  const [line, message] of [
    ["--seed -1", /--seed must be a whole number from 0 to 9,007,199,254,740,991, not "-1"/],
    ["--seed 1.5", /--seed must be a whole number .* not "1\.5"/],
    ["haunt --hunters 0", /--hunters must be a whole number from 1 to 256, not "0"/],
    ["continents --epochs x", /--epochs must be a whole number from 0 to 1,000,000, not "x"/],
    ["run hunt", /no game "hunt"\. Did you mean haunt\?/],
    ["haunt --sede 1", /no flag "--sede"\. Did you mean --seed\?/],
    ["--out cli.ts/results", /Cannot write to "cli\.ts\/results": /],
  ] as const
) {
  Deno.test(`${line} gives one clear message`, async () => {
    const result = await cli(line);
    assertRefused(result, message);
    assert.match(result.stderr, /^error: [^\n]+\n$/);
    assert.equal(result.stdout, "");
  });
}

for (
  const [line, permissions, message] of [
    ["haunt --threads free", [], /--threads free needs workers.*add -R/],
    ["haunt --team data/team.csv", [], /"data\/team\.csv" needs read permission: add -R/],
    ["--out results", ["-R"], /"results" needs read and write permission: add -RW/],
  ] as const
) {
  Deno.test(`${line} names the permission that it lacks`, async () => {
    assertRefused(await cli(line, { permissions: [...permissions] }), message);
  });
}

Deno.test("--rows ticks as text is an aligned table", async () => {
  assert.equal(
    await cliOutput(
      "haunt --seed 42 --hunters 1 --boredom 1 --ghost-boredom 1 --rows ticks --format text --threads none",
    ),
    "seed  tick  ghost   solved  evidence  ticks  left_evidence  left_bored  left_afraid\n" +
      "  42     0  myling       0         0      0              0           0            0\n" +
      "  42     1  myling       0         0      1              0           1            0\n",
  );
});
