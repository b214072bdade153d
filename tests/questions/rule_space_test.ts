import assert from "node:assert/strict";
import * as fc from "fast-check";
import { haltonPoints, methodStream } from "../../lib/questions/halton.ts";
import { rangesOf } from "../../lib/questions/rule_space.ts";
import { evenSteps, searchSteps } from "../../lib/questions/steps.ts";

const game = { name: "any", rules: { x: { kind: "real", min: -1e300, max: 1e300, help: "" } } };
const rangeOf = (values, realSteps = evenSteps) =>
  rangesOf({ x: values }, { game, given: {}, realSteps })[0];

Deno.test("a real range moves in decimal steps, and a list rises", () => {
  const { count, at } = rangeOf({ from: -0.3, to: 0.7 });
  assert.deepEqual([count, ...[0, 1, 3_000, 6_000].map(at)], [10_001, -0.3, -0.2999, 0, 0.3]);
  assert.deepEqual([0, 1, 2].map(rangeOf([10, 0.5, 9]).at), [0.5, 9, 10]);
  assert.equal(rangeOf({ from: 0.5, to: 0.5 }).count, 1);
});

Deno.test("a search gives each power of ten as many steps, where a range has many", () => {
  const { count, at } = rangeOf({ from: 1e-8, to: 1 }, searchSteps);
  assert.deepEqual([count, ...[1, 9_000, 20_000].map(at)], [72_001, 1.001e-8, 1e-7, 3e-6]);
  assert.equal(rangeOf({ from: -1, to: -1e-8 }, searchSteps).at(52_000), -3e-6);
  assert.equal(rangeOf({ from: 0.5, to: 5 }, searchSteps).at(1), 0.5001);
});

Deno.test("any real range has both its ends, and never leaves them", async () => {
  const end = fc.double({ min: -1e300, max: 1e300, noNaN: true });
  const near = fc.tuple(end, fc.nat(40)).map(([at, steps]) => [at, at * (1 - 2 ** -52 * steps)]);
  await fc.assert(
    fc.property(
      fc.oneof(fc.tuple(end, end), near, fc.tuple(end, fc.constant(0))),
      fc.boolean(),
      (ends, isSearch) => {
        const [from, to] = ends.sort((a, b) => a - b).map((end) => end + 0);
        const { count, at } = rangeOf({ from, to }, isSearch ? searchSteps : evenSteps);
        const most = isSearch ? 1e13 + 1 : 100_003;
        assert.ok(Number.isInteger(count) && count >= 1 && count <= most, `${count}`);
        assert.deepEqual([at(0), at(count - 1)], [from, to]);
        for (const position of [1, count >> 1, count - 2].filter((i) => i > 0 && i < count)) {
          assert.ok(from <= at(position) && at(position) <= to);
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("Halton's first 180 points put one in each cell of a grid of 4 by 9 by 5", () => {
  const halton = haltonPoints(3, methodStream(0));
  const cellOf = (_, i) => halton(i).map((at, axis) => Math.floor(at * [4, 9, 5][axis])).join();
  assert.equal(new Set(Array.from({ length: 180 }, cellOf)).size, 180);
});
