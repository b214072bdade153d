// A search ends although threads loop, and folds no loop whose rounds leave something behind.
import assert from "node:assert/strict";
import { explore } from "../../../mod.ts";
import { threads, toy, verdictOf } from "./support.ts";

/** One thread waits for the flag, another wakes it in vain, and a third raises the flag. */
function waiting(wait) {
  return threads([
    (s, thread) => (s.a.acquire(), wait(s, thread), s.flag = false, s.a.release()),
    (s) => (s.a.acquire(), s.y = 1 - s.y, s.c.signal(), s.a.release()),
    (s) => void (s.flag = true),
  ], { repeats: true });
}

Deno.test("a thread that may be woken in vain for ever has an end of states", async () => {
  const { verdict, notes } = await explore(waiting((s) => {
    while (!s.flag) s.c.wait(s.a);
  }));
  assert.equal(verdict, "safe");
  assert.match(notes.join(" "), /assumes that a thread which comes round a loop keeps nothing/);
});

Deno.test("so has a thread that never returns, and one with no loop assumes nothing", async () => {
  const turn = (s) => (s.a.acquire(), s.x = (s.x + 1) % 3, s.a.release());
  assert.equal(
    await verdictOf(toy((s) => {
      for (;;) turn(s);
    })),
    "safe",
  );
  const { notes } = await explore(toy(turn, { repeats: true }));
  assert.doesNotMatch(notes.join(" "), /loop/);
});

for (
  const [name, isBad] of [
    ["more than seven", (rounds) => rounds > 7],
    ["more than a hundred and fifty", (rounds) => rounds > 150],
    ["exactly eleven", (rounds) => rounds === 11],
    ["exactly three", (rounds) => rounds === 3],
    ["an odd number of", (rounds) => rounds % 2 === 1],
  ] as const
) {
  Deno.test(`a failure after ${name} rounds of a wait is found`, async () => {
    const { verdict } = await explore(waiting((s, { assert }) => {
      let rounds = 0;
      for (; !s.flag; rounds++) s.c.wait(s.a);
      assert(!isBad(rounds));
    }));
    assert.equal(verdict, "failed");
  });
}

Deno.test("so is one that takes two different rounds", async () => {
  const { verdict } = await explore(waiting((s, { assert }) => {
    const seen = new Set();
    while (!s.flag) seen.add(s.y), s.c.wait(s.a);
    assert(seen.size < 2);
  }));
  assert.equal(verdict, "failed");
});

Deno.test("and one that takes two kinds of round in one order", async () => {
  const watcher = (s, { assert }) => {
    let [last, hasFallen] = [0, false];
    while (!s.flag) {
      s.a.acquire();
      const now = s.x;
      s.a.release();
      [last, hasFallen] = [now, hasFallen || now < last];
    }
    assert(!hasFallen);
  };
  // Three writes, two rounds of four steps, and the read that ends the loop.
  assert.equal(
    await verdictOf(threads([(s) => (s.x = 1, s.x = 0, s.flag = true), watcher])),
    "failed 12",
  );
});

Deno.test("a program that cannot end says that its atEnd was never checked", async () => {
  const poll = (s) => {
    for (let isDone = false; !isDone; s.a.release()) s.a.acquire(), isDone = s.flag;
  };
  const { verdict, notes } = await explore(toy(poll, { atEnd: () => false }));
  assert.equal(verdict, "safe");
  assert.match(notes.join(" "), /atEnd\(\) was never checked/);
});

Deno.test("a loop whose first round alone leaves a mark is folded from its second", async () => {
  const program = waiting((s) => {
    let hasWaited = 0;
    while (!s.flag) s.c.wait(s.a), hasWaited = 1;
    s.x = hasWaited;
  });
  assert.equal(await verdictOf(program), "safe");
  assert.match(await verdictOf({ ...program, always: ({ x }) => x === 0 }), /^failed/);
});

Deno.test("a long loop with a count is not taken for an endless one", async () => {
  const long = (s, { assert }) => {
    for (let i = 0; i < 300; i++) s.a.acquire(), s.a.release();
    assert(false);
  };
  assert.equal(await verdictOf(threads([long])), "failed 600");
});

Deno.test("a loop that retries a compare-and-swap is no spin", async () => {
  const add = (s, { atomically }) => {
    for (let old = s.x; !atomically(() => s.x === old && ++s.x); old = s.x);
  };
  assert.equal(await verdictOf(toy(add, { threads: 3, atEnd: ({ x }) => x === 3 })), "safe");
});

Deno.test("values without a bound leave a search unfinished, and it says why", async () => {
  const program = toy((s) => void s.x++, { repeats: true });
  const { verdict, notes } = await explore(program, { maxStates: 300 });
  assert.equal(verdict, "unfinished");
  assert.match(notes.join(" "), /ends only if the shared values are bounded/);
});

Deno.test("a fault beyond the limit is found by a random run, and not called the shortest", async () => {
  const count = (s) => {
    for (let i = 0; i < 6; i++) s.x++;
  };
  const program = toy(count, { threads: 4, atEnd: ({ x }) => x === 24 });
  const { verdict, fault, notes } = await explore(program, { maxStates: 5_000 });
  assert.deepEqual([verdict, fault?.isShortest, fault?.steps.length], ["failed", false, 48]);
  assert.match(notes[0], /may be a shorter way/);
});

Deno.test("a wrong fold that fills the limit leaves the verdict to the plain search", async () => {
  const waiter = (s, { choose }) => {
    let hasWaited = false;
    s.a.acquire();
    while (!s.flag) s.y = 1, s.c.wait(s.a), hasWaited = true;
    s.a.release();
    // Only a search that has folded the wait gets here.
    if (!hasWaited && s.y === 1) s.x = choose(1_000);
  };
  const raiser = (s) => (s.a.acquire(), s.flag = true, s.c.signal(), s.a.release());
  const program = threads([waiter, raiser], { repeats: true });
  const { sentence, notes } = await explore(program, { maxStates: 200, turns: 1 });
  assert.match(sentence, /^Safe within 1 turn for each thread:/);
  // The waiter's four steps to its sleep, the raiser's four, and the waiter's three after it.
  assert.match(notes[0], /up to 11 steps deep/);

  const fair = await explore(threads([waiter, raiser]), { maxStates: 200, starvation: true });
  assert.equal(fair.verdict, "unfinished");
  assert.match(fair.notes[0], /not known whether a thread can starve/);
});
