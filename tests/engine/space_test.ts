import assert from "node:assert/strict";
import * as fc from "fast-check";
import { NO_AUDIT, withSpaceAudit } from "../../lib/engine/space.ts";
import { Space } from "../../mod.ts";

const WIDTH = 20;
const HEIGHT = 12;

// Quarters are exact, so that many pairs lie at the very radius.
const quarters = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 4);
const anyPoints = fc.array(
  fc.record({
    x: quarters(0, 79),
    y: quarters(0, 47),
    dx: quarters(-90, 90),
    dy: quarters(-9, 9),
  }),
  { maxLength: 90, size: "max" },
);

/** Asserts that `near` gives what a look at every point does. */
function assertNear(space, point, { points, radius, wraps }) {
  const apart = (a: number, b: number, size: number) =>
    wraps ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b);
  const expected = points.filter((other) =>
    other !== point &&
    apart(point.x, other.x, WIDTH) ** 2 + apart(point.y, other.y, HEIGHT) ** 2 <= radius ** 2
  );
  const places = (some) => some.map((other) => points.indexOf(other)).sort();
  assert.deepEqual(places(space.near(point)), places(expected));
}

Deno.test("a point's neighbours are those within the radius, round the edges and after moves", async () => {
  const property = fc.property(anyPoints, quarters(0, 30), (points, radius) => {
    const space = new Space(points, { width: WIDTH, height: HEIGHT, radius });
    for (const point of points) {
      const x = (point.x + point.dx + 40) % 20;
      space.move(point, point.dx, point.dy);
      assert.equal(point.x, x);
      assertNear(space, point, { points, radius, wraps: true });
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  assert.throws(
    () => new Space([{ x: NaN, y: 0 }], { width: 1, radius: 1 }),
    /x NaN, y 0 is not in/,
  );
});

Deno.test("neighbours follow the points that come, move and go, with or without wrapping", async () => {
  const cases = [anyPoints, quarters(0, 20), fc.boolean(), fc.nat(40)] as const;
  const property = fc.property(...cases, (all, radius, wraps, first) => {
    const given = Object.freeze(all.slice(0, first));
    const space = new Space(given, { width: WIDTH, height: HEIGHT, radius, wraps });
    const points = [...given];
    assert.deepEqual(space.points(), given);
    for (const [i, point] of all.entries()) {
      if (i >= first) {
        space.add(point);
        points.push(point);
      }
      if (space.has(point)) space.move(point, point.dx, point.dy);
      if (i % 4 === 3) space.remove(points.splice(i * 7 % points.length, 1)[0]);
      assertNear(space, point, { points, radius, wraps });
    }
    assert.deepEqual(space.points(), points);
    assert.deepEqual(all.filter((point) => space.has(point)), points);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

Deno.test("without wrapping, a point stops at an edge and distances do not cross it", () => {
  const a = { x: 1, y: 1 };
  const b = { x: 9, y: 5 };
  const space = new Space([a, b], { width: 10, height: 6, radius: 3, wraps: false });
  assert.deepEqual([space.dx(a, b), space.dy(b, a)], [8, -4]);
  space.move(a, -5, 2);
  space.move(b, 2, 2);
  assert.deepEqual([a, b], [{ x: 0, y: 3 }, { x: 10, y: 6 }]);
  assert.throws(() => new Space([], { width: 1, radius: 1, wraps: "no" }), /or false, not "no"/);
});

Deno.test("a point cannot be added twice or from outside, nor be moved or removed once it is gone", () => {
  const point = { x: 1, y: 2 };
  const space = new Space([point], { width: 5, radius: 1 });
  assert.throws(() => space.add(point), /the point at x 1, y 2 a second time/);
  assert.throws(() => space.add({ x: 6, y: 0 }), /x 6, y 0 is not in a space of 5 by 5/);
  assert.throws(() => space.add(point, 3, 4), /add\(\) takes one point/);
  assert.throws(() => space.remove(point, point), /remove\(\) takes one point/);
  assert.deepEqual(space.points(), [point]);
  space.remove(point);
  assert.throws(() => space.remove(point), /remove\(\) was given {"x":1,"y":2}, which was removed/);
  assert.throws(() => space.move(point, 0, 0), /move\(\) was given .* which was removed/);
  [point].forEach(space.add, space);
  assert.deepEqual(space.points(), [point]);
});

Deno.test("a space that starts empty and grows looks at few points to find the near ones", () => {
  const space = new Space([], { width: 100, radius: 1 });
  let looks = 0;
  for (let i = 0; i < 2_500; i++) {
    space.add({
      y: Math.floor(i / 50) * 2,
      get x() {
        looks++;
        return i % 50 * 2;
      },
    });
  }
  assert.ok(looks < 4 * 2_500, `${looks} looks to add them`);
  looks = 0;
  assert.equal(withSpaceAudit(NO_AUDIT, () => space.near({ x: 51, y: 50 })).length, 2);
  assert.ok(looks < 40, `${looks} looks`);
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
