import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { MAX_SEED } from "../../../lib/engine/stream.ts";
import { kernelFor } from "../../../lib/games/haunt/kernel/mod.ts";
import { anyRules, anySeed } from "../../support/arbitrary.ts";
import { CATALOG, matchOf } from "../../support/games.ts";
import { assertKernelAgrees, assertLimitIsUnseen } from "../../support/kernel.ts";

const STRATEGIES = ["random", "methodical"];

/** A house in which room `i` has doors to these earlier rooms. */
function houseOf(rooms: number, earlier: (i: number) => number[]) {
  return Array.from({ length: rooms - 1 }, (_, i) => i + 1)
    .flatMap((i) => earlier(i).map((from) => ({ from: `r${from}`, to: `r${i}` })));
}

const tree = (rooms: number) => houseOf(rooms, (i) => [Math.floor((i - 1) / 3)]);
const star = (rooms: number) => houseOf(rooms, () => [0]);
const maze = (rooms: number) => houseOf(rooms, (i) => i < 5 ? [i - 1] : [i - 1, i - 5]);

function assertPlaysAll(rules, count: number, firstSeed = 0) {
  for (const strategy of STRATEGIES) {
    const match = matchOf("haunt", { ...rules, strategy });
    assert.deepEqual(assertKernelAgrees(match, { firstSeed, count }), []);
  }
}

Deno.test("the kernel gives the plain rules' measures under any small rules", () => {
  const cases = fc.tuple(anyRules(CATALOG.game("haunt"), 24), anySeed, fc.nat({ max: 40 }));
  return fc.assert(
    fc.property(cases, ([rules, seed, count]) => {
      const firstSeed = Math.min(seed, MAX_SEED - count);
      assertKernelAgrees(matchOf("haunt", rules), { firstSeed, count });
    }),
    { seed: 1, numRuns: 150 },
  );
});

Deno.test("the kernel gives its runs in seed order, past 2^32 and past what it has space for", () => {
  assertPlaysAll({}, 300, 2 ** 32 - 150);
  assertPlaysAll({}, 20, MAX_SEED - 19);
  assertPlaysAll({ hunters: 1, boredom: 3 }, 4096 + 30);
});

Deno.test("the kernel plays the rules at each of its limits", () => {
  assertPlaysAll({ boredom: 255 }, 20);
  assertPlaysAll({ fear: 255, house: tree(2), hunters: 1, ghostBoredom: 60, boredom: 60 }, 20);
  assertPlaysAll({ ghostBoredom: 255 }, 20);
  assertPlaysAll({ hunters: 254, capacity: 3, boredom: 3, fear: 2 }, 2);
  for (const capacity of [254, 255, 256, 257]) {
    assertPlaysAll({ hunters: 254, capacity, house: tree(2) }, 2);
  }
  for (const house of [tree(254), star(254), maze(254)]) {
    assertPlaysAll({ house, hunters: 12, boredom: 60, ghostBoredom: 100, giveUp: 2 }, 20);
  }
});

Deno.test("the kernel plays houses on both sides of each size of its tables", () => {
  for (const rooms of [8, 9, 16, 17, 129, 130]) {
    assertPlaysAll({ house: tree(rooms), hunters: 6, boredom: 40, ghostBoredom: 60 }, 20);
  }
});

Deno.test("a batch has the plain rules' rows on both sides of each limit", async () => {
  const limits = [
    ["boredom", 255, 256],
    ["fear", 255, 256],
    ["ghostBoredom", 255, 256],
    ["hunters", 254, 255],
    ["house", tree(254), tree(255)],
  ];
  const rules = fc.record({
    strategy: fc.constantFrom(...STRATEGIES),
    giveUp: fc.nat({ max: 100 }),
    capacity: fc.integer({ min: 8, max: 257 }),
  });
  for (const [rule, most, more] of limits) {
    const sides = { within: { [rule]: most }, beyond: { [rule]: more } };
    await fc.assert(
      fc.asyncProperty(
        fc.record({ rules, seed: anySeed }),
        (drawn) => assertLimitIsUnseen("haunt", { ...drawn, ...sides }),
      ),
      { seed: 1, numRuns: 5 },
    );
  }
});

Deno.test("there is no kernel for a plug-in's strategy", () => {
  const hunt = matchOf("haunt").prepared;
  assert.equal(kernelFor({ ...hunt, strategy: { ...hunt.strategy } }), undefined);
});

Deno.test("the kernel leaves just the runs in which a trail reaches 255 steps", () => {
  const house = houseOf(30, (i) => [i === 1 ? 0 : 1, ...i > 2 ? [i - 1] : []]);
  const match = matchOf("haunt", { house, hunters: 2, giveUp: 0, boredom: 255, ghostBoredom: 30 });
  const outgrown = [];
  for (let seed = 0; seed < 100; seed++) {
    const simulation = new Simulation(match, seed);
    const isLong = () => simulation.state.hunters.some(({ trail }) => trail.length === 255);
    while (!simulation.isOver && !isLong()) simulation.step();
    if (isLong()) outgrown.push(seed);
  }
  assert.ok(outgrown.length > 5 && outgrown.length < 95, `${outgrown.length} are outgrown`);
  assert.deepEqual(assertKernelAgrees(match, { firstSeed: 0, count: 100 }), outgrown);
});

Deno.test("kernels for different rules may take turns", () => {
  const matches = [{ hunters: 9, house: maze(70) }, { hunters: 2 }].map((rules) =>
    matchOf("haunt", rules)
  );
  for (const match of [...matches, ...matches]) {
    assertKernelAgrees(match, { firstSeed: 7, count: 5 });
  }
});
