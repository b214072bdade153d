import assert from "node:assert/strict";
import { command } from "../../../lib/cli/run/command.ts";
import { readPlan } from "../../../lib/cli/run/plan.ts";
import { loadPlugins } from "../../../lib/plugins/load.ts";
import { argumentsOf, asTyped } from "../../support/arguments.ts";

function plan(line: string) {
  return asTyped(async () => readPlan(argumentsOf(command, line), await loadPlugins([])));
}

for (
  const [line, message] of [
    ["--hunters 3", /--hunters is a rule of haunt\. Name the game/],
    ["--players 3", /--players is a rule of continents and collect\./],
    ["haunt collect", /Unexpected argument "collect"/],
    ["--rows ticks", /--rows ticks needs a GAME or --out/],
    ["haunt --start 2023-02-30", /--start must be a time/],
    ["haunt --classic", /--classic .* needs --out/],
    ["collect --classic --out x", /--classic is for the haunt only/],
    ["collect --threads free --locks ordered", /Choose from queues or none/],
    ["haunt --threads seeded --strategy methodical", /--threads seeded plays only the random/],
    ["haunt --threads free --seed 1 --schedule 1x2", /--schedule needs --threads seeded/],
    ["haunt --threads seeded --schedule 1x2", /--schedule needs .* --seed/],
    ["haunt --threads seeded --seed 1 --schedule 1y2", /like 1x15.2x1, not "1y2"/],
    ["haunt --threads seeded --seed 1 --schedule 5x1", /thread 5, but the threads are 0 to 4/],
    ["haunt --threads seeded --seed 1 --schedule 1.2", /step 2 to thread 2, which must wait/],
    ["haunt --threads seeded --seed 1 --schedule 1x9999", /to thread 1, which has finished/],
    ["haunt --threads seeded --seed 1 --schedule 1x1000001", /limit of 1,000,000 steps/],
    ["haunt --threads free --strategy methodical", /only the random strategy/],
    ["haunt --locks none", /--locks needs --threads free/],
    ["haunt --threads free --locks orderd", /Did you mean ordered\?/],
    ["--ask", /--ask is for the haunt only/],
    ["continents --ask", /--ask is for the haunt only/],
    ["haunt --ask --hunters 2", /--ask replaces --hunters/],
    ["haunt --ask --team -", /--ask replaces --team/],
    ["haunt --ask --house -", /--house cannot come from there too/],
  ] as const
) {
  Deno.test(`run ${line} is refused`, () =>
    assert.rejects(plan(line), { name: "InputError", message }));
}

Deno.test("free threads and their locks are recorded in the log's start row", async () => {
  const descriptionOf = async (line: string) => (await plan(line)).matches[0].description;
  assert.match(await descriptionOf("haunt --threads free"), /"threads":"free","locks":"ordered"}$/);
  assert.match(await descriptionOf("haunt --threads FREE --locks none"), /"locks":"none"}$/);
  assert.doesNotMatch(await descriptionOf("haunt --threads lockstep"), /threads|locks/);
});
