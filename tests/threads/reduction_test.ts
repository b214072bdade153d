// The reduced search against the plain one, on generated programs.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { explore } from "../../lib/threads/explore.ts";
import { playMoves } from "../../lib/threads/sample.ts";
import { GameProgram } from "../../lib/threads/turns.ts";
import { threads } from "./programs/support.ts";
import { programFor, search, searchEnds, stepsOf } from "./support.ts";

/** Asserts that the reduction loses no fault and no end, and tells what it saved. */
async function compare(program, options = {}) {
  const plain = await searchEnds(program, options);
  const reduced = await searchEnds(program, { ...options, isReduced: true });
  assert.equal(reduced.verdict === "safe", plain.verdict === "safe");
  if (plain.verdict === "safe") assert.deepEqual(reduced.ends, plain.ends);
  else assert.equal(playMoves(program, reduced.moves)?.verdict, reduced.verdict);
  const explored = await explore(program, options);
  assert.equal(explored.verdict, plain.verdict);
  if (plain.verdict !== "safe") assert.equal(explored.steps, plain.steps);
  return plain.verdict === "safe" && reduced.states < plain.states ? "smaller" : plain.verdict;
}

const slot = fc.nat(2);
const bit = fc.nat(1);

/** Makes a statement of a user's thread from some drawn numbers. */
const statement = (make, ...parts) => fc.tuple(...parts).map((drawn) => make(...drawn));

const simple = fc.oneof(
  statement((to, value) => (s) => s.list[to] = value, slot, slot),
  statement((to, from) => (s) => s.list[to] = (s.list[from] + 1) % 3, slot, slot),
  statement((to, from) => (s) => s.list[from] === 1 && (s.list[to] = 2), slot, slot),
  statement(() => (s, { id }) => s.list[id] = 1 - s.list[id] % 2),
  statement((from) => (s, { assert }) => assert(s.list[from] !== 2 || s.x !== 1), slot),
  statement(() => (s) => s.x = 1),
  statement((to) => (s, { choose }) => s.list[to] = choose(2), slot),
);
const waiting = fc.oneof(
  statement(
    (from, value) => (s, { until }) => until(() => s.list[from] !== value || s.x === 1),
    slot,
    slot,
  ),
  statement(() => (s) => s.none.acquire()),
  statement(() => (s) => s.none.release()),
  statement(() => (s) => s.pair.wait()),
  statement(() => (s) => s.c.signal()),
  statement(() => (s) => s.c.broadcast()),
  statement(() => (s) => (s.a.acquire(), s.x === 0 && s.c.wait(s.a), s.a.release())),
);
const locked = statement(
  (locks, body) => (s, thread) => {
    for (const lock of locks) s[lock].acquire();
    body(s, thread);
    for (const lock of locks) s[lock].release();
  },
  fc.shuffledSubarray(["a", "b"], { minLength: 1 }),
  simple,
);
const atomic = statement(
  (a, b) => (s, t) => t.atomically(() => (a(s, t), b(s, t))),
  simple,
  simple,
);
const code = fc.array(fc.oneof(simple, simple, locked, locked, atomic, waiting), {
  minLength: 1,
  maxLength: 3,
})
  .map((statements) => (s, thread) => statements.forEach((run) => run(s, thread)));
const check = fc.tuple(slot, slot, slot)
  .map(([a, b, c]) => ({ list }) => list[0] !== a || list[1] !== b || list[2] !== c + 1);

const RUNS = 200;

Deno.test("the reduction loses no verdict and no end of a user's program", async () => {
  const seen = new Set<string>();
  const programs = fc.record({
    codes: fc.array(code, { minLength: 2, maxLength: 3 }),
    always: fc.option(check, { nil: undefined, freq: 2 }),
    atEnd: fc.option(check, { nil: undefined, freq: 2 }),
  });
  await fc.assert(
    fc.asyncProperty(programs, async ({ codes, ...more }) => {
      seen.add(await compare(await stepsOf(threads(codes, more))));
    }),
    { seed: 1, numRuns: RUNS },
  );
  assert.deepEqual([...seen].sort(), ["deadlock", "failed", "safe", "smaller"]);
});

