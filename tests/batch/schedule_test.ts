import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Schedule } from "../../lib/batch/pool/schedule.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";

/** A thread that answers in order. `reply` says what comes of a request for so many runs. */
function threadOf(reply) {
  let queue = Promise.resolve();
  let begun;
  const sizes = [];
  const empty = { played: 0, elapsedMs: 0, minRuns: 1, tables: {}, columns: {}, taskTotals: [] };
  const answer = async ({ tasks, isCarriedOn }) => {
    if (isCarriedOn) assert.deepEqual(tasks, [{ rules: {}, firstSeed: begun, count: 1 }]);
    else if (begun !== undefined) return empty;
    const runs = tasks.reduce((sum, { count }) => sum + count, 0);
    const { delay = 0, ...piece } = { ...empty, played: runs, ...reply(runs) };
    sizes.push(runs);
    begun = piece.isMidRun ? seedsOf(tasks)[piece.played] : undefined;
    for (let turn = 0; turn < delay; turn++) await null;
    return piece;
  };
  return { sizes, play: (request) => queue = queue.then(() => answer(request)) };
}

function seedsOf(tasks) {
  return tasks.flatMap(({ firstSeed, count }) =>
    Array.from({ length: count }, (_, i) => firstSeed + i)
  );
}

const ENDLESS = [{ rules: {}, firstSeed: 0, count: 1e12 }];

Deno.test("every run comes once and in order, wherever and whenever pieces end", async () => {
  const counts = fc.array(fc.nat(30), { maxLength: 8 });
  const seeds = fc.nat();
  let spareRequests = 0;
  await fc.assert(
    fc.asyncProperty(counts, fc.nat(3), fc.nat(5), seeds, async (counts, more, room, seed) => {
      const stream = new Stream(seedStream(seed, 0, 0));
      const draw = (n) => stream.draw(n);
      const [spare, ...threads] = Array.from({ length: 2 + more }, () =>
        threadOf((runs) => {
          const played = draw(runs + 1);
          const isMidRun = played === 0 || played < runs && draw(2) === 0;
          return { played, isMidRun, elapsedMs: draw(3) * draw(60) / 10, delay: draw(20) };
        }));
      const tasks = counts.map((count, i) => ({ rules: {}, firstSeed: 100 * i, count }));
      const schedule = new Schedule(tasks, { threads, spare, roomBytes: room * 2 ** 14 });
      const played = [];
      for (let piece; (piece = await schedule.take());) played.push(...seedsOf(piece.results));
      assert.deepEqual(played, seedsOf(tasks));
      spareRequests += spare.sizes.length;
    }),
    { seed: 1 },
  );
  assert.ok(spareRequests > 0, "no case left every thread inside a later run");
});

Deno.test("requests grow for quick runs, and are single runs once those turn slow", async () => {
  let runMs = 1e-6;
  const thread = threadOf((runs) => ({ played: runMs > 1 ? 1 : runs, elapsedMs: runMs }));
  const schedule = new Schedule(ENDLESS, { threads: [thread], roomBytes: 0 });
  for (runMs of [1e-6, 1e-6, 60_000, 60_000, 60_000]) await schedule.take();
  assert.deepEqual(thread.sizes, [1, 65_536, 65_536, 1, 1]);
});

Deno.test("threads rest while their pieces are not taken", async () => {
  const thread = threadOf(() => ({}));
  await new Schedule(ENDLESS, { threads: [thread], roomBytes: 10 * 2 ** 14 }).take();
  await new Promise((resolve) => setTimeout(resolve));
  assert.ok(thread.sizes.length >= 10 && thread.sizes.length <= 14, `${thread.sizes.length}`);
});
