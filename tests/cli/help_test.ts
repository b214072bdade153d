import assert from "node:assert/strict";
import { COMMANDS } from "../../lib/cli/commands.ts";
import { examplesOf } from "../../lib/cli/examples.ts";
import { commandHelp } from "../../lib/cli/help.ts";
import { Catalog } from "../../lib/games/catalog.ts";
import { cliOutput, ROOT } from "../support/cli.ts";

async function examplesIn(line: string): Promise<string[]> {
  const help = await cliOutput(line, { cwd: `${ROOT}docs/examples` });
  return help.split("\nExamples\n")[1].split("\n\n")[0].trim().split(/\n +/);
}

Deno.test("a game's help shows that game's examples, and under a command that command's", async () => {
  const all = await examplesIn("collect --help");
  const batches = await examplesIn("batch collect -h");
  for (const line of all) assert.match(line, /^lockstep (\w+ collect |play)/);
  assert.deepEqual(batches, all.filter((line) => line.startsWith("lockstep batch ")));
  assert.ok(batches.length < all.length);
});

Deno.test("a plug-in's game gets examples that load it", () => {
  const lines = (rules: object) => examplesOf({ name: "g", rules } as never, ["my game.ts"]);
  const whole = (min: number, max: number, usual?: number) => ({
    kind: "whole",
    min,
    max,
    default: usual,
  });
  assert.deepEqual(lines({}), [
    "run g --seed 1 --plugin 'my game.ts'",
    "batch g --plugin 'my game.ts'",
  ]);
  const sweeps = [
    [{ fixed: whole(1, 1), netSize: whole(0, 100, 8) }, "net-size=8,16"],
    [{ n: whole(1, 5, 5) }, "n=1,5"],
    [{ n: whole(0, 5) }, "n=0,1"],
    [{ n: whole(-9, 9, -2) }, "n=-9,-2"],
    [{ wet: { kind: "switch", default: true } }, "wet=no,yes"],
    [{ way: { kind: "choice", values: ["a", "b", "c"] } }, "way=a,b"],
  ] as const;
  for (const [rules, sweep] of sweeps) assert.equal(lines(rules)[1].split(" ")[3], sweep);
});

Deno.test("every command's help fits 80 columns, has examples first, and names real pages", async () => {
  const catalog = new Catalog();
  for (const [name, { load }] of Object.entries(COMMANDS)) {
    const { command } = await load();
    for (const words of [[], ...catalog.games.map((game) => [game.name])]) {
      const games = command.games(catalog, words);
      const examples = [...command.examples, ...games.flatMap((game) => examplesOf(game, []))];
      const lines = commandHelp({ ...command, examples }, { games, paint: (_style, text) => text });
      assert.deepEqual(lines.filter((line) => line.length > 80), [], name);
      assert.match(lines.join("\n"), /^.+\n\nUsage: .+\n\nExamples\n.+\n\nFlags\n/s, name);
    }
    for (const page of command.manual) assert.ok(Deno.statSync(`${ROOT}docs/${page}`).isFile);
  }
});
