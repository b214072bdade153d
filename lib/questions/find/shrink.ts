import type { Point } from "../space.ts";

const MAX_PASSES = 8;

/**
 * Lowers each position of a point that `holds` in turn, by bisection, for as long as any can be
 * lowered, as a property test shrinks its example. A lower point that holds may still exist.
 */
export async function shrinkPoint(
  start: Point,
  holds: (point: Point) => Promise<boolean>,
): Promise<Point> {
  let point = start;
  for (let pass = 0, before; pass < MAX_PASSES && point !== before; pass++) {
    before = point;
    for (let i = 0; i < point.length; i++) {
      // The least value goes first, as a rule that does not matter then takes one try.
      for (let failed = -1; failed + 1 < point[i];) {
        const position = failed < 0 ? 0 : Math.floor((failed + point[i]) / 2);
        if (await holds(point.with(i, position))) point = point.with(i, position);
        else failed = position;
      }
    }
  }
  return point;
}
