// The search on toy programs, whose answers are known or can be worked out in another way.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Thread } from "../../lib/engine/thread_program.ts";
import { Machine } from "../../lib/threads/machine.ts";
import type { StepProgram } from "../../lib/threads/step.ts";
import { GameProgram } from "../../lib/threads/turns.ts";
import { TupleTable } from "../../lib/threads/tuple_table.ts";
import { isAtEnd, programFor, search, searchEnds, SHED } from "./support.ts";

type Code = (thread: Thread) => unknown;

/** Threads that each run their code once, on four cells and two locks. */
function toy(...codes: Code[]): StepProgram {
  return new GameProgram({
    threads: codes.map((_, id) => ({ id, name: `T${id}`, local: 0 })),
    locks: ["a", "b"],
    memory: [0, 0, 0, 0],
    playTurn: (_, thread) => (codes[thread.index](thread), false),
    nameCell: String,
    describeLostUpdate: () => "lost",
  });
}

const writes = (count: number): Code => (thread) => {
  for (let i = 1; i <= count; i++) thread.write(thread.index, i);
};
const increment: Code = (thread) => thread.write(0, thread.read(0) + 1);
const locked = (code: Code, ...locks: number[]): Code => (thread) => {
  for (const lock of locks) thread.lock(lock);
  code(thread);
  for (const lock of locks) thread.unlock(lock);
};

/** Walks every interleaving to its end, and counts them. With `isMerging`, by way of equal states. */
function enumerate(program: StepProgram, { isMerging = false, maxTurns = Infinity } = {}) {
  const machine = new Machine(program.forSearch({ maxTurns }));
  const { memory, next } = machine;
  const ends = new Set<string>();
  const counts = new Map<string, number>();
  const ids = new Map();
  const walk = (): number => {
    const key = isMerging ? `${memory} ${next.map((step) => ids.getOrInsert(step, ids.size))}` : "";
    if (isMerging && counts.has(key)) return counts.get(key)!;
    let count = isAtEnd(machine) ? (ends.add(memory.join(" ")), 1) : 0;
    next.forEach((step, thread) => {
      if (!machine.canStep(thread)) return;
      const found = memory[step.cell];
      machine.step(thread);
      count += walk();
      [next[thread], memory[step.cell]] = [step, found];
    });
    counts.set(key, count);
    return count;
  };
  return { interleavings: walk(), states: counts.size, ends: [...ends].sort() };
}

const meeting: Code = (thread) => (writes(2)(thread), thread.barrier(), writes(1)(thread));

for (
  const [name, program, interleavings, states] of [
    // (a + b + c)! / (a! b! c!) orders, through (a + 1)(b + 1)(c + 1) states.
    ["two threads of 3 and 4 steps", toy(writes(3), writes(4)), 35, 20],
    ["three threads of 3 steps", toy(writes(3), writes(3), writes(3)), 1_680, 64],
    // 3! orders. Each set of threads may be done, and one of the rest at any of 3 steps inside.
    ["three threads under one lock", toy(...Array(3).fill(locked(writes(2), 0))), 6, 8 + 12 * 3],
    // C(6, 3) orders up to the barrier, times C(4, 2) after it. Its state is in both grids.
    ["two threads with a barrier", toy(meeting, meeting), 20 * 6, 16 + 9 - 1],
  ] as const
) {
  Deno.test(`${name} have ${interleavings} interleavings and ${states} states`, async () => {
    assert.equal(enumerate(program).interleavings, interleavings);
    const merged = enumerate(program, { isMerging: true });
    const result = await search(program);
    assert.deepEqual([merged.interleavings, merged.states], [interleavings, states]);
    assert.deepEqual([result.verdict, result.states], ["safe", states]);
  });
}

Deno.test("the classic faults are found by their shortest schedules, and their cures are safe", async () => {
  const found = async (...codes: Code[]) => {
    const { verdict, moves } = await search(toy(...codes));
    return `${verdict} ${moves.map(({ thread }) => thread).join("")}`;
  };
  assert.equal(await found(increment, increment), "race 0101");
  assert.equal(await found(locked(increment, 0), locked(increment, 1)), "race 001101");
  assert.equal(await found(locked(increment, 0), locked(increment, 0)), "safe ");
  assert.equal(await found(locked(increment, 0, 1), locked(increment, 1, 0)), "deadlock 01");
  assert.equal(await found(locked(increment, 0, 1), locked(increment, 0, 1)), "safe ");
  assert.equal(await found((thread) => thread.barrier(), writes(1)), "deadlock 01");
});

Deno.test("a search that reaches a limit is unfinished, however safe the program", async () => {
  const program = toy(writes(3), writes(4));
  assert.equal((await search(program, { maxStates: 20 })).verdict, "safe");
  const { verdict, states } = await search(program, { maxStates: 19 });
  assert.deepEqual([verdict, states], ["unfinished", 19]);
  assert.equal((await search(program, { maxBytes: 1 })).verdict, "unfinished");
});

