// What a program's steps mean. Each count of steps is worked out from the manual's rules.
import assert from "node:assert/strict";
import { defineProgram, explore, mutex, play, summarize } from "../../../mod.ts";
import { harmOf, threads, toy, verdictOf } from "./support.ts";

const add = (shared) => void (shared.x += 1);
const isTwo = { atEnd: ({ x }) => x === 2 };

Deno.test("an addition is a read and a write, unless it is locked or atomic", async () => {
  assert.equal(await verdictOf(toy(add, isTwo)), "failed 4");
  assert.equal(await verdictOf(toy((s) => (s.a.acquire(), add(s), s.a.release()), isTwo)), "safe");
  assert.equal(
    await verdictOf(toy((s, { atomically }) => atomically(() => add(s)), isTwo)),
    "safe",
  );
});

Deno.test("a failed check names the values that it read", async () => {
  assert.equal(await harmOf(toy(add, isTwo)), "atEnd() is false, with x = 1.");
  const program = toy((s) => void (s.flag = true), { always: (s) => s.y > 0 || !s.flag });
  assert.equal(await harmOf(program), "always() is false, with y = 0 and flag = true.");
  assert.match(await harmOf(toy(add, { atEnd: () => false })), /reads nothing of shared/);
});

Deno.test("always holds at the start and after each step, but not inside one", async () => {
  const isEven = { always: ({ x }) => x % 2 === 0 };
  const twice = (s) => (add(s), add(s));
  assert.equal(await verdictOf(toy(add, { always: ({ x }) => x > 0 })), "failed 0");
  assert.equal(await verdictOf(toy(twice, isEven)), "failed 2");
  assert.equal(await verdictOf(toy((s, t) => t.atomically(() => twice(s)), isEven)), "safe");
});

Deno.test("an assertion and an exception fail the program at once, and are no step", async () => {
  const late = (fail) => threads([(s) => void (s.x = 1), (s, t) => s.x === 1 && fail(s, t)]);
  assert.equal(await verdictOf(late((_, { assert }) => assert(false))), "failed 2");
  assert.match(
    await harmOf(late((_, { assert }) => assert(false, "too late"))),
    /^Thread 1 failed an assertion: too late\. That is at steps_test\.ts:\d+\.$/,
  );
  assert.match(
    await harmOf(late((s) => s.list[3])),
    /RangeError: list has 3 items, so there is no list\[3\]/,
  );
  assert.match(await harmOf(late((s) => s.list[-1] = 1)), /no list\[-1\]/);
  assert.match(await harmOf(late(() => null.field)), /^Thread 1 threw TypeError/);
  assert.equal(await verdictOf(toy((_, { assert }) => assert(false))), "failed 0");
});

Deno.test("an assertion of a function is one step", async () => {
  const mover = (s, { atomically }) => atomically(() => (s.x = 1, s.y = 1));
  assert.equal(await verdictOf(threads([mover, (s, t) => t.assert(s.x === s.y)])), "failed 3");
  assert.equal(await verdictOf(threads([mover, (s, t) => t.assert(() => s.x === s.y)])), "safe");
  assert.equal(await verdictOf(toy((s, t) => t.assert(() => s.flag))), "failed 1");
});

Deno.test("a mutex is released only by its holder, and waited with only by its holder", async () => {
  assert.match(
    await harmOf(threads([(s) => s.a.acquire(), (s) => s.a.release()])),
    /^Thread 1 released "a", which it does not hold\. That is at steps_test\.ts/,
  );
  assert.match(await harmOf(toy((s) => s.c.wait(s.a))), /waited on "c" without holding "a"/);
  assert.equal(await verdictOf(threads([(s) => (s.a.acquire(), s.a.acquire())])), "deadlock 1");
});

Deno.test("a cycle of locks is a deadlock, though another thread goes on", async () => {
  const both = (first, second) => (s) => {
    s[first].acquire(), s[second].acquire(), s[second].release(), s[first].release();
  };
  const program = threads([both("a", "b"), both("b", "a"), (s) => s.x], { repeats: true });
  assert.equal(await verdictOf(program), "deadlock 2");
});

