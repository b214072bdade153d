// Programs that cannot be searched get an error that names the cure.
import assert from "node:assert/strict";
import { finishesWithin } from "../../../lib/io/time_limit.ts";
import { defineProgram, explore, mutex, play, semaphore, start, summarize } from "../../../mod.ts";
import { threads, toy } from "./support.ts";

const HERE = String.raw`at errors_test\.ts:\d+`;
const stray = mutex();
let calls = 0;

for (
  const [name, run, message] of [
    ["a bare spin", (s) => {
      while (!s.flag);
    }, `spins, ${HERE}: .* until\\(`],
    ["a spin on two values", (s) => {
      while (s.x === s.y);
    }, "spins"],
    ["a spin on test-and-set", (s, t) => {
      while (t.atomically(() => [s.x, s.x = 1][0]));
    }, "spins"],
    [
      "state outside shared",
      (s) => void (s.x = ++calls),
      `otherwise when it is played again, ${HERE}.* only in shared`,
    ],
    [
      "an assertion on such state",
      (s, t) => (s.x = 1, t.assert(false, `${++calls}`)),
      "acts otherwise",
    ],
    ["Math.random", (s) => Math.random() < 2 && s.x, `${HERE}: Math.random.* choose\\(n\\)`],
    ["a misspelt read", (s) => s.flg, `${HERE}: there is no shared value "flg". Did you mean flag`],
    ["a misspelt write", (s) => s.flg = true, "Did you mean flag"],
    ["a misspelt method", (s) => s.a.lock(), "no mutex method .* acquire or release"],
    ["a fraction", (s) => s.x = 0.5, "sets x to 0.5, but that holds a whole number"],
    ["a number too large", (s) => s.x = 2 ** 31, "holds a whole number from -2,147,483,647"],
    ["a number for a boolean", (s) => s.flag = 1, "holds true or false"],
    ["a new array", (s) => s.list = [], "changes list, but only the numbers and booleans"],
    ["a longer array", (s) => s.list.push(1), "keeps its length"],
    ["a mutex from outside", () => stray.acquire(), "did not get from shared"],
    ["a wait without a mutex", (s) => s.c.wait(), "c.wait\\(\\), but it takes a shared mutex"],
    ["two permits at once", (s) => s.two.acquire(2), "takes nothing"],
    ["until of a value", (s, t) => t.until(s.flag), "takes a function"],
    ["until of no answer", (s, t) => t.until(() => void s.flag), "lack a return"],
    ["a wait inside a step", (s, t) => t.atomically(() => s.pair.wait()), "cannot be inside"],
    [
      "a wait after a choice",
      (s, t) => t.atomically(() => [s.a, s.b][t.choose(2)].acquire()),
      "choose\\(\\) first",
    ],
    [
      "a choice of none",
      (_, t) => t.choose(0),
      "choose\\(0\\), but it takes a whole number from 1",
    ],
    ["a message for a test", (s, t) => t.assert("holds", s.flag), "its test comes first"],
    ["an async step", (s, t) => t.atomically(async () => await s.x), "may not be async"],
    ["a semaphore's value", (s) => s.two > 0, "uses two as a value"],
    ["endless recursion", function again() {
      again();
    }, "stack overflow"],
    ["await", async (s) => await s.x, "plain function, with no yield or await"],
    ["yield", function* (s) {
      yield s.x;
    }, "plain function"],
  ] as const
) {
  Deno.test(`${name} is an error in a search and in a run`, async () => {
    await assert.rejects(explore(toy(run)), new RegExp(message));
    await assert.rejects(play(toy(run), { seed: 1 }), new RegExp(message));
  });
}

Deno.test("a thread that another has changed from outside shared is an error", async () => {
  let isLate = false;
  const program = threads([
    (s) => void (s.x = Number(isLate)),
    (s) => (s.y, isLate = true, s.y),
  ]);
  await assert.rejects(explore(program), /Thread 0, that acts otherwise/);
});

Deno.test("so is a variable of the module that every thread sets before it reads it", async () => {
  let spare = 0;
  const program = toy((s, { id }) => (spare = id + 1, s.y = 1, s.list[id] = spare));
  await assert.rejects(explore(program), /acts otherwise/);
});

Deno.test("a spin that no order reaches is no error", async () => {
  const { verdict } = await explore(toy((s) => {
    while (s.flag);
  }));
  assert.equal(verdict, "safe");
});

Deno.test("a thread that repeats and takes no step is an error", async () => {
  await assert.rejects(
    explore(toy(() => {}, { repeats: true })),
    /Thread 0, that never reaches a step/,
  );
});

Deno.test("work that never ends is ended, and what work throws is passed on", () => {
  assert.equal(
    finishesWithin(20, () => {
      for (;;);
    }),
    false,
  );
  assert.equal(finishesWithin(5_000, () => {}), true);
  assert.throws(() => finishesWithin(5_000, () => assert.fail("mine")), /mine/);
});

Deno.test("a definition that is wrong is refused with the reason", async () => {
  const step = (s) => s.x;
  for (
    const [more, message] of [
      [{ threads: 0 }, /needs 1 to 1,000: their number, or a list/],
      [{ threads: undefined }, /needs threads/],
      [{ threads: ["A", ""] }, /names a thread ""/],
      [{ repeats: 1.5 }, /repeats 1.5, but/],
      [{ shared: undefined }, /needs a shared\(\) method/],
      [{ shared: () => undefined }, /must give an object/],
      [{ shared: () => ({ x: "one" }) }, /x is "one". Threads can share whole numbers/],
      [{ shared: () => ({ x: new Array(2) }) }, /x\[0\] is undefined/],
      [{ shared: () => ({ x: new Array(20_000).fill(0) }) }, /at most 10,000 values/],
      [{ shared: () => ({ x: semaphore(-1) }) }, /semaphore\(-1\), but it takes/],
      [{ always: (s) => void s.x }, /always\(\).*lack a return/],
      [{ atEnd: (s) => s.x = 1 }, /may only read the shared values, but uses x/],
      [{ measure: () => ({}) }, /needs measures/],
      [{ measures: { failed: "whole" }, measure: () => ({}) }, /gets the measure failed by itself/],
      [{ rules: { steps: { kind: "switch", default: true, help: "" } } }, /gets the rule steps/],
    ] as const
  ) await assert.rejects(explore(toy(step, more)), message);
});

Deno.test("what is for games is refused of a program", async () => {
  const program = toy((s) => s.x);
  await assert.rejects(
    explore(program, { locks: "none" }),
    /toy is a program, and takes its own locks/,
  );
  await assert.rejects(summarize(program, { locks: "none" }), /takes its own locks/);
  await assert.rejects(
    play(program, { seed: 1, threads: "lockstep" }),
    /threads is seeded or free/,
  );
  assert.throws(() => start(program, { seed: 1 }), /threaded program, so play it whole/);
});

Deno.test("a program may have a rule that is named threads", async () => {
  const program = defineProgram({
    name: "many",
    rules: { threads: { kind: "whole", default: 2, min: 1, max: 4, help: "threads" } },
    shared: () => ({ x: 0 }),
    threads: (rules) => rules.threads,
    run: (shared) => void shared.x++,
    atEnd: ({ x }, rules) => x === rules.threads,
  });
  assert.equal((await explore(program, { rules: { threads: 1 } })).verdict, "safe");
  const [one] = await summarize(program, { vary: { threads: [1, 2] }, runs: 10 });
  assert.equal(one.mean, 0);
});