Deno.test("an error counts only if a thread can really get to it", async () => {
  const expecting = (value: number): Code => (thread) => {
    thread.poll(0, { min: 1 });
    if (thread.read(0) !== value) throw new Error("not that");
  };
  assert.equal((await search(toy(writes(1), expecting(1)))).verdict, "safe");
  await assert.rejects(search(toy(writes(2), expecting(1))), /not that/);
});

/** Copies a cell plus a number to a cell, unless it is 1, under some locks. */
type Statement = { locks: number[]; from: number; to: number; add: number };

/** The statements again, as generators that are run afresh for each interleaving of their steps. */
function interpret(threads: Statement[][]) {
  function* run(statements: Statement[], { memory, holders, id, onRace }) {
    for (const { locks, from, to, add } of statements) {
      for (const lock of locks) yield lock, holders[lock] = id;
      yield;
      const value = memory[from];
      if (value !== 1) {
        yield;
        if (to === from && memory[to] !== value) onRace();
        memory[to] = value + add;
      }
      for (const lock of locks) yield, holders[lock] = undefined;
    }
  }
  const ends = new Set<string>();
  let shortest = Infinity;
  for (const orders: number[][] = [[]]; orders.length > 0;) {
    const order = orders.pop()!;
    const memory = [0, 0, 0, 0];
    const holders: number[] = [];
    let isFaulty = false;
    const runs = threads.map((code, id) =>
      run(code, { memory, holders, id, onRace: () => isFaulty = true })
    );
    const next = runs.map((run) => run.next());
    for (const id of order) next[id] = runs[id].next();
    const ready = [...next.keys()].filter((id) =>
      !next[id].done && holders[next[id].value!] === undefined
    );
    if (next.every(({ done }) => done)) ends.add([...memory, 0, 0, 0].join(" "));
    else isFaulty ||= ready.length === 0;
    if (isFaulty) shortest = Math.min(shortest, order.length);
    else orders.push(...ready.map((id) => [...order, id]));
  }
  return { shortest, ends: [...ends].sort() };
}

Deno.test("merging states loses no outcome and no fault that plain enumeration finds", async () => {
  const cell = fc.nat(1);
  const verdicts = new Set<string>();
  const statement = fc.record({
    locks: fc.shuffledSubarray([0, 1]),
    from: cell,
    to: cell,
    add: fc.nat(2),
  });
  // A thread's second statement uses the other cells, or its first read would be an old one.
  const thread = fc.array(statement, { minLength: 1, maxLength: 2 })
    .map((code) =>
      code.map((own, i) => i === 0 || own.from === own.to ? own : { ...own, to: own.to + 2 })
    );
  await fc.assert(
    fc.asyncProperty(fc.tuple(thread, thread), async (threads) => {
      const codes = threads.map((code): Code => (thread) =>
        code.forEach(({ locks, from, to, add }) =>
          locked(() => {
            const value = thread.read(from);
            if (value !== 1) thread.write(to, value + add);
          }, ...locks)(thread)
        )
      );
      const { verdict, steps, ends } = await searchEnds(toy(...codes));
      const plain = interpret(threads);
      verdicts.add(verdict);
      assert.equal(verdict === "safe" ? Infinity : steps, plain.shortest);
      if (verdict === "safe") assert.deepEqual(ends, plain.ends);
    }),
    { seed: 1, numRuns: 80 },
  );
  assert.deepEqual([...verdicts].sort(), ["deadlock", "race", "safe"]);
});

Deno.test("nor does it in a real game", async () => {
  const program = await programFor({ game: "haunt", hunters: 2, house: SHED });
  const plain = enumerate(program, { maxTurns: 2 });
  // Every turn needs the van's lock first, so these are the 6! / (2! 2! 2!) orders of whole turns.
  assert.equal(plain.interleavings, 90);
  assert.ok(plain.ends.length > 1);
  assert.deepEqual((await searchEnds(program, { maxTurns: 2 })).ends, plain.ends);
});

Deno.test("a table tells apart tuples that it holds many of, and gives each back", () => {
  const table = new TupleTable(3);
  const tuple = new Int32Array(3);
  const count = 300_000;
  const nth = (n: number) => (tuple[0] = n % 67, tuple[1] = -n, tuple[2] = n >> 9, tuple);
  for (let n = 0; n < 2 * count; n++) {
    if (table.add(nth(n % count)) !== n % count) assert.fail(`${n}`);
  }
  const read = new Int32Array(3);
  table.read(count - 1, read);
  assert.deepEqual([table.size, read], [count, nth(count - 1)]);
});
