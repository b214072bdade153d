// Plays one case in every way there is, and asserts that they agree.
import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { EventLog } from "../../lib/log/event_log.ts";
import { ActorWorkers } from "../../lib/drivers/actor_workers.ts";
import { batch, choose, reduce, start } from "../../mod.ts";
import { assertKernelAgrees, kernelOf } from "../support/kernel.ts";
import { matchOf } from "../support/games.ts";
import { INVARIANTS } from "../support/invariants.ts";
import { audit, checkText, classicLogsOf, places } from "../support/logs.ts";
import { play } from "../threads/support.ts";

// The largest games would take days, so each is followed for as many ticks as its size allows.
const STATE_BYTES_BUDGET = 2e7;
const MAX_TICKS = 20_000;
const MAX_WORKER_TICKS = 300;
const MAX_THREAD_TURNS = 1_500;

const json = JSON.stringify;

function logger(match, seed: number) {
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [match.game] });
  buffer.row(log.columns);
  return { buffer, sink: log.sink({ game: match.game.name, seed }) };
}

/** The reference: choose, apply and check the invariants, tick by tick, with a log. */
function playChecked(match, seed: number) {
  const { buffer, sink } = logger(match, seed);
  const simulation = new Simulation(match, seed, { sink });
  const check = INVARIANTS[match.game.name](match.rules);
  const ticks = Math.min(
    MAX_TICKS,
    Math.max(2, STATE_BYTES_BUDGET / json(simulation.state).length),
  );
  for (
    check(simulation.state, simulation.measure());
    !simulation.isOver && simulation.state.tick < ticks;
  ) {
    simulation.apply(simulation.choose());
    check(simulation.state, simulation.measure());
  }
  return { simulation, log: buffer.take() };
}

function playTo(simulation: Simulation, tick: number): Simulation {
  while (simulation.state.tick < tick) simulation.step();
  return simulation;
}

function assertSame(actual: Simulation, expected: Simulation, way: string) {
  const saved = (simulation) =>
    json([simulation.state, simulation.streams.map((s) => s.save()), simulation.isOver]);
  assert.ok(saved(actual) === saved(expected), `${way} differs by tick ${expected.state.tick}`);
}

async function assertWorkersAgree(expected: Simulation) {
  const { match, seed } = expected;
  const workers = new ActorWorkers(match);
  const simulation = new Simulation(match, seed);
  try {
    const ticks = Math.min(expected.state.tick, MAX_WORKER_TICKS);
    while (simulation.state.tick < ticks) simulation.apply(await workers.choose(simulation));
  } finally {
    workers.close();
  }
  assertSame(playTo(simulation, expected.state.tick), expected, "play on workers");
}

function assertRestoredAgrees(expected: Simulation, savedTick: number) {
  const { match, seed } = expected;
  const before = playTo(new Simulation(match, seed), savedTick);
  let run = JSON.parse(json({
    ...start(match.game.name, { seed, rules: match.rules }).run,
    state: before.state,
    streams: before.streams.map((stream) => stream.save()),
  }));
  if (savedTick < expected.state.tick) run = reduce(run, choose(run)).run;
  const restored = new Simulation(match, seed, { from: run });
  assertSame(playTo(restored, expected.state.tick), expected, `play restored at tick ${savedTick}`);
}

async function assertBatchAgrees(expected: Simulation, jobs: number) {
  const { match: { game, rules }, seed } = expected;
  const earlier = expected.state.tick < 500 ? Math.min(seed, 2) : 0;
  const options = { rules, firstSeed: seed - earlier, runs: earlier + 1, jobs };
  const last = (await Array.fromAsync(batch(game.name, options))).at(-1)!;
  assert.deepEqual([last.seed, last.measures], [seed, expected.measure()], "in a batch");
}

async function assertLogReplays(log: Uint8Array, isWhole: boolean) {
  const { status, failures, findings } = await checkText(log);
  assert.deepEqual([status, failures, findings.warnings], ["clean", [], isWhole ? 0 : 1], "replay");
}

function assertHauntsAuditIsClean({ match, seed }: Simulation) {
  // A right ghost gets that warning now and then, by chance.
  const found = audit(classicLogsOf(match, seed), match.rules)
    .filter(({ code }) => code !== "idle-in-company");
  assert.deepEqual(places(found), [], "classic logs");
}

function assertAnyKernelAgrees({ match, seed, state }: Simulation) {
  if (kernelOf(match) === undefined) return;
  // More than sixteen, so that some lanes take a second seed.
  const count = state.tick * match.actors < 5_000 ? 40 : 2;
  assertKernelAgrees(match, { firstSeed: Math.max(0, seed - count + 1), count });
}

/** Under each kind of locks, a seed gives one log, which replays. The right kind has no fault. */
async function assertThreadsAgree({ match, seed, state }: Simulation) {
  const { game, rules, actors } = match;
  const { lockKinds, objectTo } = await game.loadThreads!();
  const limits = [rules.boredom, rules.fear, rules.ghostBoredom, rules.maxTicks / 100];
  const turns = actors * Math.max(state.tick, ...limits.filter(Boolean));
  if (objectTo?.(rules) || turns > MAX_THREAD_TURNS || json(state).length > 5_000) return 0;
  const ways = [...lockKinds.map((locks) => ["seeded", locks]), ["free", lockKinds[0]]];
  for (const [threads, locks] of ways) {
    const given = { ...rules, game: game.name, seed, threads, locks };
    const { run, error, log } = await play(given);
    const way = `${threads} threads, ${locks}`;
    assert.equal(error, undefined, way);
    if (locks === lockKinds[0]) assert.deepEqual([run.races, run.deadlock], [[], undefined], way);
    if (threads === "seeded") assert.ok((await play(given)).log === log, `${way}, again`);
    if (run.raceCount === 0 && !run.deadlock) {
      await assertLogReplays(new TextEncoder().encode(log), true);
    }
  }
  return 1;
}

/** Plays a case every way. Returns the ticks checked, and whether it ended and had threads. */
export async function playEveryWay({ name, rules, seed, random }) {
  const match = matchOf(name, rules);
  const { simulation, log } = playChecked(match, seed);
  const { isOver, state: { tick } } = simulation;
  assertSame(playTo(new Simulation(match, seed), tick), simulation, "play without a log");
  assertRestoredAgrees(simulation, random.draw(tick + 1));
  await assertLogReplays(log, isOver);
  await assertWorkersAgree(simulation);
  if (isOver) {
    assertSame(new Simulation(match, seed).finish(), simulation, "play straight to the end");
    await assertBatchAgrees(simulation, 1 + random.draw(2));
    if (name === "haunt") assertHauntsAuditIsClean(simulation);
    assertAnyKernelAgrees(simulation);
  }
  return { ticks: tick, isOver, threaded: isOver ? await assertThreadsAgree(simulation) : 0 };
}
