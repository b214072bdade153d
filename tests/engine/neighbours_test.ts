import assert from "node:assert/strict";
import * as fc from "fast-check";
import { gridNeighbours, Space } from "../../mod.ts";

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

Deno.test("a point's neighbours are those within the radius, round the edges and after moves", async () => {
  // Quarters are exact, so that many pairs lie at the very radius.
  const quarters = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 4);
  const points = fc.array(
    fc.record({
      x: quarters(0, 79),
      y: quarters(0, 47),
      dx: quarters(-90, 90),
      dy: quarters(-9, 9),
    }),
    { maxLength: 90, size: "max" },
  );
  const property = fc.property(points, quarters(0, 30), (points, radius) => {
    const space = new Space(points, { width: 20, height: 12, radius });
    for (const point of points) {
      const x = (point.x + point.dx + 40) % 20;
      space.move(point, point.dx, point.dy);
      assert.equal(point.x, x);
      const expected = points.filter((other) =>
        other !== point &&
        apart(point.x, other.x, 20) ** 2 + apart(point.y, other.y, 12) ** 2 <= radius ** 2
      );
      const places = (some) => some.map((other) => points.indexOf(other)).sort();
      assert.deepEqual(places(space.near(point)), places(expected));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  assert.throws(
    () => new Space([{ x: NaN, y: 0 }], { width: 1, radius: 1 }),
    /x NaN, y 0 is not in/,
  );
});

Deno.test("a point whose place was assigned is an error for as long as it would be missed", () => {
  const points = Array.from({ length: 100 }, (_, i) => ({ x: i % 10 * 10, y: i - i % 10 }));
  const space = new Space(points, { width: 100, radius: 2 });
  assert.deepEqual(space.near(points[55]), []);
  Object.assign(points[0], { x: 51, y: 50 });
  assert.throws(() => space.near(points[55]), /would miss the point at x 51, y 50/);
  assert.deepEqual(new Space(points, { width: 100, radius: 2 }).near(points[55]), [points[0]]);
  // Within its tile it is found where it is.
  Object.assign(points[0], { x: 9, y: 0 });
  assert.deepEqual(space.near(points[1]), [points[0]]);
});

Deno.test("a grid's lists are the caller's own, and follow the options of each call", () => {
  gridNeighbours({ width: 3 })(4).fill(0);
  assert.deepEqual(gridNeighbours({ width: 3 })(4), [0, 1, 2, 3, 5, 6, 7, 8]);
  assert.deepEqual(gridNeighbours({ width: 3, diagonals: false })(4), [1, 3, 5, 7]);
  assert.throws(() => gridNeighbours({ width: 5 })(12.5), /not 12.5/);
});
