import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { gridNeighbours } from "../../mod.ts";

const apart = (a: number, b: number, size: number, wraps = true) =>
  wraps ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b);

Deno.test("a cell's neighbours are the other cells within the radius, each once", async () => {
  const side = fc.integer({ min: 1, max: 8 });
  const flag = fc.boolean();
  const grids = fc.record({
    width: side,
    height: side,
    radius: fc.nat(4),
    diagonals: flag,
    wraps: flag,
  });
  const property = fc.property(grids, (grid) => {
    const { width, height, radius, diagonals, wraps } = grid;
    const around = gridNeighbours(grid);
    const cells = [...Array(width * height).keys()];
    for (const cell of cells) {
      const expected = cells.filter((other) => {
        const x = apart(cell % width, other % width, width, wraps);
        const y = apart(Math.floor(cell / width), Math.floor(other / width), height, wraps);
        return other !== cell && (diagonals ? Math.max(x, y) : x + y) <= radius;
      });
      assert.deepEqual(around(cell).sort((a, b) => a - b), expected);
      const thirds = expected.filter((other) => other % 3 === 1);
      assert.equal(around.count(cell, cells.map((other) => other % 3), 1), thirds.length);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  assert.throws(() => gridNeighbours({ width: 3 })(9), /from 0 to 8, not 9/);
});

Deno.test("a grid's lists are the caller's own, and follow the options of each call", () => {
  gridNeighbours({ width: 3 })(4).fill(0);
  assert.deepEqual(gridNeighbours({ width: 3 })(4), [0, 1, 2, 3, 5, 6, 7, 8]);
  assert.deepEqual(gridNeighbours({ width: 3, diagonals: false })(4), [1, 3, 5, 7]);
  assert.throws(() => gridNeighbours({ width: 5 })(12.5), /not 12.5/);
});

Deno.test("a grid lists its neighbours row by row, also round the edges and for a wide radius", () => {
  assert.deepEqual(gridNeighbours({ width: 4, wraps: true })(0), [15, 12, 13, 3, 1, 7, 4, 5]);
  assert.deepEqual(gridNeighbours({ width: 4, wraps: true })(7), [2, 3, 0, 6, 4, 10, 11, 8]);
  const line = gridNeighbours({ width: 40, height: 1, radius: 16 });
  assert.deepEqual(line(1), [0, ...Array.from({ length: 16 }, (_, i) => 2 + i)]);
  assert.deepEqual(line(39), Array.from({ length: 16 }, (_, i) => 23 + i));
  // These cells' numbers do not fit in 32 bits.
  const vast = gridNeighbours({ width: 100_000, diagonals: false, wraps: true });
  assert.deepEqual(vast(1), [9_999_900_001, 0, 2, 100_001]);
  assert.deepEqual(vast(5e9 + 1), [4_999_900_001, 5e9, 5e9 + 2, 5_000_100_001]);
});

Deno.test("a grid's pick draws what random.pick draws from the list", () => {
  const [one, other] = [0, 0].map((index) => new Stream(seedStream(1, 0, index)));
  for (const options of [{}, { wraps: true }, { radius: 2, diagonals: false }]) {
    const around = gridNeighbours({ width: 6, height: 5, ...options });
    const cells = [...Array(30).keys()];
    assert.deepEqual(
      cells.map((cell) => around.pick(cell, one)),
      cells.map((cell) => other.pick(around(cell))),
    );
  }
  assert.throws(() => gridNeighbours({ width: 3 }).pick(9, one), /from 0 to 8, not 9/);
  assert.throws(() => gridNeighbours({ width: 3 }).pick(4), /pick\(4\), but .* and then random/);
  assert.throws(() => gridNeighbours({ width: 1 }).pick(0, one), /needs a list with an item/);
});
