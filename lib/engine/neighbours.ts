// Finding what is near, for users' models. Nothing here belongs in a state: make it as a tick starts.
import { checkReal, checkWhole } from "./numbers.ts";

const MAX_SIDE = 100_000;

// A share of the plane that is wider than any error of rounding.
const SLACK = 1e-12;

// With fewer, going from tile to tile costs more than looking at the points.
const POINTS_A_TILE = 3;

/**
 * Makes the function that lists the cells around a cell of a grid, row by row. Cells are numbered
 * from 0, row by row too: `row * width + column`.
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
 * @param grid Its size, and what counts as near.
 * @returns The function. Each call makes a new list, without the cell itself.
 */
export function gridNeighbours(grid: {
  /** The cells in a row. */
  width: number;
  /** The rows; by default as many. */
  height?: number;
  /** The most steps to a neighbour; by default 1. */
  radius?: number;
  /** Whether a step may be diagonal, as by default: that makes 8 neighbours, and not 4. */
  diagonals?: boolean;
  /** Whether opposite edges meet; by default they do not. */
  wraps?: boolean;
}): {
  (cell: number): number[];
  /** How many of the cells around one have this value, in a list with an entry for each cell. */
  count<T>(cell: number, values: ArrayLike<T>, value: T): number;
} {
  const { width, height = width, radius = 1, diagonals = true, wraps = false } = grid;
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
    const row = cell / width | 0, column = cell - row * width;
    return row >= radius && row < height - radius && column >= radius && column < width - radius;
  };
  const nearEdge = (cell: number): number[] => {
    checkWhole(cell, { name: "A cell of this grid", min: 0, max: width * height - 1 });
    const row = cell / width | 0, column = cell - row * width, cells: number[] = [];
    for (const { down, right } of steps) {
      const y = row + down, x = column + right;
      if (wraps) cells.push(wrap(y, height) * width + wrap(x, width));
      else if (y >= 0 && y < height && x >= 0 && x < width) cells.push(y * width + x);
    }
    return mayRepeat ? [...new Set(cells)].filter((other) => other !== cell) : cells;
  };
  const around = (cell: number): number[] =>
    isInside(cell) ? offsets.map((offset) => cell + offset) : nearEdge(cell);
  around.count = <T>(cell: number, values: ArrayLike<T>, value: T): number => {
    const inside = isInside(cell), from = inside ? cell : 0;
    const others = inside ? offsets : nearEdge(cell);
    let count = 0;
    for (let i = 0; i < others.length; i++) count += +(values[from + others[i]] === value);
    return count;
  };
  return around;
}

/**
 * Points on a plane whose opposite edges meet, sorted so that those near one are found at once.
 *
 * @example
 * ```ts
 * import { Space } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const [a, b, c] = [{ x: 1, y: 5 }, { x: 9, y: 5 }, { x: 5, y: 5 }];
 * const space = new Space([a, b, c], { width: 10, radius: 3 });
 * assert.deepEqual(space.near(a), [b]);
 * assert.equal(space.dx(a, b), -2);
 * ```
 */
export class Space<Point extends { x: number; y: number }> {
  readonly #width: number;
  readonly #height: number;
  readonly #radius: number;
  /** The plane is cut into this many rows and columns of tiles, none smaller than the radius. */
  readonly #side: number;
  readonly #tiles: Point[][];
  /** Where `near` gathers its points. It starts at full length, as growing it is slow. */
  readonly #found: Point[];

  /** Takes in points from 0 up to the width and the height, which by default is the width. */
  constructor(points: readonly Point[], plane: { width: number; height?: number; radius: number }) {
    const { width, height = width, radius } = plane, max = Number.MAX_VALUE;
    this.#width = checkReal(width, { name: "A space's width", min: Number.MIN_VALUE, max });
    this.#height = checkReal(height, { name: "A space's height", min: Number.MIN_VALUE, max });
    this.#radius = checkReal(radius, { name: "A space's radius", min: 0, max });
    const most = Math.sqrt(points.length / POINTS_A_TILE);
    const side = Math.floor(Math.min(Math.min(width, height) / radius, most));
    this.#side = side < 3 ? 1 : side | 0;
    this.#found = points.slice();
    this.#tiles = [];
    for (let tile = 0; tile < this.#side ** 2; tile++) this.#tiles.push([]);
    for (const point of points) this.#tileOf(point).push(point);
  }

  /** The other points within the radius of this one. */
  near(point: Point): Point[] {
    const width = this.#width, height = this.#height, radius = this.#radius, { x, y } = point;
    const side = this.#side, found = this.#found, squared = radius * radius;
    const own = this.#tileOf(point);
    if (side === 1) {
      return own.filter((other) => {
        const dx = this.dx(point, other), dy = this.dy(point, other);
        return dx * dx + dy * dy <= squared && other !== point;
      });
    }
    // Only the tiles that the radius reaches. One past an edge stands for that at the other edge.
    const reach = radius + SLACK * (width + height), across = side / width, down = side / height;
    const left = Math.floor((x - reach) * across) | 0, right = (x + reach) * across | 0;
    const top = Math.floor((y - reach) * down) | 0, bottom = (y + reach) * down | 0;
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      const turnsDown = +(row >= side) - +(row < 0), first = (row - turnsDown * side) * side;
      for (let column = left; column <= right; column++) {
        const turnsRight = +(column >= side) - +(column < 0);
        const tile = this.#tiles[first + column - turnsRight * side];
        const shiftX = turnsRight * width, shiftY = turnsDown * height;
        for (let i = 0; i < tile.length; i++) {
          const other = tile[i];
          const dx = other.x - x + shiftX, dy = other.y - y + shiftY;
          // Counting in place of a branch, which the processor could not foresee.
          found[count] = other;
          count += +(dx * dx + dy * dy <= squared) & +(other !== point);
        }
      }
    }
    return found.slice(0, count);
  }

  /** How far right of `from` the point `to` is, by the shortest way. */
  dx(from: Point, to: Point): number {
    return shortest(to.x - from.x, this.#width);
  }

  /** How far below `from` the point `to` is, by the shortest way. */
  dy(from: Point, to: Point): number {
    return shortest(to.y - from.y, this.#height);
  }

  /** Moves one of the points by so much, round the edges. */
  move(point: Point, dx: number, dy: number): void {
    const from = this.#tileOf(point);
    point.x = wrap(point.x + dx, this.#width);
    point.y = wrap(point.y + dy, this.#height);
    const to = this.#tileOf(point);
    if (to === from) return;
    const at = from.indexOf(point);
    if (at < 0) throw new RangeError("move() takes a point of this space, moved only by move()");
    from[at] = from[from.length - 1];
    from.pop();
    to.push(point);
  }

  #tileOf({ x, y }: Point): Point[] {
    if (x >= 0 && x <= this.#width && y >= 0 && y <= this.#height) {
      const side = this.#side, row = Math.min(y / this.#height * side | 0, side - 1);
      return this.#tiles[row * side + Math.min(x / this.#width * side | 0, side - 1)];
    }
    throw new RangeError(`x ${x}, y ${y} is not in a space of ${this.#width} by ${this.#height}`);
  }
}

function wrap(value: number, size: number): number {
  return value >= 0 && value < size ? value : (value % size + size) % size;
}

function shortest(difference: number, size: number): number {
  return 2 * Math.abs(difference) <= size ? difference : difference - Math.sign(difference) * size;
}
