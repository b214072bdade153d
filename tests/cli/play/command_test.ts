import { strict as assert } from "node:assert";
import { Arguments, tokenize } from "../../../lib/cli/arguments.ts";
import { command } from "../../../lib/cli/play/command.ts";
import { ruleFlags } from "../../../lib/cli/rule_flags.ts";
import { loadPlugins } from "../../../lib/plugins/load.ts";
import { assertRefused, cli, inTempFolder } from "../../support/cli.ts";

Deno.test("play without a terminal says so, and writes nothing", () =>
  inTempFolder(async (folder) => {
    const result = await cli(["play", "--out", `${folder}/game`]);
    assertRefused(result, /^error: play needs a terminal, and standard input is not one\./);
    assert.equal(result.stdout, "");
    assert.deepEqual([...Deno.readDirSync(folder)], []);
  }));

Deno.test("play names a flag or word that it cannot take", async () => {
  const plugins = await loadPlugins([]);
  const flags = { ...command.flags, ...ruleFlags(plugins.catalog.game("collect")) };
  const refusals = {
    "--humans 3": /--humans must be a whole number from 1 to 2/,
    "--humans 2 --players 1": /--humans 2 needs two seats/,
    "--bot-pace 0": /--bot-pace must be a whole number from 1 to 1,000/,
    "--seed x": /--seed must be/,
    "haunt": /Only collect can be played/,
    "collect again": /Unexpected argument "again"/,
  };
  for (const [line, message] of Object.entries(refusals)) {
    const args = new Arguments(tokenize(line.split(" "), []), flags);
    await assert.rejects(command.run(args, plugins), { name: "InputError", message });
  }
});
