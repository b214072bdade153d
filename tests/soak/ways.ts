// Plays one case in every way there is, and asserts that they agree.
import assert from "node:assert/strict";
import { Draft } from "../../lib/engine/draft.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { EventLog } from "../../lib/log/event_log.ts";
import { Crew } from "../../lib/threads/crew.ts";
import { driveFree } from "../../lib/threads/free/drive_free.ts";
import { batch, choose, reduce, start } from "../../mod.ts";
import { matchOf } from "../support/games.ts";
import { INVARIANTS } from "../support/invariants.ts";
import { audit, checkText, classicLogsOf, places } from "../support/logs.ts";

// The largest games would take days, so each is followed for as many ticks as its size allows.
const STATE_BYTES_BUDGET = 2e7, MAX_TICKS = 20_000, MAX_WORKER_TICKS = 300, MAX_FREE_TICKS = 60;

const json = JSON.stringify;

function logger(match, seed: number) {
  const buffer = new CsvBuffer(), log = new EventLog(buffer, { games: [match.game] });
  buffer.row(log.columns);
  return { buffer, sink: log.sink({ game: match.game.name, seed }) };
}

/** The reference: choose, apply and check the invariants, tick by tick, with a log. */
function playChecked(match, seed: number) {
  const { buffer, sink } = logger(match, seed), draft = new Draft(match, seed, { sink });
  const check = INVARIANTS[match.game.name](match.rules);
  const ticks = Math.min(MAX_TICKS, Math.max(2, STATE_BYTES_BUDGET / json(draft.state).length));
  for (check(draft.state, draft.measure()); !draft.isOver && draft.state.tick < ticks;) {
    draft.apply(draft.choose());
    check(draft.state, draft.measure());
  }
  return { draft, log: buffer.take() };
}

function playTo(draft: Draft, tick: number): Draft {
  while (draft.state.tick < tick) draft.step();
  return draft;
}

function assertSame(actual: Draft, expected: Draft, way: string) {
  const saved = (draft) => json([draft.state, draft.streams.map((s) => s.save()), draft.isOver]);
  assert.ok(saved(actual) === saved(expected), `${way} differs by tick ${expected.state.tick}`);
}

async function assertWorkersAgree(expected: Draft) {
  const { match, seed } = expected, crew = new Crew(match), draft = new Draft(match, seed);
  try {
    const ticks = Math.min(expected.state.tick, MAX_WORKER_TICKS);
    while (draft.state.tick < ticks) draft.apply(await crew.choose(draft));
  } finally {
    crew.close();
  }
  assertSame(playTo(draft, expected.state.tick), expected, "play on workers");
}

function assertRestoredAgrees(expected: Draft, savedTick: number) {
  const { match, seed } = expected, before = playTo(new Draft(match, seed), savedTick);
  let run = JSON.parse(json({
    ...start(match.game.name, { seed, rules: match.rules }).run,
    state: before.state,
    streams: before.streams.map((stream) => stream.save()),
  }));
  if (savedTick < expected.state.tick) run = reduce(run, choose(run)).run;
  const restored = new Draft(match, seed, { from: run });
  assertSame(playTo(restored, expected.state.tick), expected, `play restored at tick ${savedTick}`);
}

async function assertBatchAgrees(expected: Draft, jobs: number) {
  const { match: { game, rules }, seed } = expected;
  const earlier = expected.state.tick < 500 ? Math.min(seed, 2) : 0;
  const options = { rules, firstSeed: seed - earlier, runs: earlier + 1, jobs };
  const last = (await Array.fromAsync(batch(game.name, options))).at(-1)!;
  assert.deepEqual([last.seed, last.measures], [seed, expected.measure()], "in a batch");
}

function assertLogReplays(log: Uint8Array, isWhole: boolean) {
  const { status, failures, findings } = checkText(log);
  assert.deepEqual([status, failures, findings.warnings], ["clean", [], isWhole ? 0 : 1], "replay");
}

async function assertHauntsOwnWays({ match, seed, state }: Draft) {
  assert.deepEqual(places(audit(classicLogsOf(match, seed), match.rules)), [], "classic logs");
  const { strategy, boredom, fear, ghostBoredom } = match.rules;
  const isShort = Math.max(state.tick, boredom, fear, ghostBoredom) <= MAX_FREE_TICKS;
  if (strategy !== "random" || !isShort) return;
  const free = matchOf("haunt", match.rules, { threads: "free", locks: "ordered" });
  const { buffer, sink } = logger(free, seed);
  assert.deepEqual(await driveFree(free, { seed, sink }), [], "free threads");
  assertLogReplays(buffer.take(), true);
}

/** Plays a case every way. Returns how many ticks were checked, and whether the game ended. */
export async function playEveryWay({ name, rules, seed, random }) {
  const match = matchOf(name, rules), { draft, log } = playChecked(match, seed);
  const { isOver, state: { tick } } = draft;
  assertSame(playTo(new Draft(match, seed), tick), draft, "play without a log");
  assertRestoredAgrees(draft, random.draw(tick + 1));
  assertLogReplays(log, isOver);
  await assertWorkersAgree(draft);
  if (isOver) {
    assertSame(new Draft(match, seed).finish(), draft, "play straight to the end");
    await assertBatchAgrees(draft, 1 + random.draw(2));
    if (name === "haunt") await assertHauntsOwnWays(draft);
  }
  return { ticks: tick, isOver };
}
