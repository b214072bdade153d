// How far an exploration goes, and what it claims, on toy programs whose faults are known.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Thread } from "../../lib/engine/thread_program.ts";
import { explore } from "../../lib/threads/explore.ts";
import { GameProgram } from "../../lib/threads/turns.ts";
import { search } from "./support.ts";

type Code = (thread: Thread) => unknown;

/** Threads that each play these turns. They share two cells. */
function toy(...threads: Code[][]) {
  return new GameProgram({
    threads: threads.map((_, id) => ({ id, name: `T${id}`, local: 0 })),
    locks: ["a", "b"],
    memory: [0, 0],
    playTurn(_, thread) {
      threads[thread.index][thread.turn - 1](thread);
      return thread.turn < threads[thread.index].length;
    },
    nameCell: String,
    describeLostUpdate: () => "lost",
  });
}

// Such steps change nothing, but they conflict, so no reduction can skip their orders.
const idle = (steps: number): Code => (thread) => {
  for (let i = 0; i < steps; i++) thread.write(1, 0);
};
const increment: Code = (thread) => thread.write(0, thread.read(0) + 1);
const both = (first: Code, second: Code): Code => (thread) => (first(thread), second(thread));
const idleTurns = (turns: number): Code[] => Array(turns).fill(idle(1));

Deno.test("without a bound on turns, a fault in a late turn is found", async () => {
  const late = [...idleTurns(30), increment];
  assert.partialDeepStrictEqual(await explore(toy(late, late)), {
    verdict: "race",
    steps: 2 * 32,
    isShortest: true,
  });
});

Deno.test("safe names the user's turns only if they stopped a thread", async () => {
  const program = toy(idleTurns(3), idleTurns(4));
  const whole = { verdict: "safe", states: 4 * 5, steps: 7 };
  assert.deepEqual(await explore(program), whole);
  assert.deepEqual(await explore(program, { maxTurns: 4 }), whole);
  assert.deepEqual(await explore(program, { maxTurns: 2 }), {
    verdict: "safe",
    states: 3 * 3,
    steps: 4,
    turns: 2,
  });
});

Deno.test("at its limit it is unfinished, with the steps and the turns that it covered", async () => {
  // The levels up to 7 have 36 states. With 5 turns there are 6 * 6 in all, and with 8 there are 81.
  const program = toy(idleTurns(20), idleTurns(20));
  const covered = { verdict: "unfinished", states: 40, steps: 7, turns: 5 };
  assert.deepEqual(await explore(program, { maxStates: 40 }), covered);
  assert.deepEqual(await explore(program, { maxStates: 40, maxTurns: 10 }), covered);
  assert.partialDeepStrictEqual(await explore(program, { maxStates: 3 }), { turns: 0 });
});

Deno.test("a fault too deep for the widest search is found with few turns", async () => {
  const racer = [both(idle(6), increment)];
  const program = toy(racer, racer, idleTurns(50), idleTurns(50));
  assert.equal((await search(program, { maxStates: 500 })).verdict, "unfinished");
  assert.partialDeepStrictEqual(await explore(program, { maxStates: 500 }), {
    verdict: "race",
    steps: 16,
    isShortest: false,
    turns: 1,
  });
});

Deno.test("a fault is not called the shortest where more turns make a shorter one", async () => {
  const slow = [both(idle(5), increment)];
  const quick = [idle(1), increment];
  const program = toy(slow, slow, quick, quick);
  const [bounded, free] = [await explore(program, { maxTurns: 1 }), await explore(program)];
  assert.partialDeepStrictEqual(bounded, { steps: 14, isShortest: false, turns: 1 });
  assert.partialDeepStrictEqual(free, { steps: 6, isShortest: true });
});

Deno.test("a fault is the shortest where no thread could use up its turns sooner", async () => {
  const racer = [increment, idle(9), idle(1)];
  const result = await explore(toy(racer, racer), { maxTurns: 2 });
  assert.partialDeepStrictEqual(result, { steps: 4, isShortest: true });
});

Deno.test("threads that all wait from the start are a deadlock", async () => {
  const waiter: Code[] = [(thread) => thread.poll(0, { min: 1 })];
  assert.partialDeepStrictEqual(await explore(toy(waiter, waiter)), {
    verdict: "deadlock",
    steps: 0,
  });
});

Deno.test("under any limits, no claim is one that a whole search refutes", async () => {
  const nested = (first: number): Code => (thread) => {
    for (const lock of [first, 1 - first]) thread.lock(lock);
    for (const lock of [0, 1]) thread.unlock(lock);
  };
  const wait: Code = (thread) => thread.poll(0, { min: 1 });
  const turn = fc.constantFrom(idle(1), idle(1), idle(4), increment, nested(0), nested(1), wait);
  const threads = fc.array(fc.array(turn, { minLength: 1, maxLength: 4 }), {
    minLength: 2,
    maxLength: 3,
  });
  const limits = fc.record({
    maxTurns: fc.constantFrom(undefined, 1, 2),
    maxStates: fc.constantFrom(10, 30, 1_000),
  });
  const claims = new Set<string>();
  await fc.assert(
    fc.asyncProperty(threads, limits, async (threads, limits) => {
      const program = toy(...threads);
      const shortestWithin = async (maxTurns?: number): Promise<number> => {
        const { verdict, steps } = await search(program, { maxTurns });
        return verdict === "safe" ? Infinity : steps;
      };
      const result = await explore(program, limits);
      claims.add("moves" in result ? `shortest: ${result.isShortest}` : result.verdict);
      if (result.verdict === "unfinished") {
        assert.ok(await shortestWithin(limits.maxTurns) > result.steps);
        if (result.turns > 0) assert.equal(await shortestWithin(result.turns), Infinity);
      } else if ("moves" in result && !result.isShortest && result.turns === undefined) {
        assert.ok(await shortestWithin(limits.maxTurns) <= result.steps);
      } else {
        const claimed = result.verdict === "safe" ? Infinity : result.steps;
        assert.equal(await shortestWithin(result.turns), claimed);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  assert.equal(claims.size, 4);
});

Deno.test("whoever follows a search can stop it", async () => {
  const onProgress = () => Promise.reject(new Error("enough"));
  await assert.rejects(explore(toy(idleTurns(3)), { onProgress }), /enough/);
});
