import { strict as assert } from "node:assert";
import { Semaphores } from "../../../lib/threads/free/semaphores.ts";
import { Remote } from "../../../lib/threads/remote.ts";
import { until } from "../../support/folder.ts";
import { LOCKER } from "./scripted_worker.ts";

Deno.test("a chain of waits is no deadlock until it closes into a cycle", async () => {
  const memory = Semaphores.allocate({ locks: 4, actors: 4 }), locks = new Semaphores(memory);
  const remotes = [0, 1, 2, 3].map(() => new Remote<unknown, boolean>(LOCKER, "The locker"));
  const waits: Promise<boolean>[] = [];
  const block = (actor: number, lock: number) => {
    waits.push(remotes[actor].ask({ memory, lock, actor }));
    return until(() => Atomics.load(memory.waits, actor) !== 0);
  };
  try {
    for (const [lock, actor] of [[0, 1], [1, 2], [2, 3], [3, 3]]) locks.acquire(lock, actor);
    // Actor 0 queues behind the cycle, and is no part of it.
    await Promise.all([block(0, 0), block(1, 1), block(2, 2)]);
    assert.equal(locks.findDeadlock(), undefined);
    await block(3, 0);
    assert.deepEqual(locks.findDeadlock(), [
      { actor: 1, holds: [0], waitsFor: 1 },
      { actor: 2, holds: [1], waitsFor: 2 },
      { actor: 3, holds: [2, 3], waitsFor: 0 },
    ]);

    locks.release(2);
    assert.equal(await waits[2], true);
    assert.equal(locks.findDeadlock(), undefined);
    locks.halt();
    assert.deepEqual(await Promise.all(waits), [false, false, true, false]);
  } finally {
    locks.halt();
    for (const remote of remotes) remote.close();
  }
});
