// The system's threads.
import assert from "node:assert/strict";
import { driveThreads } from "../../lib/requests/run/threads.ts";
import { FreeThreads } from "../../lib/drivers/free/scheduler.ts";
import { Machine } from "../../lib/threads/machine.ts";
import { SharedCells } from "../../lib/drivers/free/shared_cells.ts";
import { checkText } from "../support/logs.ts";
import { type Case, matchFor, play, programFor, SHED } from "./support.ts";

/** Plays on free threads, and asserts that every worker that starts is ended, however it goes. */
async function playFree(given: Case) {
  const alive = new Set<Worker>();
  const RealWorker = Worker;
  let started = 0;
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
  const played = await play({ ...given, threads: "free" }).finally(() =>
    globalThis.Worker = RealWorker
  );
  assert.equal(alive.size, 0);
  return { ...played, started };
}

for (
  const [given, workers] of [
    [{ game: "haunt", hunters: 3, capacity: 2, house: SHED }, 4],
    [{ game: "collect", size: 5 }, 3],
    [{ game: "continents", continents: 34, players: 200, epochs: 2, respawn: true }, 32],
  ] as const
) {
  Deno.test(`${given.game} is right on ${workers} workers, and its log replays`, async () => {
    const { run, error, log, started } = await playFree(given);
    assert.deepEqual([error, run?.status, run?.races, started], [
      undefined,
      "finished",
      [],
      workers,
    ]);
    const { status, findings } = await checkText(log);
    assert.deepEqual([status, findings.warnings], ["clean", 0]);
  });
}

Deno.test("the whole ring deadlocks, and the log has the waits in place of an end", async () => {
  const given = { game: "continents", continents: 3, epochs: 5_000, locks: "unordered" };
  const { error, rows } = await playFree(given);
  assert.deepEqual(error.message.split("\n").slice(0, 4), [
    `Deadlock after tick ${rows.at(-1)!.tick}.`,
    ...[0, 1, 2].map((n) =>
      `  Continent ${n} holds "queue ${n}" and waits for "queue ${(n + 1) % 3}".`
    ),
  ]);
  assert.deepEqual(rows.slice(-3).map(({ action }) => action), ["wait", "wait", "wait"]);
});

Deno.test("an abort ends the run with its reason", async () => {
  const signal = AbortSignal.timeout(300);
  const { error } = await playFree({ game: "continents", continents: 2, epochs: 1e6, signal });
  assert.equal(error, signal.reason);
});

Deno.test("a step that the program cannot take is refused, not logged", async () => {
  const given = { game: "collect", size: 3, players: 1, threads: "free" };
  const free = new FreeThreads();
  try {
    await free.start(matchFor(given), { seed: 1 });
    const machine = Object.assign(new Machine(await programFor(given)), { canStep: () => false });
    assert.throws(() => free.pickThread(machine), /stopped taking the steps/);
  } finally {
    free.close();
  }
});

Deno.test("the record keeps the order of more steps than its ring holds, and negative values", () => {
  const cells = SharedCells.from([-5]);
  const step = {
    isPossible: () => true,
    take: (cells) => (cells.write(0, cells.read(0) - cells.choose(9)), cells.read(0)),
  };
  const take = (thread: number) => cells.take(step as never, { thread, choose: () => 2 });
  for (let taken = 0; taken < 70_000; taken++) {
    if (take(taken % 3) !== -7 - 2 * taken) assert.fail(`step ${taken}`);
    if (taken < 9) continue;
    assert.deepEqual([cells.readRecord(), cells.readRecord()], [(taken - 9) % 3, 2]);
  }
  cells.halt();
  assert.equal(take(0), undefined);
});

Deno.test("an abort between two polls ends a free run with its reason", async () => {
  const rules = { hunters: 2, boredom: 10_000, fear: 10_000, ghostBoredom: 10_000 };
  const match = matchFor({ game: "haunt", threads: "free", ...rules });
  const controller = new AbortController();
  const follow = () => ({ onTick: () => controller.abort(new Error("enough")) });
  await assert.rejects(
    driveThreads(match, { seed: 1, signal: controller.signal, follow }),
    /enough/,
  );
});
