import assert from "node:assert/strict";
import { Sampler } from "../../lib/questions/effects/sampler.ts";

Deno.test("a sample that never has a value is left out once it has had its share of the budget", async () => {
  const sums = { samples: 0, leftOut: 0, add: () => sums.samples++ };
  const sampler = new Sampler(sums, {
    measures: { y: "real" },
    firstSeed: 0,
    budget: 60_000,
    halfRuns: 1,
    rulesOf: (sample) => [{ sample }],
  });
  let wasted = 0;
  await sampler.playAll(async function* (tasks) {
    for (const task of tasks) {
      const isHopeless = task.rules.sample === 0;
      if (isHopeless) wasted += task.count;
      const values = new Float64Array(task.count).fill(isHopeless ? NaN : 1);
      yield { ...task, columns: { y: { values } } };
    }
  });
  // The 60 halves of the first stage have room for 1,000 runs each, and doubling reaches 1,024.
  assert.deepEqual([wasted, sums.leftOut], [2 * 1_024, 1]);
  assert.deepEqual(sampler.lacking, { sample: 0 });
});
