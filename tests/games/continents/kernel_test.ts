import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MAX_SEED } from "../../../lib/engine/stream.ts";
import { outcomeKeyOf } from "../../../lib/games/continents/kernel/outcome.ts";
import { anyRules, anySeed } from "../../support/arbitrary.ts";
import { CATALOG, matchOf, totalsOf } from "../../support/games.ts";
import { assertKernelAgrees, assertLimitIsUnseen, kernelOf } from "../../support/kernel.ts";

const BUSY = { dragonMeals: 1, respawn: true };

function assertPlaysAll(rules, count: number, firstSeed = 0) {
  assert.deepEqual(assertKernelAgrees(matchOf("continents", rules), { firstSeed, count }), []);
}

Deno.test("the kernel gives the plain rules' measures under any small rules", () => {
  const cases = fc.tuple(anyRules(CATALOG.game("continents"), 15), anySeed, fc.nat({ max: 8 }));
  return fc.assert(
    fc.property(cases, ([rules, seed, count]) => {
      assertPlaysAll(rules, count, Math.min(seed, MAX_SEED - count));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a batch has the plain rules' rows on both sides of the greatest capacity", () => {
  const rules = fc.record({
    continents: fc.integer({ min: 1, max: 5 }),
    travellers: fc.nat({ max: 18 }),
    dragonMeals: fc.nat({ max: 18 }),
    respawn: fc.boolean(),
    players: fc.nat({ max: 200 }),
    shareA: fc.nat({ max: 100 }),
  });
  const sides = { within: { capacity: 15 }, beyond: { capacity: 16 } };
  return fc.assert(
    fc.asyncProperty(
      fc.record({ rules, seed: anySeed }),
      (drawn) => assertLimitIsUnseen("continents", { ...drawn, ...sides }),
    ),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("the kernel gives its runs in seed order, past 2^32 and past what it has space for", () => {
  assertPlaysAll({}, 100, 2 ** 32 - 50);
  assertPlaysAll({}, 20, MAX_SEED - 19);
  assertPlaysAll({ epochs: 1 }, 1024 + 30);
});

Deno.test("the kernel plays the rules at each of its limits", () => {
  for (const shareA of [0, 50, 100]) {
    for (const [travellers, dragonMeals] of [[0, 0], [7, 1], [1000, 0], [2, 1000]]) {
      const rules = { capacity: 15, players: 100, respawn: true, travellers, dragonMeals, shareA };
      assertPlaysAll(rules, 3);
    }
  }
  assertPlaysAll({ ...BUSY, continents: 1000, capacity: 15, players: 16_000, epochs: 3 }, 1);
  assertPlaysAll({ ...BUSY, players: 1_000_000 }, 1);
  assertPlaysAll({ ...BUSY, roster: { types: "AHHA".repeat(250_000), dragon: 3 } }, 1);
});

Deno.test("the kernel's queue keeps its order through many trips around its space", () => {
  for (const players of [30, 5_000]) assertPlaysAll({ ...BUSY, players, epochs: 4_000 }, 1);
});

// The dragon eats everyone each epoch, so the queue's 1,000,000 players turn over once in 66,667.
Deno.test("the kernel's longest run with its longest queue stays within its memory", () => {
  const rules = { continents: 1, capacity: 15, dragonMeals: 15, respawn: true, shareA: 100 };
  const match = matchOf("continents", { ...rules, players: 1_000_000, epochs: 1_000_000 });
  const columns = Array.from({ length: 8 }, () => new Float64Array(1));
  kernelOf(match).play({ firstSeed: 0, count: 1 }, columns);
  assert.deepEqual(columns.map(([value]) => value), [0, 0, 15_000_000, 0, 15, 0, 999_985, 0]);
});

// Runs so long are too slow to play here. tests/system/yardstick has their rows, on both sides.
Deno.test("there is a kernel for the most epochs times continents, and none for more", () => {
  const hasKernel = (epochs) =>
    kernelOf(matchOf("continents", { continents: 1000, epochs })) !== undefined;
  assert.deepEqual([4_000, 4_001].map(hasKernel), [true, false]);
});

Deno.test("kernels for rules that differ in any one of them may take turns", () => {
  const changes = [
    { epochs: 9 },
    { continents: 3 },
    { capacity: 4 },
    { travellers: 1 },
    { dragonMeals: 2 },
    { respawn: false },
    { players: 17 },
    { shareA: 70 },
    { roster: { types: "AAHAHHHAAAHA" } },
    { roster: { types: "HHAHAAAHHHAH", dragon: 0 } },
  ];
  const usual = matchOf("continents", BUSY);
  for (const change of changes) {
    const changed = matchOf("continents", { ...BUSY, ...change });
    assert.notDeepEqual(totalsOf(changed, 10), totalsOf(usual, 10));
    for (const match of [usual, changed]) assertKernelAgrees(match, { firstSeed: 0, count: 10 });
  }
});

// At the greatest capacity every set of rules is spread over the whole table, so they share entries.
Deno.test("rules that take over each other's entries of the table keep their own outcomes", () => {
  const matches = [[1, 0], [0, 1], [2, 2]].map(([travellers, dragonMeals]) => {
    const crowd = { capacity: 15, continents: 100, players: 1500, epochs: 1 };
    return matchOf("continents", { ...crowd, travellers, dragonMeals });
  });
  for (const match of [...matches, ...matches]) {
    assertKernelAgrees(match, { firstSeed: 0, count: 10 });
  }
});

Deno.test("no two values of the rules that decide an outcome have one key, and none has 0", () => {
  const keys = [0];
  for (const travellers of [0, 1, 2, 1000]) {
    for (const dragonMeals of [0, 1, 2, 999, 1000]) {
      for (const respawn of [false, true]) {
        keys.push(outcomeKeyOf({ travellers, dragonMeals, respawn }));
      }
    }
  }
  assert.equal(new Set(keys).size, keys.length);
});