Deno.test("so is a cycle through the mutex of a wait", async () => {
  const waker = (s) => (s.a.acquire(), s.c.signal(), s.b.acquire(), s.b.release(), s.a.release());
  const late = (s, { until }) => (until(() => s.flag), waker(s));
  const marking = (s) => (s.b.acquire(), s.a.acquire(), s.flag = true, s.c.wait(s.a));
  assert.equal(
    await verdictOf(threads([marking, late, (s) => s.x], { repeats: true })),
    "deadlock 7",
  );
});

Deno.test("a semaphore lets in as many threads as it has permits", async () => {
  const visit = (s, { atomically }) => {
    s.two.acquire(), atomically(() => s.x++), atomically(() => s.x--), s.two.release();
  };
  assert.equal(await verdictOf(toy(visit, { threads: 3, always: ({ x }) => x <= 2 })), "safe");
  assert.equal(await verdictOf(toy(visit, { threads: 3, always: ({ x }) => x <= 1 })), "failed 4");
  assert.equal(
    await verdictOf(threads([(s) => s.none.acquire(), (s) => s.none.release()])),
    "safe",
  );
  assert.equal(await verdictOf(toy((s) => s.none.acquire())), "deadlock 0");
});

/** Two threads sleep, and a third wakes them once both do. `y` is the last that woke. */
function sleepers(wake, more = {}) {
  const sleep = (s, { id }) => (s.a.acquire(), s.x++, s.c.wait(s.a), s.y = id + 1, s.a.release());
  const waker = (s, { until }) => (until(() => s.x === 2), s.a.acquire(), wake(s.c), s.a.release());
  return threads([sleep, sleep, waker], more);
}

Deno.test("signal wakes one sleeper, who may be any, and broadcast wakes all", async () => {
  // Four steps of each sleeper, four of the waker, and three of the one who wakes.
  assert.equal(await verdictOf(sleepers((c) => c.signal())), "deadlock 15");
  assert.equal(await verdictOf(sleepers((c) => c.broadcast())), "safe");
  assert.equal(await verdictOf(sleepers((c) => (c.signal(), c.signal()))), "safe");
  for (const woken of [1, 2]) {
    const program = sleepers((c) => c.signal(), { always: ({ y }) => y !== woken });
    assert.equal(await verdictOf(program), "failed 14");
  }
});

Deno.test("a signal with no sleeper is lost, and no sleeper wakes without one", async () => {
  const sleep = (s, { assert }) => (s.a.acquire(), s.c.wait(s.a), assert(false));
  assert.equal(await verdictOf(threads([sleep])), "deadlock 2");
  const early = (s) => (s.c.signal(), s.none.release());
  const late = (s, thread) => (s.none.acquire(), sleep(s, thread));
  assert.equal(await verdictOf(threads([early, late])), "deadlock 5");
});

Deno.test("a barrier can be used again, and one too many threads is left waiting", async () => {
  const rounds = (s, { id, assert }) => {
    for (let round = 1; round <= 3; round++) {
      s.list[id] = round, s.pair.wait(), assert(s.list[1 - id] === round), s.pair.wait();
    }
  };
  assert.equal(await verdictOf(toy(rounds)), "safe");
  assert.equal(await verdictOf(toy((s) => s.pair.wait(), { threads: 3 })), "deadlock 5");
});

Deno.test("until waits for its test, and does what follows in the same step", async () => {
  const inside = (s) => (add(s), s.flag = false);
  const testAndSet = (s, { until }) => (until(() => !s.flag, () => s.flag = true), inside(s));
  const testThenSet = (s, { until }) => (until(() => !s.flag), s.flag = true, inside(s));
  assert.equal(await verdictOf(toy(testAndSet, isTwo)), "safe");
  assert.equal(await verdictOf(toy(testThenSet, isTwo)), "failed 10");
  assert.match(
    await harmOf(threads([(s, { until }) => until(() => s.flag || s.x > 0)])),
    /^Thread 0 waits in until\(\) for "flag" or "x", at steps_test\.ts:\d+\.$/,
  );
});

