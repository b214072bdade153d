import assert from "node:assert/strict";
import { Match } from "../../lib/engine/match.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { inspectState } from "../../lib/plugins/inspect_state.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { StateCheck } from "../../lib/plugins/state_check.ts";
import { defineGame } from "../../mod.ts";

async function endlessMatch(): Promise<Match> {
  const endless = defineGame({
    name: "endless",
    rules: {},
    measures: { ticks: "whole" },
    setup: () => ({}),
    apply() {},
    isOver: () => false,
    measure: ({ tick }) => ({ ticks: tick }),
  });
  return new Match((await loadPlugins([endless])).catalog.game("endless"), {});
}

Deno.test("a game may take 10,000,000 ticks, and not one more", async () => {
  const from = { state: { tick: 9_999_999 }, streams: [] };
  const simulation = new Simulation(await endlessMatch(), 1, { from });
  simulation.step();
  assert.equal(simulation.state.tick, 10_000_000);
  assert.throws(() => simulation.step(), /did not end within 10,000,000 ticks/);
});

Deno.test("a check that has spent its values passes over ticks, but never the last", async () => {
  const check = new StateCheck(await endlessMatch(), { seed: 1, values: 0 });
  check.see({ tick: 1, cells: Array(10_000).fill(0) }, false);
  check.see({ tick: 2, fish: NaN }, false);
  assert.throws(() => check.see({ tick: 3, fish: NaN }, true), /state\.fish is NaN/);
});

Deno.test("a long way to a value is told by its start and its end", () => {
  const state = [..."abcdefghijklmnopqrst"].reduceRight((inner, key) => ({ [key]: inner }), NaN);
  const { unplain } = inspectState(state, { listsKeys: true });
  assert.equal(unplain.text, "state.a.b.c.d...s.t is NaN");
});

Deno.test("only a quick check passes over a list's stray key", async () => {
  const match = await endlessMatch();
  const state = { tick: 1, herd: Object.assign([1, 2], { "-1": 3 }) };
  new StateCheck(match, { seed: 1, isQuick: true }).see(state, true);
  assert.throws(() => new StateCheck(match, { seed: 1 }).see(state, true), /no place in a list/);
});
