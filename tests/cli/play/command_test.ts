import assert from "node:assert/strict";
import { command } from "../../../lib/cli/play/command.ts";
import { loadPlugins } from "../../../lib/plugins/load.ts";
import { argumentsOf } from "../../support/arguments.ts";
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
  const refusals = {
    "--humans 3": /--humans must be a whole number from 1 to 2/,
    "--humans 2 --players 1": /--humans 2 needs two seats/,
    "--bot-pace 0": /--bot-pace must be a whole number from 1 to 1,000/,
    "--seed x": /--seed must be/,
    "haunt": /Only collect can be played/,
    "collect again": /Unexpected argument "again"/,
  };
  for (const [line, message] of Object.entries(refusals)) {
    const args = argumentsOf(command, line);
    await assert.rejects(command.run(args, plugins), { name: "InputError", message });
  }
});
