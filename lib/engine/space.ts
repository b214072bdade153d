// Points that are near each other, for users' models. A space belongs in no state.
import { checkReal, wrap } from "./numbers.ts";
import { checkOptionNames, checkSwitch, refuseCall, refuseExtra, Slip } from "./slips.ts";
import { quote } from "./text.ts";

// A share of the plane that is wider than any error of rounding.
const SLACK = 1e-12;

// With fewer, going from tile to tile costs more than looking at the points.
const POINTS_A_TILE = 3;

// The tiles are made anew once there are this many times the points that they were made for.
const GROWTH = 2;

const OPTIONS = { of: "Space", known: ["width", "height", "radius", "wraps"] };
const SPACE = {
  name: "new Space",
  usage: "it takes the points, and all its options in one object",
};
const NEAR = {
  name: "near",
  usage: "near() takes one point; the radius is an option of the Space",
};
const ADD = { name: "add", usage: "add() takes one point, which has its own x and y" };
const REMOVE = { name: "remove", usage: "remove() takes one point" };

/** How closely spaces look for points that were moved behind their backs. */
export interface SpaceAudit {
  /** How many points a space may look at for each call of `near`. With 0 it never looks. */
  readonly pointsACall: number;
  /** How many more all spaces may look at. While these last, they look at every call. */
  sparePoints: number;
}

/** The audit of a run that is played for speed. */
export const NO_AUDIT: SpaceAudit = { pointsACall: 0, sparePoints: 0 };

/** The audit of a run that is checked at every tick. */
export function closeAudit(sparePoints = 100_000_000): SpaceAudit {
  return { pointsACall: 16, sparePoints };
}

let audit = closeAudit();

/** Does some work with another audit. */
export function withSpaceAudit<T>(other: SpaceAudit, work: () => T): T {
  const usual = audit;
  audit = other;
  try {
    return work();
  } finally {
    audit = usual;
  }
}

/**
 * A continuous 2D space that quickly finds the points near a point. It wraps around at its edges
 * unless `wraps` is `false`. Create it in `apply`, and do not store it in the state.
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
 *
 * const d = { x: 2, y: 5 };
 * space.add(d);
 * space.remove(b);
 * assert.deepEqual(space.near(a), [d]);
 * assert.deepEqual(space.points(), [a, c, d]);
 * ```
 */
export class Space<Point extends { x: number; y: number }> {
  readonly #width: number;
  readonly #height: number;
  readonly #radius: number;
  readonly #wraps: boolean;
  /** The points that it was made with. */
  readonly #first: readonly Point[];
  /** The points that it has now. Most models add and remove none, so this is made on demand. */
  #members?: Set<Point>;
  /** The plane is cut into this many rows and columns of tiles, none smaller than the radius. */
  #side = 1;
  #tiles: Point[][] = [];
  /** How many points there were when the tiles were made. */
  #tiledFor = 0;
  /** Where `near` gathers its points. It starts at full length, as growing it is slow. */
  #found: Point[] = [];
  /** How many points its audit has yet to earn before it looks at them all again. */
  #auditDebt = 0;

  /** Indexes points that lie from 0 to `width` and `height`. The default height is the width. */
  constructor(
    points: readonly Point[],
    plane: { width: number; height?: number; radius: number; wraps?: boolean },
  ) {
    if (arguments.length > 2) refuseCall([...arguments], SPACE);
    const { width, height = width, radius, wraps = true } = checkOptionNames(plane, OPTIONS);
    const max = Number.MAX_VALUE;
    this.#width = checkReal(width, { name: "A space's width", min: Number.MIN_VALUE, max });
    this.#height = checkReal(height, { name: "A space's height", min: Number.MIN_VALUE, max });
    this.#radius = checkReal(radius, { name: "A space's radius", min: 0, max });
    this.#wraps = checkSwitch(wraps, "a space's wraps");
    this.#first = points.slice();
    this.#sortIntoTiles(points);
  }

  /** Returns the other points within the radius of this one. They are not sorted by distance. */
  near(point: Point): Point[];
  near(point: Point, second?: unknown, third?: unknown): Point[] {
    if (second !== undefined) refuseExtra([point, second, third], NEAR);
    if (audit.pointsACall > 0 && this.#side > 1) this.#audit();
    const width = this.#width;
    const height = this.#height;
    const radius = this.#radius;
    const { x, y } = point;
    const side = this.#side;
    const found = this.#found;
    const squared = radius * radius;
    const own = this.#tileOf(point);
    if (side === 1) {
      return own.filter((other) => {
        const dx = this.dx(point, other);
        const dy = this.dy(point, other);
        return dx * dx + dy * dy <= squared && other !== point;
      });
    }
    // Only the tiles that the radius reaches. One past an edge stands for that at the other edge.
    const reach = radius + SLACK * (width + height);
    const across = side / width;
    const down = side / height;
    let left = Math.floor((x - reach) * across) | 0;
    let right = (x + reach) * across | 0;
    let top = Math.floor((y - reach) * down) | 0;
    let bottom = (y + reach) * down | 0;
    if (!this.#wraps) {
      left = Math.max(left, 0);
      right = Math.min(right, side - 1);
      top = Math.max(top, 0);
      bottom = Math.min(bottom, side - 1);
    }
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      const turnsDown = +(row >= side) - +(row < 0);
      const first = (row - turnsDown * side) * side;
      for (let column = left; column <= right; column++) {
        const turnsRight = +(column >= side) - +(column < 0);
        const tile = this.#tiles[first + column - turnsRight * side];
        const shiftX = turnsRight * width;
        const shiftY = turnsDown * height;
        for (let i = 0; i < tile.length; i++) {
          const other = tile[i];
          const dx = other.x - x + shiftX;
          const dy = other.y - y + shiftY;
          // Counting in place of a branch, which the processor could not foresee.
          found[count] = other;
          count += +(dx * dx + dy * dy <= squared) & +(other !== point);
        }
      }
    }
    return found.slice(0, count);
  }

