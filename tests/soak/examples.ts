// Plays a case of an example game in every way that a user can, and asserts that they agree.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isDefinition } from "../../lib/plugins/check_definition.ts";
import { loadCatalog } from "../../lib/plugins/load.ts";
import { batch, choose, play, reduce, start, toCsv } from "../../mod.ts";
import { checkText } from "../support/logs.ts";

// Animals that all breed and never starve would double for ever. A parameter needs its bot to play.
// A network needs more people than contacts, and a shop's day is long by default.
const BOUNDS = {
  wolves: { steps: fc.nat(12) },
  epidemic: { people: fc.integer({ min: 11, max: 60 }), contacts: fc.constantFrom(2, 4, 10) },
  queue: { warmUp: fc.nat(30), minutes: fc.integer({ min: 1, max: 30 }) },
  noughts: { bots: fc.constantFrom("mcts", "mcts+careful", "random+mcts:rollouts=3+mcts") },
  connect4: { bots: fc.constantFrom("mcts", "random+mcts") },
  kuhn: { bots: fc.constantFrom("optimal+mcts", "mcts+optimal", "random+optimal+mcts") },
};

const PROGRAMS = ["counter", "bank", "philosophers", "buffer", "readers", "peterson"];

export const EXAMPLES = await Promise.all(
  [
    "schelling",
    "wolves",
    "flocking",
    "noughts",
    "connect4",
    "kuhn",
    "commons",
    "epidemic",
    "queue",
    ...PROGRAMS,
  ].map(
    async (name) => {
      const file = new URL(`../../docs/examples/${name}.ts`, import.meta.url).href;
      const game = (await loadCatalog([file])).game(name);
      return {
        file,
        game,
        bounds: fc.record(
          game.program ? { steps: fc.integer({ min: 1, max: 2_000 }) } : BOUNDS[name] ?? {},
        ),
      };
    },
  ),
);

export async function playExample({ name, file, rules, seed, random }) {
  const plugins = [file];
  const { measures, events, fault } = await play(name, { seed, rules, plugins });
  const options = { plugins: Object.values(await import(file)).filter(isDefinition) };
  if (PROGRAMS.includes(name)) {
    const free = await play(name, { seed, rules, plugins, threads: "free" });
    await assertReplays(free, { plugins, options });
  } else await playOtherWays({ name, rules, seed, random, plugins, options }, { measures, events });

  const earlier = Math.min(seed, 3);
  const jobs = 1 + random.draw(2);
  const runs = batch(name, { rules, plugins, firstSeed: seed - earlier, runs: earlier + 1, jobs });
  const last = (await Array.fromAsync(runs)).at(-1);
  assert.equal(JSON.stringify(last.measures), JSON.stringify(measures), "in a batch");
  await assertReplays({ events, fault }, { plugins, options });
  return { ticks: events.at(-1).tick, isOver: true };
}

async function assertReplays({ events, fault }, { plugins, options }) {
  const { status } = await checkText(toCsv(events, options), {
    catalog: await loadCatalog(plugins),
  });
  assert.equal(status, fault?.verdict === "failed" ? "faulty" : "clean", "replay");
}

async function playOtherWays(
  { name, rules, seed, random, plugins, options },
  { measures, events },
) {
  const onWorkers = await play(name, { seed, rules, plugins, threads: "lockstep" });
  assert.deepEqual(onWorkers, { measures, events }, "play on workers");

  let { run } = start(name, { seed, rules, ...options });
  while (!run.isOver) {
    if (random.draw(4) === 0) run = JSON.parse(JSON.stringify(run));
    run = reduce(run, choose(run, options), options).run;
  }
  assert.deepEqual(run.measures, measures, "play saved and restored");
}
