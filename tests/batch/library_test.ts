import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import type { Plugin } from "../../lib/plugins/definition.ts";
import { Remote } from "../../lib/drivers/remote.ts";
import { ask, batch, find, summarize } from "../../mod.ts";
import probe from "../fixtures/batch/probe.ts";
import { cliOutput, inTempFolder } from "../support/cli.ts";
import { matchOf } from "../support/games.ts";
import { contentsOf, PROBE } from "./support.ts";

const everUsed = new WeakSet();

/** Counts the workers that some work uses, those of them that are new, and those that it ends. */
async function workersOf(work: () => Promise<unknown>) {
  const { ask, close } = Remote.prototype;
  const used = new Set<object>();
  const ended = new Set();
  Remote.prototype.ask = function (request) {
    used.add(this);
    return ask.call(this, request);
  };
  Remote.prototype.close = function (reason) {
    ended.add(this);
    return close.call(this, reason);
  };
  await work().finally(() => Object.assign(Remote.prototype, { ask, close }));
  const started = [...used].filter((worker) => !everUsed.has(worker) && everUsed.add(worker));
  return { used: used.size, started: started.length, ended: used.intersection(ended).size };
}

// An idle worker must not look like a leak to the tests of a program that calls `batch`.
const STRICT = { sanitizeOps: true, sanitizeResources: true };

Deno.test(
  "each run comes in order, with its varied rules and its own measures",
  STRICT,
  async () => {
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
        measures: new Simulation(matchOf("collect", { size: 5, players }), 7 + i).finish()
          .measure(),
      }))
    );
    assert.deepEqual(await Array.fromAsync(batch("collect", options)), expected);
  },
);

Deno.test("a plug-in's definition plays on this thread, and its module in workers", async () => {
  const results: unknown[] = [];
  const play = (plugin: string | Plugin, jobs?: number) => async () =>
    results.push(
      await Array.fromAsync(batch("probe", { plugins: [plugin], runs: 9, jobs })),
    );
  assert.equal((await workersOf(play(probe as unknown as Plugin))).used, 0);
  assert.equal((await workersOf(play(PROBE, 2))).used, 2);
  assert.deepEqual(results[0], results[1]);
});

Deno.test("workers outlive a batch, unless its plug-in has been edited since", () =>
  inTempFolder(async (folder) => {
    const path = `${folder}/probe.ts`;
    const rolls: number[] = [];
    const play = async () => {
      for await (const run of batch("probe", { plugins: [path], runs: 1, jobs: 1 })) {
        rolls.push(run.measures.roll);
      }
    };
    Deno.copyFileSync(PROBE, path);
    assert.deepEqual(await workersOf(play), { used: 1, started: 1, ended: 0 });
    assert.deepEqual(await workersOf(play), { used: 1, started: 0, ended: 0 });
    Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace("roll - 500", "roll - 499"));
    await play();
    assert.deepEqual(rolls, [rolls[0], rolls[0], rolls[0] + 1]);
  }));

Deno.test("no worker is left at work after a break or an abort", async () => {
  const endless = { runs: 1e12, jobs: 1 };
  const leave = async () => {
    for await (const _ of batch("haunt", endless)) break;
  };
  assert.equal((await workersOf(leave)).ended, 1);
  const controller = new AbortController();
  const runs = batch("haunt", { ...endless, signal: controller.signal });
  const abortWhilePaused = () => runs.next().then(() => controller.abort(new Error("enough")));
  assert.equal((await workersOf(abortWhilePaused)).ended, 1);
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
      [{ vary: { hunters: [1, "2"] } }, /hunters must be a whole number from 1 to 256, not "2"/],
      [{ vary: { hunters: [] } }, /needs a list of values/],
      [{ vary: { hunters: "1..8" } }, /needs a list of values/],
      [{ vary: { hunter: [1] } }, /Did you mean hunters\?/],
      [{ vary: [1] }, /vary must be an object/],
      [{ vary: { fear: [1] }, rules: { fear: 2 } }, /both set and varied/],
      [{ runs: 1.5 }, /runs must be/],
      [{ firstSeed: -1 }, /firstSeed must be/],
      [{ vary: new Map([["hunters", [1]]]) }, /vary must be an object/],
      [{ rules: null }, /rules must be an object/],
      [{ signal: new AbortController() }, /signal must be an AbortSignal/],
      [{ plugins: "probe.ts" }, /plugins must be a list/],
      [{ jobs: 0 }, /jobs must be/],
    ]
  ) await assert.rejects(batch("haunt", options).next(), { name: "InputError", message });
});

