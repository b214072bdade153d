// The cells around a cell, for users' models. Nothing here belongs in a state.
import { checkWhole, wrap } from "./numbers.ts";
import { checkOptionNames, checkSwitch, refuseCall, refuseExtra } from "./slips.ts";
import type { Random } from "./stream.ts";

const MAX_SIDE = 100_000;

// Up to this radius a grid remembers the neighbourhoods near its edges, in at most 8 MB.
const MAX_REMEMBERED_RADIUS = 15;

const OPTIONS = {
  of: "gridNeighbours",
  known: ["width", "height", "radius", "diagonals", "wraps"],
};
const GRID = { name: "gridNeighbours", usage: "it takes all its options in one object" };
const AROUND = { name: "a grid's neighbours", usage: "they take one cell: row * width + column" };
const PICK = { name: "pick", usage: "a grid's pick(cell, random) takes a cell, and then random" };

type Grid = Required<Parameters<typeof gridNeighbours>[0]>;
type Around = (cell: number, second?: unknown, third?: unknown) => number[];

/** The neighbours of the cells of a grid, as {@linkcode gridNeighbours} returns them. */
export interface GridNeighbours {
  /** Returns a new list of the neighbours of `cell`. */
  (cell: number): number[];
  /** Counts the neighbours of `cell` whose entry in `values` equals `value`. */
  count<T>(cell: number, values: ArrayLike<T>, value: T): number;
  /** Draws a neighbour of `cell`: the same one as `random.pick` would draw from their list. */
  pick(cell: number, random: Random): number;
}

/** A model asks for the same grid at every tick. */
let latest: (Grid & { readonly around: GridNeighbours }) | undefined;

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
}): GridNeighbours {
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

function neighboursIn(grid: Grid): GridNeighbours {
  checkSwitch(grid.diagonals, "a grid's diagonals");
  checkSwitch(grid.wraps, "a grid's wraps");
  checkWhole(grid.width, { name: "A grid's width", min: 1, max: MAX_SIDE });
  checkWhole(grid.height, { name: "A grid's height", min: 1, max: MAX_SIDE });
  checkWhole(grid.radius, { name: "A grid's radius", min: 0, max: 1_000 });
  const offsetsAt = offsetsIn(grid);
  const around: Around = (cell, second, third) => {
    if (second !== undefined) refuseExtra([cell, second, third], AROUND);
    const cells = offsetsAt(cell).slice();
    for (let i = 0; i < cells.length; i++) cells[i] += cell;
    return cells;
  };
  const count = <T>(cell: number, values: ArrayLike<T>, value: T): number => {
    const offsets = offsetsAt(cell);
    let count = 0;
    for (let i = 0; i < offsets.length; i++) count += +(values[cell + offsets[i]] === value);
    return count;
  };
  // A list for each step of a random walk would be most of what such a model allocates.
  const pick = (cell: number, random: Random): number => {
    if (random?.pick === undefined) refuseCall([cell, random], PICK);
    return cell + random.pick(offsetsAt(cell));
  };
  return Object.assign(grid.radius === 1 ? withShortcut(around, grid) : around, { count, pick });
}

/**
 * V8 may hold a whole number as a float, such as one that a model has computed. The cells would
 * then be floats too, and so would every field that they reach, which slows the whole model.
 */
function sizesOf({ width, height, radius }: Grid): [number, number, number] {
  return [width | 0, height | 0, radius | 0];
}

/** Returns the function that tells what to add to a cell's number for each of its neighbours. */
function offsetsIn(grid: Grid): (cell: number) => readonly number[] {
  const { diagonals, wraps } = grid;
  const [width, height, radius] = sizesOf(grid);
  const steps: { down: number; right: number }[] = [];
  for (let down = -radius; down <= radius; down++) {
    const reach = diagonals ? radius : radius - Math.abs(down);
    for (let right = -reach; right <= reach; right++) {
      if (down !== 0 || right !== 0) steps.push({ down, right });
    }
  }
  const inside = Array.from(steps, ({ down, right }) => down * width + right | 0);
  // Round a small grid, two steps can lead to one cell.
  const mayRepeat = wraps && 2 * radius >= Math.min(width, height);

  const findOffsets = (row: number, column: number): number[] => {
    const offsets: number[] = [];
    for (const { down, right } of steps) {
      const y = wraps ? wrap(row + down, height) : row + down;
      const x = wraps ? wrap(column + right, width) : column + right;
      if (y >= 0 && y < height && x >= 0 && x < width) offsets.push((y - row) * width + x - column);
    }
    return mayRepeat ? [...new Set(offsets)].filter((offset) => offset !== 0) : offsets;
  };

  // Each row within the radius of an edge is a band of its own, and the rows between are one band.
  // Columns have bands too, and cells that share both their bands have the same offsets.
  const bands = 2 * radius + 1;
  const bandOf = (place: number, size: number): number =>
    place < radius ? place : Math.max(radius, place - size + bands);
  const known = radius <= MAX_REMEMBERED_RADIUS ? new Array<number[]>(bands * bands) : undefined;
  const cells = { name: "A cell of this grid", min: 0, max: width * height - 1 };
  const nearEdge = (cell: number): number[] => {
    const row = checkWhole(cell, cells) / width | 0;
    const column = cell - row * width;
    if (known === undefined) return findOffsets(row, column);
    return known[bandOf(row, height) * bands + bandOf(column, width)] ??= findOffsets(row, column);
  };

  return (cell) => {
    const row = cell / width | 0;
    const column = cell - row * width;
    const isInside = row >= radius && row < height - radius && column >= radius &&
      column < width - radius && Number.isInteger(cell);
    return isInside ? inside : nearEdge(cell);
  };
}

/**
 * Writes out the lists of the inner cells for a radius of 1, as V8 makes a literal faster than it
 * copies a list. The function must stay short, or V8 cannot inline both it and a
 * model's draws into that model's loop.
 */
function withShortcut(around: Around, grid: Grid): Around {
  const [width, height] = sizesOf(grid);
  const lastRow = width * (height - 1);
  const listAround = grid.diagonals ? eightAround : fourAround;
  return (cell, second, third) => {
    const isInside = (cell | 0) === cell && cell > width && cell < lastRow &&
      (cell + 1) % width > 1;
    return isInside && second === undefined ? listAround(cell, width) : around(cell, second, third);
  };
}

function eightAround(cell: number, width: number): number[] {
  const up = cell - width;
  const down = cell + width;
  return [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1];
}

function fourAround(cell: number, width: number): number[] {
  return [cell - width, cell - 1, cell + 1, cell + width];
}
