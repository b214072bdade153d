import { type Random, seedStream, Stream } from "../../../engine/stream.ts";
import { type House, VAN } from "../plain/house.ts";
import type { FloorPlan } from "./view.ts";

const EMPTY = -1;
/** The work that all attempts share, in cells looked at, and the doors of a room that count. */
const EFFORT = 2_000_000;
const MOST_ATTEMPTS = 300;
const DOORS_WEIGHED = 8;

type Cell = readonly [x: number, y: number];

/** What every attempt at one house shares. */
interface Site {
  readonly house: House;
  readonly columns: number;
  readonly grid: readonly Cell[];
  readonly random: Random;
}

/**
 * Lays a house out on a grid, with the van at the left and rooms that share a door side by side
 * wherever it finds a way. It keeps the best of some greedy attempts, and always the same one.
 */
export function planFloor(house: House): FloorPlan {
  const count = house.rooms.length;
  const area = Math.ceil(count * (count <= 16 ? 1.2 : 1.3));
  const columns = Math.max(4, Math.ceil(Math.sqrt(area)));
  const grid = Array.from(
    { length: columns * Math.max(3, Math.ceil(area / columns)) },
    (_, i): Cell => [i % columns, Math.floor(i / columns)],
  );
  const site = { house, columns, grid, random: new Stream(seedStream(0, 0, 0)) };
  let best = attempt(site);
  for (let i = 1; i < Math.min(MOST_ATTEMPTS, EFFORT / count / grid.length); i++) {
    const next = attempt(site);
    if (next.cost < best.cost) best = next;
  }
  const xs = best.cells.map(([x]) => x);
  const ys = best.cells.map(([, y]) => y);
  const top = Math.min(...ys);
  return {
    columns: Math.max(...xs) + 1,
    rows: Math.max(...ys) - top + 1,
    cells: best.cells.map(([x, y]) => [x, y - top]),
  };
}

// Each room in turn takes the free cell that is nearest to its neighbours, give or take some luck.
function attempt({ house, columns, grid, random }: Site): { cells: Cell[]; cost: number } {
  const cells: Cell[] = [];
  const tenants = grid.map(() => EMPTY);
  const doorCost = ([x0, y0]: Cell, [x1, y1]: Cell): number => {
    const squared = (x1 - x0) ** 2 + (y1 - y0) ** 2;
    if (squared !== 2) return squared === 1 ? 1 : 6 + Math.sqrt(squared);
    const isCrossed = house.doors[tenants[y0 * columns + x1]]?.includes(tenants[y1 * columns + x0]);
    return isCrossed ? 5 : 2;
  };
  const settle = (room: number, at: number): void => {
    cells[room] = grid[at];
    tenants[at] = room;
  };
  settle(VAN, columns * random.draw(grid.length / columns));
  let cost = 0;
  for (const room of walkOrder(house, random).slice(1)) {
    const anchors = house.doors[room].flatMap((next) => next in cells ? [cells[next]] : [])
      .slice(0, DOORS_WEIGHED);
    let best = { at: EMPTY, cost: 0, score: Infinity };
    for (let at = 0; at < grid.length; at++) {
      if (tenants[at] !== EMPTY) continue;
      const cost = anchors.reduce((sum, anchor) => sum + doorCost(anchor, grid[at]), 0);
      // Filling a large grid from the left leaves fewer holes to be stranded in.
      const score = cost + random.draw(100) / 80 * Math.min(1, 8 / columns) ** 2 + grid[at][0] / 20;
      if (score < best.score) best = { at, cost, score };
    }
    settle(room, best.at);
    cost += best.cost;
  }
  return { cells, cost };
}

// The rooms in an order in which each has a door to an earlier one.
function walkOrder(house: House, random: Random): number[] {
  const order = new Set([VAN]);
  const open = [VAN];
  while (open.length > 0) {
    const [room] = open.splice(-1 - random.draw(Math.min(3, open.length)), 1);
    for (const next of house.doors[room]) {
      if (!order.has(next)) open.push(next);
      order.add(next);
    }
  }
  return [...order];
}