  /** Returns the horizontal offset from `from` to `to`, the shortest way round. */
  dx(from: Point, to: Point): number {
    return this.#shortest(to.x - from.x, this.#width);
  }

  /** Returns the vertical offset from `from` to `to`, the shortest way round. */
  dy(from: Point, to: Point): number {
    return this.#shortest(to.y - from.y, this.#height);
  }

  /**
   * Moves a point by an offset. At an edge the point wraps around, or stops if `wraps` is `false`.
   * Always use this method, and never assign to a point's `x` or `y`.
   */
  move(point: Point, dx: number, dy: number): void {
    if (this.#members?.has(point) === false) refuseStranger(point, "move");
    const from = this.#tileOf(point);
    point.x = this.#inside(point.x + dx, this.#width);
    point.y = this.#inside(point.y + dy, this.#height);
    const to = this.#tileOf(point);
    if (to === from) return;
    takeOut(point, from, "move");
    to.push(point);
  }

  /** Adds a point. The array that was passed to the constructor does not change. */
  add(point: Point): void;
  add(point: Point, second?: unknown, third?: unknown): void {
    if (second !== undefined) refuseExtra([point, second, third], ADD);
    const members = this.#memberSet();
    if (members.has(point)) {
      throw new Slip(`add() was given the point at x ${point.x}, y ${point.y} a second time.`);
    }
    this.#tileOf(point).push(point);
    members.add(point);
    if (members.size > GROWTH * this.#tiledFor) this.#sortIntoTiles([...members]);
  }

  /** Removes a point. The array that was passed to the constructor does not change. */
  remove(point: Point): void;
  remove(point: Point, second?: unknown, third?: unknown): void {
    if (second !== undefined) refuseExtra([point, second, third], REMOVE);
    if (!this.#memberSet().delete(point)) refuseStranger(point, "remove");
    takeOut(point, this.#tileOf(point), "remove");
  }

  /** Returns whether a point is in the space. */
  has(point: Point): boolean {
    return this.#memberSet().has(point);
  }

  /** Returns a new array of the points in the space, in the order in which they were added. */
  points(): Point[] {
    return [...this.#members ?? this.#first];
  }

  #memberSet(): Set<Point> {
    return this.#members ??= new Set(this.#first);
  }

  #sortIntoTiles(points: readonly Point[]): void {
    const most = Math.sqrt(points.length / POINTS_A_TILE);
    const side = Math.floor(Math.min(Math.min(this.#width, this.#height) / this.#radius, most));
    this.#side = side < 3 ? 1 : side | 0;
    this.#tiledFor = points.length;
    this.#found = points.slice();
    this.#tiles = [];
    for (let tile = 0; tile < this.#side * this.#side; tile++) this.#tiles.push([]);
    for (const point of points) this.#tileOf(point).push(point);
  }

  #shortest(difference: number, size: number): number {
    if (2 * Math.abs(difference) <= size || !this.#wraps) return difference;
    return difference - Math.sign(difference) * size;
  }

  #inside(place: number, size: number): number {
    return this.#wraps ? wrap(place, size) : Math.min(Math.max(place, 0), size);
  }

  // A point that lies in another tile than the one that lists it would be missed by its neighbours.
  #audit(): void {
    const points = this.#members?.size ?? this.#first.length;
    this.#auditDebt -= audit.pointsACall;
    if (this.#auditDebt <= 0) this.#auditDebt = points;
    else if (audit.sparePoints >= points) audit.sparePoints -= points;
    else return;
    for (const tile of this.#tiles) {
      for (const point of tile) {
        if (this.#tileOf(point) === tile) continue;
        throw new Slip(
          `near() would miss the point at x ${point.x}, y ${point.y}, as its x or y was assigned. ` +
            "Use move(point, dx, dy), or make a new Space.",
        );
      }
    }
  }

  #tileOf({ x, y }: Point): Point[] {
    if (x >= 0 && x <= this.#width && y >= 0 && y <= this.#height) {
      const side = this.#side;
      const row = Math.min(y / this.#height * side | 0, side - 1);
      return this.#tiles[row * side + Math.min(x / this.#width * side | 0, side - 1)];
    }
    throw new Slip(`x ${x}, y ${y} is not in a space of ${this.#width} by ${this.#height}.`);
  }
}

function takeOut<Point>(point: Point, tile: Point[], method: string): void {
  const at = tile.indexOf(point);
  if (at < 0) throw new Slip(`${method}() takes a point of this space, moved only by move().`);
  tile[at] = tile[tile.length - 1];
  tile.pop();
}

function refuseStranger(point: unknown, method: string): never {
  throw new Slip(
    `${method}() was given ${quote(point)}, which was removed from this space or never in it. ` +
      "has(point) tells whether a point is there.",
  );
}
