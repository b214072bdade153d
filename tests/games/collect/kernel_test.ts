import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MAX_SEED } from "../../../lib/engine/stream.ts";
import { kernelFor } from "../../../lib/games/collect/kernel/mod.ts";
import { RULES } from "../../../lib/games/collect/plain/rules.ts";
import { anyRules, anySeed } from "../../support/arbitrary.ts";
import { CATALOG, matchOf } from "../../support/games.ts";
import { assertKernelAgrees, assertLimitIsUnseen } from "../../support/kernel.ts";

function assertPlaysAll(rules, count: number, firstSeed = 0) {
  assert.deepEqual(assertKernelAgrees(matchOf("collect", rules), { firstSeed, count }), []);
}

Deno.test("the kernel gives the plain rules' measures under any small rules", () => {
  const cases = fc.tuple(anyRules(CATALOG.game("collect"), 30), anySeed, fc.nat({ max: 4 }));
  return fc.assert(
    fc.property(cases, ([rules, seed, count]) => {
      assertPlaysAll({ maxTicks: 300, ...rules }, count, Math.min(seed, MAX_SEED - count));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("the kernel gives the plain rules' measures on any board that it covers", () => {
  const anyBoard = fc.record({
    size: fc.integer({ min: 25, max: 128 }),
    players: fc.integer({ min: 1, max: 8 }),
    itemPercent: fc.integer({ min: 1, max: 4 }),
    priority: fc.constantFrom(...RULES.priority.values),
    bots: fc.constantFrom("greedy", "greedy+random", "random+greedy+greedy"),
  });
  return fc.assert(
    fc.property(fc.tuple(anyBoard, anySeed), ([rules, seed]) => assertPlaysAll(rules, 1, seed)),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("the kernel gives its runs in seed order, past 2^32 and up to the last seed", () => {
  assertPlaysAll({}, 300, 2 ** 32 - 150);
  assertPlaysAll({}, 20, MAX_SEED - 19);
});

Deno.test("the kernel serves a crowd on a full board in the rules' order", () => {
  for (let players = RULES.players.min; players <= RULES.players.max; players++) {
    for (const priority of RULES.priority.values) {
      assertPlaysAll({ size: 3, itemPercent: 100, players, priority, bots: "random" }, 10);
      assertPlaysAll({ size: 5, itemPercent: 100, players, priority }, 10);
    }
  }
});

Deno.test("the kernel plays boards on both sides of a vector's rows and of a band's", () => {
  for (const size of [8, 9, 16, 17, 24, 25, 48, 49]) {
    for (const itemPercent of [1, 15]) assertPlaysAll({ size, itemPercent, players: 3 }, 8);
  }
});

Deno.test("the kernel plays its largest board, sparse and full", () => {
  assertPlaysAll({ size: 128, itemPercent: 1, players: 1 }, 5);
  assertPlaysAll({ size: 128, itemPercent: 1, bots: "greedy+random" }, 5);
  assertPlaysAll({ size: 128, itemPercent: 100, players: 8 }, 1);
});

Deno.test("a batch has the plain rules' rows on both sides of the greatest size", () => {
  const rules = fc.record({
    players: fc.integer({ min: 1, max: 8 }),
    itemPercent: fc.integer({ min: 1, max: 100 }),
    maxTicks: fc.integer({ min: 1, max: 300 }),
    priority: fc.constantFrom(...RULES.priority.values),
    bots: fc.constantFrom("greedy", "random+greedy"),
  });
  const sides = { within: { size: 128 }, beyond: { size: 129 } };
  return fc.assert(
    fc.asyncProperty(
      fc.record({ rules, seed: anySeed }),
      (drawn) => assertLimitIsUnseen("collect", { ...drawn, ...sides }),
    ),
    { seed: 1, numRuns: 10 },
  );
});

Deno.test("there is no kernel for a plug-in's bot, a person or slowed bots", () => {
  const beyond = [
    matchOf("collect", {}, { humans: [2] }),
    matchOf("collect", {}, { botPace: 2 }),
  ];
  for (const { prepared } of beyond) assert.equal(kernelFor(prepared), undefined);
  const seating = matchOf("collect").prepared;
  const [greedy] = seating.bots;
  assert.equal(kernelFor({ ...seating, bots: [greedy, { ...greedy }] }), undefined);
});

Deno.test("kernels for different rules may take turns", () => {
  const crowded = { size: 40, players: 7, itemPercent: 60, priority: "rotate", maxTicks: 50 };
  const kernel = kernelFor(matchOf("collect").prepared)!;
  const columns = Array.from({ length: 9 }, () => new Float64Array(1000));
  assertPlaysAll(crowded, 2);
  kernel.play({ firstSeed: 0, count: 1000 }, columns);
  // The check values of docs/games.md.
  const [, , ticks, margins, , wins1, wins2] = columns.map((all) => all.reduce((a, b) => a + b));
  assert.deepEqual([ticks, wins1, wins2, margins], [87_088, 496, 448, 7_965]);
});
