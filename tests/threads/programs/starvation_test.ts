// The textbooks' verdicts on starvation.
import assert from "node:assert/strict";
import buffer from "../../../docs/examples/buffer.ts";
import peterson from "../../../docs/examples/peterson.ts";
import philosophers from "../../../docs/examples/philosophers.ts";
import readers from "../../../docs/examples/readers.ts";
import { explore } from "../../../mod.ts";
import { Machine, PlainCells } from "../../../lib/threads/machine.ts";
import { parseSchedule } from "../../../lib/threads/schedule.ts";
import { stepsOf } from "../support.ts";
import { threads, toy } from "./support.ts";

const FOREVER = { repeats: true };

/** Who starves, by name. The loop that shows it must be a true one, in which all that can do step. */
async function starvedIn(program, rules = {}): Promise<string | undefined> {
  const { verdict, fault } = await explore(program, { rules, starvation: true });
  if (fault === undefined) return void assert.equal(verdict, "safe");
  assert.equal(verdict, "starved");
  const steps = await stepsOf(program, rules);
  const moves = parseSchedule(fault.schedule, steps);
  const loop = moves.slice(fault.loopFrom! - 1);
  const machine = new Machine(steps);
  const wasBlocked = new Set<number>();
  const follow = (some): string => {
    for (const { thread, ways = [] } of some) {
      assert.ok(machine.canStep(thread));
      const left = [...ways];
      machine.step(thread, new PlainCells(machine.memory, () => left.shift() ?? 0));
      for (const other of machine.next.keys()) if (!machine.canStep(other)) wasBlocked.add(other);
    }
    return machine.memory.join();
  };
  const before = follow(moves.slice(0, fault.loopFrom! - 1));
  wasBlocked.clear();
  assert.deepEqual([follow(loop), follow(loop)], [before, before]);
  for (const thread of machine.next.keys()) {
    assert.ok(wasBlocked.has(thread) || loop.some((move) => move.thread === thread));
  }
  assert.ok(wasBlocked.has(fault.starved!));
  return fault.threads[fault.starved!].name;
}

Deno.test("readers starve a writer, unless there is a turnstile or only one of them", async () => {
  assert.equal(await starvedIn(readers), "Writer");
  assert.equal(await starvedIn(readers, { turnstile: true }), undefined);
  assert.equal(await starvedIn(readers, { readers: 1 }), undefined);
  assert.equal((await explore(readers)).verdict, "safe");
});

Deno.test("nobody starves at a mutex, at ordered forks or at Peterson's lock", async () => {
  assert.equal(await starvedIn(toy((s) => (s.a.acquire(), s.a.release()), FOREVER)), undefined);
  assert.equal(await starvedIn(philosophers, { seats: 4, ordered: true }), undefined);
  assert.equal(await starvedIn(peterson, { first: "flag" }), undefined);
});

Deno.test("a test-and-set lock starves a thread, and a ticket lock does not", async () => {
  const testAndSet = (s, { until }) => (until(() => !s.flag, () => s.flag = true), s.flag = false);
  assert.match((await starvedIn(toy(testAndSet, FOREVER)))!, /^Thread/);
  const ticket = (s, { atomically, until }) => {
    const mine = atomically(() => s.x = (s.x + 1) % 3);
    until(() => (s.y + 1) % 3 === mine);
    s.y = mine;
  };
  assert.equal(await starvedIn(toy(ticket, FOREVER)), undefined);
});

Deno.test("a thread that wakes only to wait again starves, even if it counts itself in and out", async () => {
  assert.match((await starvedIn(buffer, { test: "while" }))!, /^Consumer/);
  assert.equal(await starvedIn(buffer, { test: "while", consumers: 1 }), undefined);
  const hopeful = (s) => {
    s.a.acquire();
    while (!s.flag) s.x++, s.c.wait(s.a), s.x--;
    s.a.release();
  };
  const waker = (s) => (s.a.acquire(), s.c.broadcast(), s.a.release());
  assert.equal(await starvedIn(threads([hopeful, waker], FOREVER)), "Thread 0");
});

Deno.test("so does one that raises a flag each time, which nobody heeds", async () => {
  const hopeful = (s) => {
    s.a.acquire();
    while (s.x === 0) s.flag = true, s.c.wait(s.a);
    s.a.release();
  };
  const waker = (s) => (s.a.acquire(), s.c.broadcast(), s.a.release());
  assert.equal(await starvedIn(threads([hopeful, waker], FOREVER)), "Thread 0");
});

Deno.test("threads that give way to each other for ever never get on", async () => {
  const polite = (s, { id }) => {
    s.list[id] = 1;
    while (s.list[1 - id] === 1) s.list[id] = 0, s.list[id] = 1;
    s.list[id] = 0;
  };
  const { verdict, fault } = await explore(toy(polite), { starvation: true });
  assert.equal(verdict, "starved");
  assert.match(fault!.harm.join(), /never gets out of its loop/);
});

Deno.test("a thread that counts the changes that it sees, and so gets out, does not starve", async () => {
  const counting = (s) => {
    s.a.acquire();
    for (let [last, changes] = [0, 0]; changes < 3;) {
      s.c.signal(), s.c.wait(s.a);
      const now = s.x;
      [last, changes] = [now, changes + Number(now !== last)];
    }
    s.a.release();
  };
  const ticking = (s) => (s.a.acquire(), s.x = 1 - s.x, s.c.signal(), s.c.wait(s.a), s.a.release());
  const { verdict } = await explore(threads([counting, ticking], FOREVER), { starvation: true });
  assert.equal(verdict, "safe");
});

Deno.test("a thread that works between its waits gets on, though it keeps its mutex", async () => {
  const worker = (mine) => (s) => {
    s.a.acquire();
    for (;;) {
      while (s.x !== mine) s.c.wait(s.a);
      s.x = 1 - mine;
      s.c.signal();
    }
  };
  assert.equal(await starvedIn(threads([worker(0), worker(1)])), undefined);
});

Deno.test("a thread that nobody will wake starves while another goes on, but one that has ended does not", async () => {
  const busy = (s) => {
    for (;;) s.a.acquire(), s.a.release();
  };
  assert.equal(await starvedIn(threads([busy, (s) => s.none.acquire()])), "Thread 1");
  assert.equal(await starvedIn(threads([busy, (s) => void (s.x = 1)])), undefined);
});

Deno.test("a deadlock comes before starvation, and a search cut short says what it covered", async () => {
  assert.equal((await explore(philosophers, { starvation: true })).verdict, "deadlock");
  const rules = { seats: 5, ordered: true };
  const { states } = await explore(philosophers, { rules });
  const cut = await explore(philosophers, { rules, starvation: true, maxStates: states });
  assert.equal(cut.verdict, "unfinished");
  assert.match(
    cut.notes[0],
    /no failure or deadlock, but it is not known whether a thread can starve/,
  );
  await assert.rejects(explore(readers, { starvation: true, turns: 2 }), /takes no turns/);
});
