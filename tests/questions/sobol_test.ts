import assert from "node:assert/strict";
import { SobolSums } from "../../lib/questions/effects/sobol.ts";

function point(first, second) {
  return [{ mean: first, runs: 1 }, { mean: second, runs: 1 }];
}

Deno.test("luck keeps its share when a far larger sample changes the unit", () => {
  const sums = new SobolSums(1);
  // Runs of 0 and 2 have a variance of 2. Means that are 2^40 apart have one of 2^79.
  sums.add([point(0, 2), point(0, 2), point(0, 2)]);
  sums.add([point(2 ** 40, 2 ** 40), point(0, 0), point(0, 0)]);
  assert.equal(sums.luck, 2 / (2 + 2 ** 79));
});
