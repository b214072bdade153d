import assert from "node:assert/strict";
import * as fc from "fast-check";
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
