import assert from "node:assert/strict";
import { examplesOf } from "../../lib/cli/examples.ts";
import { cliOutput, ROOT } from "../support/cli.ts";

async function examplesIn(line: string): Promise<string[]> {
  const help = await cliOutput(line, { cwd: `${ROOT}docs/examples` });
  return help.split("\nExamples\n")[1].trim().split(/\n +/);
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
