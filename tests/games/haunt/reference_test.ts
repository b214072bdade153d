import assert from "node:assert/strict";
import { matchOf, totalsOf } from "../../support/games.ts";

Deno.test("the seeds 0 to 99,999 add up to the C yardstick's totals", () => {
  const { solved, ticks } = totalsOf(matchOf("haunt"), 100_000);
  assert.deepEqual([solved, ticks], [36388, 4484139]);
});

// From tests/bench/haunt.c: the first of 300 seeds, its six rules, and the sums of its columns.
const VECTORS = [
  [0, [4, 15, 15, 10, 8, 15], [114, 521, 13410, 306, 790, 104]],
  [0, [4, 15, 15, 10, 1, 15], [1, 55, 7076, 1, 1199, 0]],
  [0, [40, 15, 15, 10, 8, 15], [234, 809, 16777, 4236, 7374, 390]],
  [0, [4, 15, 15, 0, 8, 15], [80, 480, 15380, 163, 877, 160]],
  [0, [4, 15, 15, 100, 8, 15], [119, 446, 8135, 476, 672, 52]],
  [4294967301, [4, 15, 15, 10, 8, 15], [110, 516, 13448, 277, 828, 95]],
  [9007199254740692, [3, 40, 7, 25, 2, 60], [111, 596, 30871, 213, 230, 457]],
  [0, [1, 1, 1, 10, 8, 1], [0, 0, 300, 0, 300, 0]],
  [0, [12, 9, 30, 5, 3, 4], [65, 320, 6978, 215, 3380, 5]],
];

Deno.test("unusual rules and large seeds add up to the C yardstick's totals", () => {
  for (const [first, [hunters, boredom, fear, giveUp, capacity, ghostBoredom], sums] of VECTORS) {
    const rules = { hunters, boredom, fear, giveUp, capacity, ghostBoredom };
    const totals = totalsOf(matchOf("haunt", rules), 300, first);
    assert.deepEqual(Object.values(totals), sums, JSON.stringify(rules));
  }
});
