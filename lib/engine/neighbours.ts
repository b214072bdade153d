// The cells around a cell, for users' models. Nothing here belongs in a state.
import { checkWhole, wrap } from "./numbers.ts";
import { checkOptionNames, checkSwitch, refuseExtra } from "./slips.ts";

const MAX_SIDE = 100_000;

const OPTIONS = {
  of: "gridNeighbours",
  known: ["width", "height", "radius", "diagonals", "wraps"],
};
const GRID = { name: "gridNeighbours", usage: "it takes all its options in one object" };
const AROUND = { name: "a grid's neighbours", usage: "they take one cell: row * width + column" };

type Grid = Required<Parameters<typeof gridNeighbours>[0]>;
type Neighbours = ReturnType<typeof gridNeighbours>;

/** A model asks for the same grid at every tick. */
let latest: (Grid & { readonly around: Neighbours }) | undefined;

/**
 * Returns a function that lists the neighbours of a cell on a grid, row by row. A cell is the
 * number `row * width + column`.
 *
 * @example
 * ```ts
 * import { gridNeighbours } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const around = gridNeighbours({ width: 3 });
 * assert.deepEqual(around(0), [1, 3, 4]);
 * assert.equal(around.count(0, "xxo-x---x", "x"), 2);
 * ```
 *
 * @param grid The size of the grid, and the shape of a neighbourhood.
 * @returns The function. Each call returns a new list, which excludes the cell itself.
 */
export function gridNeighbours(grid: {
  /** The number of columns. */
  width: number;
  /** The number of rows. The default is the width. */
  height?: number;
  /** The greatest number of steps to a neighbour. The default is 1. */
  radius?: number;
  /** `true` (the default) for a Moore neighbourhood, and `false` for a von Neumann one. */
  diagonals?: boolean;
  /** Whether the grid wraps around at its edges, as a torus. The default is `false`. */
  wraps?: boolean;
}): {
  (cell: number): number[];
  /** Counts the neighbours of `cell` whose entry in `values` equals `value`. */
  count<T>(cell: number, values: ArrayLike<T>, value: T): number;
} {
  if (arguments.length > 1) refuseExtra([...arguments], GRID);
  const { width, height = width, radius = 1, diagonals = true, wraps = false } = checkOptionNames(
    grid,
    OPTIONS,
  );
  const isSame = latest !== undefined && latest.width === width && latest.height === height &&
    latest.radius === radius && latest.diagonals === diagonals && latest.wraps === wraps;
  if (!isSame) {
    const shape = { width, height, radius, diagonals, wraps };
    latest = { ...shape, around: neighboursIn(shape) };
  }
  return latest!.around;
}

function neighboursIn({ width, height, radius, diagonals, wraps }: Grid): Neighbours {
  checkSwitch(diagonals, "a grid's diagonals");
  checkSwitch(wraps, "a grid's wraps");
  checkWhole(width, { name: "A grid's width", min: 1, max: MAX_SIDE });
  checkWhole(height, { name: "A grid's height", min: 1, max: MAX_SIDE });
  checkWhole(radius, { name: "A grid's radius", min: 0, max: 1_000 });
  const steps: { down: number; right: number }[] = [];
  for (let down = -radius; down <= radius; down++) {
    const reach = diagonals ? radius : radius - Math.abs(down);
    for (let right = -reach; right <= reach; right++) {
      if (down !== 0 || right !== 0) steps.push({ down, right });
    }
  }
  const offsets = Array.from(steps, ({ down, right }) => down * width + right | 0);
  // Round a small grid, two steps can lead to one cell.
  const mayRepeat = wraps && 2 * radius >= Math.min(width, height);

  const isInside = (cell: number): boolean => {
    const row = cell / width | 0;
    const column = cell - row * width;
    return row >= radius && row < height - radius && column >= radius && column < width - radius &&
      Number.isInteger(cell);
  };
  const nearEdge = (cell: number): number[] => {
    checkWhole(cell, { name: "A cell of this grid", min: 0, max: width * height - 1 });
    const row = cell / width | 0;
    const column = cell - row * width;
    const cells: number[] = [];
    for (const { down, right } of steps) {
      const y = row + down;
      const x = column + right;
      if (wraps) cells.push(wrap(y, height) * width + wrap(x, width));
      else if (y >= 0 && y < height && x >= 0 && x < width) cells.push(y * width + x);
    }
    return mayRepeat ? [...new Set(cells)].filter((other) => other !== cell) : cells;
  };
  const around = (cell: number, second?: unknown, third?: unknown): number[] => {
    if (second !== undefined) refuseExtra([cell, second, third], AROUND);
    if (!isInside(cell)) return nearEdge(cell);
    const cells = offsets.slice();
    for (let i = 0; i < cells.length; i++) cells[i] += cell;
    return cells;
  };
  around.count = <T>(cell: number, values: ArrayLike<T>, value: T): number => {
    const inside = isInside(cell);
    const from = inside ? cell : 0;
    const others = inside ? offsets : nearEdge(cell);
    let count = 0;
    for (let i = 0; i < others.length; i++) count += +(values[from + others[i]] === value);
    return count;
  };
  return around;
}
