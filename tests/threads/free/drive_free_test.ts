import { strict as assert } from "node:assert";
import { Simulation } from "../../../lib/engine/simulation.ts";
import type { Measures } from "../../../lib/engine/game.ts";
import { collectInto, type GameEvent } from "../../../lib/engine/reducer.ts";
import type { GivenRules } from "../../../lib/engine/rule_spec.ts";
import { driveFree, type FreeOptions } from "../../../lib/threads/free/drive_free.ts";
import { matchOf } from "../../support/games.ts";
import { FAILS, MEETS_HEAD_ON, MISCOUNTS, STEPS_TOGETHER } from "./scripted_worker.ts";

const seed = 5, run = { game: "haunt", seed };
const SHED = [{ from: "Van", to: "Shed" }];

/** Plays a free run, and asserts that it ends every worker that it starts, however it goes. */
async function play(rules: GivenRules, locks: string, options: Partial<FreeOptions> = {}) {
  const match = matchOf("haunt", rules, { threads: "free", locks });
  const events: GameEvent[] = [], ticks: Measures[] = [], alive = new Set<Worker>();
  let started = 0;
  const RealWorker = Worker;
  globalThis.Worker = class extends RealWorker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      started++;
      alive.add(this);
    }
    override terminate() {
      alive.delete(this);
      super.terminate();
    }
  };
  const outcome: { damage?: string[]; error?: Error } = await driveFree(match, {
    seed,
    sink: collectInto(events, run),
    onTick: (state) => ticks.push(match.measure(state)),
    ...options,
  }).then((damage) => ({ damage }), (error) => ({ error }));
  globalThis.Worker = RealWorker;
  assert.equal(alive.size, 0);
  return { match, events, ticks, started, ...outcome };
}

/** What the same actors do on one thread, taking turns in the logged order. */
function replayed({ match, events: logged }: Awaited<ReturnType<typeof play>>) {
  const events: GameEvent[] = [];
  const simulation = new Simulation(match, seed, { sink: collectInto(events, run) });
  const ticks = [simulation.measure()];
  for (const { tick, role, id } of logged) {
    if (tick === simulation.state.tick) continue;
    const actor = role === "ghost" ? 0 : id!, choices = simulation.streams.map((): unknown => null);
    choices[actor] = match.choose(simulation.state, actor, simulation.streams[actor]);
    simulation.apply(choices);
    ticks.push(simulation.measure());
  }
  return { events, ticks };
}

for (
  const [name, rules, workers] of [
    ["the default team", {}, 5],
    ["hunters who must wait outside", { hunters: 6, capacity: 2, house: SHED }, 7],
    ["a game longer than a stint", { hunters: 1, ghostBoredom: 400, house: SHED }, 2],
    ["256 hunters, who share workers", { hunters: 256, capacity: 100, boredom: 3 }, 32],
  ] as const
) {
  Deno.test(`under ordered locks every row and tick can be replayed: ${name}`, async () => {
    const played = await play(rules, "ordered"), { events, ticks } = played;
    assert.deepEqual(played.damage, [], played.error);
    assert.deepEqual({ events, ticks }, replayed(played));
    assert.equal(events.at(-1)!.action, "end");
    assert.equal(new Set(events.map(({ tick }) => tick)).size, ticks.length, "a tick has no row");
    assert.equal(played.started, workers);
  });
}

Deno.test("own room first, two neighbours deadlock, and the watchdog names them", async () => {
  const rules = { team: [{ name: "Ann\x1b", id: 9 }], house: SHED };
  const { error, events } = await play(rules, "unordered", { worker: MEETS_HEAD_ON });
  assert.equal(error?.name, "WorkError");
  assert.deepEqual(error.message.split("\n").slice(0, 3), [
    "Deadlock after tick 0.",
    '  The ghost holds "Shed" and waits for "Van".',
    '  Hunter 9 ("Ann\\u001b") holds "Van" and waits for "Shed".',
  ]);
  assert.deepEqual(events.map(({ action }) => action), ["start", "appear", "enter"]);
});

Deno.test("without locks, two hunters take a room's last place, and the run says so", async () => {
  const rules = { hunters: 2, capacity: 2, house: SHED };
  const played = await play(rules, "none", { worker: STEPS_TOGETHER });
  const damage = played.damage!.join("\n");
  assert.match(damage, /Tick [23]: Hunter [12] saw space in "Shed" .* 3 in a room for 2\./);
  assert.match(damage, /Tick [23]: .* played a turn amid another/);
  assert.equal(played.events.at(-1)!.action, "end");
});

Deno.test("a count that a race left too high does not keep the game going for ever", async () => {
  const rules = { hunters: 3, capacity: 1, ghostBoredom: 3, boredom: 5, house: SHED };
  const { damage, ticks } = await play(rules, "none", { worker: MISCOUNTS });
  assert.match(damage!.join("\n"), /"Shed" counted 10\d occupants but held \d/);
  const { left_evidence, left_bored, left_afraid } = ticks.at(-1) as Record<string, number>;
  assert.equal(left_evidence + left_bored + left_afraid, 3);
});

Deno.test("a worker that fails ends the run, though another is blocked", async () => {
  const { error } = await play({ hunters: 1, house: SHED }, "unordered", { worker: FAILS });
  assert.equal(error?.message, "Worker 2 of haunt failed: out of ectoplasm");
});

Deno.test("an abort ends the run with its reason", async () => {
  const controller = new AbortController(), reason = new Error("enough");
  const { error } = await play({ hunters: 1, ghostBoredom: 10_000 }, "ordered", {
    signal: controller.signal,
    onTick: ({ tick }) => tick === 1 && setTimeout(() => controller.abort(reason)),
  });
  assert.equal(error, reason);
});