Deno.test("nor of one whose threads repeat for ever", async () => {
  const seen = new Set<string>();
  const programs = fc.record({
    codes: fc.tuple(code, code),
    always: fc.option(check, { nil: undefined }),
  });
  await fc.assert(
    fc.asyncProperty(programs, async ({ codes, always }) => {
      // A semaphore that only grows has no end of states, so here it is left alone.
      const bounded = codes.map((run) => (s, thread) =>
        run(
          new Proxy(s, {
            get: (_, key) =>
              key === "none" ? { acquire: () => s.y, release: () => s.y = 1 } : s[key],
          }),
          thread,
        )
      );
      seen.add(await compare(await stepsOf(threads(bounded, { always, repeats: true }))));
    }),
    { seed: 2, numRuns: RUNS / 2 },
  );
  assert.deepEqual([...seen].sort(), ["deadlock", "failed", "safe", "smaller"]);
});

Deno.test("a thread that loops on its own does not hide another's failure", async () => {
  const codes = [(s) => void (s.y = 1 - s.y), (s, { assert }) => (s.x = 1, assert(false))];
  const program = await stepsOf(threads(codes, { repeats: true }));
  assert.equal((await search(program, { isReduced: true })).verdict, "failed");
});

Deno.test("nor does it lose any of a game's threads, with their barriers and checks", async () => {
  const plain = fc.oneof(
    statement((to, value) => (t) => t.write(to, value), slot, slot),
    statement((to, from) => (t) => t.write(to, t.read(from) + 1), slot, slot),
    statement((from) => (t) => t.read(from), slot),
    statement((cell, min) => (t) => t.poll(cell, { min }), slot, bit),
    statement(
      (cell, other) => (t) => {
        t.write(cell, 1);
        t.assert((memory) => memory[other] === 2 ? { message: "seen" } : undefined);
      },
      slot,
      slot,
    ),
  );
  const guarded = statement(
    (locks, body) => (t) => {
      for (const lock of locks) t.lock(lock);
      body(t);
      for (const lock of locks) t.unlock(lock);
    },
    fc.shuffledSubarray([0, 1]),
    plain,
  );
  const phase = fc.array(guarded, { maxLength: 2 });
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(phase, phase), { minLength: 2, maxLength: 3 }),
      async (codes) => {
        const program = new GameProgram({
          threads: codes.map((_, id) => ({ id, name: `T${id}`, local: 0 })),
          locks: ["a", "b"],
          memory: [0, 0, 0],
          playTurn(_, thread) {
            const [first, second] = codes[thread.index];
            first.forEach((run) => run(thread)),
              thread.barrier(),
              second.forEach((run) => run(thread));
            return false;
          },
          nameCell: String,
          describeLostUpdate: () => "lost",
        });
        seen.add(await compare(program));
      },
    ),
    { seed: 3, numRuns: RUNS },
  );
  assert.deepEqual([...seen].sort(), ["deadlock", "race", "smaller"]);
});

Deno.test("three continents end in the same ways, on under a tenth of the states", async () => {
  const program = await programFor({ game: "continents", continents: 3 });
  const plain = await searchEnds(program, { maxTurns: 1 });
  const reduced = await searchEnds(program, { maxTurns: 1, isReduced: true });
  assert.deepEqual([reduced.verdict, reduced.ends], ["safe", plain.ends]);
  assert.ok(
    plain.ends.length > 1 && reduced.states * 10 < plain.states,
    `${reduced.states} of ${plain.states}`,
  );
});

Deno.test("a thread that can go on alone for very long does not hide a race among others", async () => {
  const program = await programFor({ game: "haunt", hunters: 2, locks: "none" });
  const { verdict } = await search(program, { isReduced: true, maxStates: 50_000 });
  assert.equal(verdict, "race");
});