Deno.test("a summary has the figures of its runs, and their differences", async () => {
  const options = { rules: { fear: 9 }, vary: { hunters: [2, 5] }, runs: 32, jobs: 1 };
  const ticks = (await Array.fromAsync(batch("haunt", options))).map((run) => run.measures.ticks);
  const meanOf = (values: number[]) => values.reduce((a, b) => a + b) / 32;
  const two = ticks.slice(0, 32);
  const five = ticks.slice(32);
  const rows = await summarize("haunt", {
    ...options,
    baseline: { hunters: 5 },
    measures: ["ticks"],
  });
  assert.deepEqual(
    rows.map((
      { rules, measure, runs, mean, max, diff },
    ) => [rules, measure, runs, mean, max, diff]),
    [
      [{ hunters: 2 }, "ticks", 32, meanOf(two), Math.max(...two), meanOf(two) - meanOf(five)],
      [{ hunters: 5 }, "ticks", 32, meanOf(five), Math.max(...five), undefined],
    ],
  );
  // Student's t for 31 degrees of freedom is 2.039513.
  assert.ok(Math.abs(rows[0].mean - rows[0].ciLow! - 2.039513 * rows[0].sd! / 32 ** 0.5) < 1e-4);
});

Deno.test("a batch and a question take seeded threads alike, as options or as rules", async () => {
  const seeds = { runs: 20, jobs: 1 };
  const threads = { threads: "seeded", locks: "unordered" };
  const rows = await summarize("haunt", { ...seeds, ...threads, measures: ["deadlocked"] });
  assert.deepEqual(
    await summarize("haunt", { ...seeds, rules: threads, measures: ["deadlocked"] }),
    rows,
  );
  const { found } = await find("haunt", {
    ...seeds,
    ...threads,
    where: ["deadlocked=1"],
    count: 20,
  });
  assert.ok(found.length > 0 && found.length / 20 === rows[0].mean);
  await assert.rejects(summarize("haunt", { locks: "none" }), /locks needs threads: "seeded"/);
  await assert.rejects(summarize("haunt", { vary: { locks: ["none"] } }), /locks needs threads/);
});

Deno.test("a program writes, resumes and repeats the very folder that the command does", () =>
  inTempFolder(async (cwd) => {
    await cliOutput("batch haunt --vary fear=3,9 --runs 9 --rows ticks --jobs 1 --out typed", {
      cwd,
    });
    const heard = [];
    const options = { vary: { fear: [3, 9] }, runs: 9, rows: "ticks", out: `${cwd}/a`, jobs: 1 };
    const rows = await summarize("haunt", { ...options, onProgress: (at) => heard.push(at) });
    assert.deepEqual(contentsOf(`${cwd}/a`), contentsOf(`${cwd}/typed`));
    assert.deepEqual(heard.at(-1), { played: 18, total: 18 });
    await assert.rejects(summarize("haunt", options), /already exists\. Give force/);
    assert.deepEqual(await summarize("haunt", { ...options, resume: true }), rows);
    assert.deepEqual(await summarize("haunt", { from: `${cwd}/a`, jobs: 1 }), rows);
  }));

Deno.test("ask writes the command's record, and stop gives the best so far", () =>
  inTempFolder(async (cwd) => {
    await cliOutput("tune haunt --vary fear=1..9 --target solved=0..1 --budget 100 --out typed", {
      cwd,
    });
    const options = {
      vary: { fear: { from: 1, to: 9 } },
      target: { solved: { from: 0, to: 1 } },
      jobs: 1,
    };
    await ask("tune", "haunt", { ...options, budget: 100, out: `${cwd}/a` });
    assert.deepEqual(contentsOf(`${cwd}/a`), contentsOf(`${cwd}/typed`));

    const stopper = new AbortController();
    const onProgress = ({ played }) => played > 10 && stopper.abort();
    const stopped = await ask("tune", "haunt", { ...options, onProgress, stop: stopper.signal });
    assert.ok(stopped.isUnconfirmed && stopped.result.targets[0].verdict === "unsure");
    await assert.rejects(ask("tunes", "haunt"), /no question "tunes"\. Did you mean tune\?/);
  }));

Deno.test("a summary's own options are checked", async () => {
  for (
    const [options, message] of [
      [{ baseline: "hunters=1" }, /baseline must be an object/],
      [{ baseline: {} }, /baseline must name one rule, not 0/],
      [{ baseline: { hunters: 1 } }, /hunters, which is not varied/],
      [{ measures: "solved" }, /measures must be a list/],
      [{ measures: ["ghost"] }, /it is text/],
      [{ measures: [7] }, /cannot be 7/],
    ]
  ) await assert.rejects(summarize("haunt", options), { name: "InputError", message });
});
