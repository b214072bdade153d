// Games that are named like commands, and rules that are named like flags.
import assert from "node:assert/strict";
import { Arguments } from "../../lib/cli/arguments.ts";
import { allFlags } from "../../lib/cli/command.ts";
import { COMMANDS } from "../../lib/cli/commands.ts";
import { commandHelp } from "../../lib/cli/help.ts";
import { readRules } from "../../lib/cli/rule_flags.ts";
import { tokenize } from "../../lib/cli/tokens.ts";
import { completeGame } from "../../lib/games/catalog.ts";
import { batchCall } from "../../lib/options/batch.ts";
import { commandParts, runCall } from "../../lib/options/command_line.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { assertRefused, cli, cliOutput, ROOT } from "../support/cli.ts";
import towns from "../support/towns.ts";
import { experimentOf } from "../batch/support.ts";

// Its game find has the rules runs and jobs, and its game loom has threads, locks and seed.
const PLUGIN = `${ROOT}tests/fixtures/release/plugin.ts`;
const words = (line: string) => [...line.split(" "), "--plugin", PLUGIN];

Deno.test("--set gives any rule, and is refused with its cause", async () => {
  assert.deepEqual(
    await experimentOf("haunt --set give-up=20"),
    await experimentOf("haunt --give-up 20"),
  );
  for (
    const [flags, message] of [
      ["--set give-up", /--set takes RULE=VALUE, not "give-up"/],
      ["--set fear=", /--set fear needs a value: --set fear=N\./],
      ["--fear=", /--fear needs a value: --fear N\./],
      ["--set giveup=2", /no rule "giveup"\. Did you mean give-up\?/],
      ["--set fear=x", /--set fear must be a whole number/],
      ["--fear 2 --set fear=3", /--set fear is given twice/],
    ] as const
  ) await assert.rejects(experimentOf(`haunt ${flags}`), { name: "InputError", message });
});

Deno.test("a text rule can be empty by its flag or by --set, which is not the same as unset", async () => {
  const text = { kind: "text", help: "" } as const;
  const games = [completeGame({ ...towns, rules: { origin: text, start: text } })];
  const flags = allFlags((await COMMANDS.run.load()).command, games);
  const given = async (...argv: string[]) =>
    (await readRules(games[0], new Arguments(tokenize(argv, []), { flags, games }))).given;

  assert.deepEqual(await given("--origin", "", "--seed", "1"), { origin: "" });
  assert.deepEqual(await given("--origin=", "--seed", "1"), { origin: "" });
  assert.deepEqual(await given("--set", "origin="), { origin: "" });
  assert.deepEqual(await given("--origin=--north"), { origin: "--north" });
  assert.deepEqual(await given("--set", "start=", "--start", "now"), { start: "" });
  assert.deepEqual(await given("--set", "start", "--start", "now"), {});
  await assert.rejects(given("--origin"), /--origin needs a value/);
  await assert.rejects(given("--origin", "--seed", "1"), /--origin needs a value/);
  await assert.rejects(given("--set", "origin"), /--set takes RULE=VALUE/);
  await assert.rejects(given("--out", ""), /--out needs a value/);
});

Deno.test("a flag that is also a rule is an error that shows --set", async () => {
  assertRefused(await cli(words("batch find --runs 2")), /--runs is both .* --set runs=N\./);
});

Deno.test("it is the command's once the rule is set or varied", async () => {
  const rows = await cliOutput(
    words("batch find --set runs=5 --vary jobs=1,2 --runs 3 --jobs 1 --rows runs"),
  );
  assert.match(rows, /^rule_jobs,seed,.*\n(1,\d,.*\n){3}(2,\d,.*\n){3}$/);
});

Deno.test("a game that is named like a command takes run before it", async () => {
  assertRefused(await cli(words("find --seed 1")), /For the game, write: run find/);
});

Deno.test("the help shows a rule as it has to be typed", async () => {
  const games = [(await loadPlugins([PLUGIN])).catalog.game("find")];
  const { command } = await COMMANDS.batch.load();
  const help = commandHelp(command, { games, paint: (_style, text) => text }).join("\n");
  assert.match(help, /--runs N +number of seeds for each[^]*--set runs=N /);
});

Deno.test("a printed command gives a rule that is named like a flag by --set", () => {
  const game = { name: "g", defaults: { runs: 4, seed: undefined, rows: 2, size: 9 } };
  const printed = (call) => commandParts(call, { game, paths: { plugins: ["my g.ts"] } }).join(" ");
  assert.equal(
    printed(batchCall({ rules: { rows: 3, size: 1 }, runs: 10 })),
    "lockstep batch g --set runs=4 --set rows=3 --size 1 --runs 10 --plugin 'my g.ts'",
  );
  assert.equal(
    printed(batchCall({ rules: {}, vary: { runs: [1, 2] }, runs: 10 })),
    "lockstep batch g --vary runs=1,2 --runs 10 --plugin 'my g.ts'",
  );
  assert.equal(
    printed(runCall({ runs: 5 }, { seed: 7 })),
    "lockstep run g --set seed --runs 5 --seed 7 --plugin 'my g.ts'",
  );
});
