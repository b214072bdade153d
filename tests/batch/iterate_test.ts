import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import type { Plugin } from "../../lib/plugins/definition.ts";
import { Remote } from "../../lib/threads/remote.ts";
import { batch } from "../../mod.ts";
import probe from "../fixtures/batch/probe.ts";
import { matchOf } from "../support/games.ts";
import { PROBE } from "./support.ts";

/** Counts the workers that are started, and those that are not ended, while some work is done. */
async function workersOf(work: () => Promise<unknown>): Promise<{ started: number; left: number }> {
  const { ask, close } = Remote.prototype, started = new Set(), ended = new Set();
  Remote.prototype.ask = function (request) {
    started.add(this);
    return ask.call(this, request);
  };
  Remote.prototype.close = function (reason) {
    ended.add(this);
    return close.call(this, reason);
  };
  await work().finally(() => Object.assign(Remote.prototype, { ask, close }));
  return { started: started.size, left: started.difference(ended).size };
}

Deno.test("each run comes in order, with its varied rules and its own measures", async () => {
  const options = {
    rules: { size: 5 },
    vary: { players: [3, 1] },
    runs: 50,
    firstSeed: 7,
    jobs: 2,
  };
  const expected = [3, 1].flatMap((players) =>
    Array.from({ length: 50 }, (_, i) => ({
      seed: 7 + i,
      rules: { players },
      measures: new Simulation(matchOf("collect", { size: 5, players }), 7 + i).finish().measure(),
    }))
  );
  assert.deepEqual(await Array.fromAsync(batch("collect", options)), expected);
});

Deno.test("a plug-in's definition plays on this thread, and its module in workers", async () => {
  const results: unknown[] = [];
  const play = (plugin: string | Plugin, jobs?: number) => async () =>
    results.push(
      await Array.fromAsync(batch("probe", { plugins: [plugin], runs: 9, jobs })),
    );
  assert.deepEqual(await workersOf(play(probe as unknown as Plugin)), { started: 0, left: 0 });
  assert.deepEqual(await workersOf(play(PROBE, 2)), { started: 2, left: 0 });
  assert.deepEqual(results[0], results[1]);
});

Deno.test("no worker is left after a break, a fault or an abort", async () => {
  const endless = { runs: 1e12, jobs: 1 }, one = { started: 1, left: 0 };
  const leave = async () => {
    for await (const _ of batch("haunt", endless)) break;
  };
  assert.deepEqual(await workersOf(leave), one);
  const faulty = batch("probe", { ...endless, plugins: [PROBE], rules: { faults: 1000 } });
  assert.deepEqual(await workersOf(() => assert.rejects(faulty.next(), /unlucky/)), one);

  const controller = new AbortController();
  const runs = batch("haunt", { ...endless, signal: controller.signal });
  const abortWhilePaused = () => runs.next().then(() => controller.abort(new Error("enough")));
  assert.deepEqual(await workersOf(abortWhilePaused), one);
  await assert.rejects(runs.next(), /enough/);
});

Deno.test("an abort stops this thread in the middle of one long run", async () => {
  const controller = new AbortController();
  let ticks = 0;
  const endless = {
    ...probe,
    apply: () => ++ticks === 1 && setTimeout(() => controller.abort(new Error("enough"))),
    isOver: () => false,
  };
  const options = { plugins: [endless as unknown as Plugin], signal: controller.signal };
  await assert.rejects(batch("probe", options).next(), /enough/);
});

Deno.test("options are checked as on the command line", async () => {
  for (
    const [options, message] of [
      [{ vary: { hunters: [1, "2"] } }, /--hunters must be a whole number from 1 to 256, not "2"/],
      [{ vary: { hunters: [] } }, /needs a list of values/],
      [{ vary: { hunters: "1..8" } }, /needs a list of values/],
      [{ vary: { hunter: [1] } }, /Did you mean hunters\?/],
      [{ vary: [1] }, /vary must be an object/],
      [{ vary: { fear: [1] }, rules: { fear: 2 } }, /both set and varied/],
      [{ runs: 1.5 }, /--runs must be/],
      [{ firstSeed: -1 }, /--first-seed must be/],
      [{ jobs: 0 }, /--jobs must be/],
    ]
  ) await assert.rejects(batch("haunt", options).next(), { name: "InputError", message });
});
