import assert from "node:assert/strict";
import * as fc from "fast-check";
import { WILLOW_HOUSE } from "../../lib/games/haunt/plain/willow_house.ts";
import { House } from "../../lib/games/haunt/plain/house.ts";
import { planFloor } from "../../lib/games/haunt/picture/floor_plan.ts";

Deno.test("every room of any house gets a cell of its own on the plan", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 30 }), (picks) => {
      const doors = picks.map((pick, i) => ({ from: `${pick % (i + 1)}`, to: `${i + 1}` }));
      const { cells, columns, rows } = planFloor(new House(doors));
      assert.equal(new Set(cells.map(String)).size, picks.length + 1);
      assert.ok(cells.every(([x, y]) => x >= 0 && x < columns && y >= 0 && y < rows));
    }),
    { numRuns: 10 },
  );
});

Deno.test("in Willow House, rooms that share a door touch", () => {
  const house = new House(WILLOW_HOUSE);
  const { cells, columns } = planFloor(house);
  assert.equal(columns, 4);
  house.doors.forEach((rooms, from) => {
    for (const to of rooms) {
      const [[x0, y0], [x1, y1]] = [cells[from], cells[to]];
      assert.equal(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)), 1);
    }
  });
});
