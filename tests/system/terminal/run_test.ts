import assert from "node:assert/strict";
import { inTempFolder, ROOT } from "../../support/cli.ts";
import { onTerminal } from "./pane.ts";

Deno.test("with no permission, a terminal gets the text view of all three games in colour", () =>
  onTerminal("--seed 42", { permissions: [] }, async (pane) => {
    const text = await pane.exits(0);
    assert.match(text, /== continents, seed 42 .*== collect, seed 42 .*== haunt, seed 42 /s);
    assert.doesNotMatch(text, /Playing on the main thread/);
    assert.doesNotMatch(text, /timestamp,game/);
    assert(pane.read("output").includes("\x1b[33m*"), "items are yellow");
  }));

Deno.test("with NO_COLOR, the text view on a terminal has no escape sequence", () =>
  onTerminal("--seed 42", { permissions: [], env: ["NO_COLOR=1"] }, async (pane) => {
    assert.match(await pane.exits(0), /== haunt, seed 42 /);
    assert(!pane.read("output").includes("\x1b"));
  }));

Deno.test("CSV on a terminal shows a name's control characters as text", () =>
  inTempFolder(async (folder) => {
    await Deno.writeTextFile(`${folder}/team.txt`, "\x1b[31mRed\n");
    await onTerminal(`haunt --seed 1 --team ${folder}/team.txt --format csv`, {}, async (pane) => {
      await pane.exits(0);
      assert(pane.read("output").includes(",enter,\\u001b[31mRed,"));
      assert(!pane.read("output").includes("\x1b"));
    });
  }));

Deno.test("no command prompts for a permission, with -RW or with none", async () => {
  const batch = "batch haunt --runs 9 --vary fear=1,2 --baseline fear=1";
  for (const permissions of [[], ["-RW"]]) {
    await onTerminal(batch, { permissions }, async (pane) => {
      assert.match(await pane.exits(0), /95% interval/);
    });
  }
  await inTempFolder(async (folder) => {
    const plugin = `--plugin ${ROOT}docs/examples/scout.ts`;
    const commands = [
      `${batch} ${plugin} --rows events --shard 1/1 --out ${folder}/shard`,
      `merge ${folder}/shard --out ${folder}/batch`,
      `report ${folder}/batch --out ${folder}/charts.html`,
      `haunt ${plugin} --team ${ROOT}data/team.csv --threads free --classic --out ${folder}/run`,
      `check ${folder}/run`,
      `report ${folder}/run --out ${folder}/replay.html`,
    ];
    for (const command of commands) {
      await onTerminal(command, { permissions: ["-RW"] }, async (pane) => {
        assert.doesNotMatch(await pane.exits(0), /Deno requests/);
      });
    }
  });
});