Deno.test("a step with several locks in it takes all of them or none", async () => {
  const both = (s, { id, atomically }) => {
    atomically(() => (id ? [s.a, s.b] : [s.b, s.a]).forEach((lock) => lock.acquire()));
    add(s), s.a.release(), s.b.release();
  };
  assert.equal(await verdictOf(toy(both, isTwo)), "safe");
});

Deno.test("a search tries every choice, and its schedule plays the same ones again", async () => {
  const program = toy(
    (s, { id, choose, atomically }) => atomically(() => s.list[id] = choose(3) + 3 * choose(2)),
    { atEnd: ({ list }) => list[0] !== 5 || list[1] !== 1 },
  );
  const { schedule } = (await explore(program)).fault!;
  assert.equal(schedule, "0c2c1.1c1c0");
  const { fault, events } = await play(program, { seed: 9, schedule });
  assert.equal(fault?.verdict, "failed");
  assert.partialDeepStrictEqual(events[1], {
    action: "atomically",
    detail: "choose 2, choose 1, write list[0] = 5",
    choices: "2 1",
  });
  await assert.rejects(play(program, { seed: 9, schedule: "0c3" }), /has no such choice there/);
});

Deno.test("try, catch and finally change nothing of a thread", async () => {
  const careful = (s) => {
    s.a.acquire();
    try {
      add(s);
    } catch {
      s.y = 1;
    } finally {
      s.a.release();
    }
  };
  assert.equal(await verdictOf(toy(careful, { atEnd: ({ x, y }) => x === 2 && y === 0 })), "safe");
});

Deno.test("shared arrays and objects work as JavaScript's do, and one mutex may have two names", async () => {
  const lock = mutex();
  const program = defineProgram({
    name: "nested",
    shared: () => ({ rows: [[3, 1], [2]], left: { lock }, right: { lock } }),
    threads: 1,
    run({ rows, left, right }, { assert }) {
      left.lock.acquire();
      rows[0].sort();
      assert(JSON.stringify(rows) === "[[1,3],[2]]" && Math.max(...rows.flat()) === 3);
      right.lock.release();
    },
  });
  assert.equal(await verdictOf(program), "safe");
});

Deno.test("a run of threads that repeat stops after its steps, which is no failure", async () => {
  const program = toy(add, { repeats: true });
  for (const [rules, tick] of [[{}, 1_000], [{ steps: 7 }, 7]] as const) {
    const { measures, events } = await play(program, { seed: 1, rules });
    assert.deepEqual([measures, events.at(-1)!.tick], [{ failed: 0, deadlocked: 0 }, tick]);
  }
  const long = await play(program, { seed: 1, rules: { steps: 2 }, schedule: "0x5" });
  assert.equal(long.events.at(-1)!.tick, 5);
});

Deno.test("threads that repeat so many times end, and can be searched for fewer turns", async () => {
  const program = toy(add, { repeats: 3, atEnd: ({ x }) => x > 2 });
  // As in Ben-Ari's puzzle, the count can end as low as 2.
  assert.equal(await verdictOf(program), "failed 12");
  assert.equal(await verdictOf(toy(add, { repeats: 3, atEnd: ({ x }) => x >= 2 })), "safe");
  assert.partialDeepStrictEqual(await explore(program, { turns: 2 }), {
    verdict: "safe",
    turns: 2,
  });
});

Deno.test("a batch gives the chance of a failure under a fair pick of threads", async () => {
  // Three threads lose nothing only if each writes right after it has read: 1/3 times 1/2.
  const program = toy(add, { threads: 3, atEnd: ({ x }) => x === 3 });
  const [failed] = await summarize(program, { runs: 3_000 });
  assert.equal(failed.measure, "failed");
  assert.ok(Math.abs(failed.mean! - 5 / 6) < 0.025, `${failed.mean}`);
});
