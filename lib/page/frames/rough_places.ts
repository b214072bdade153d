// Where a network's nodes stand before the forces move them. Forces only tidy what is nearly right:
// from a start that ignores the links, a few thousand nodes would stay one tangle.
//
// In each connected part, four nodes that are far from each other serve as west, east, north and
// south. A node's x is how many links nearer it is to the east than to the west, and its y likewise,
// so linked nodes start close together. This is the simplest form of Harel and Koren's "Graph
// drawing by high-dimensional embedding" (2002).
import { seedStream, Stream } from "../../engine/stream.ts";

/** A part of n nodes starts in a square whose side is this times the root of n. */
const SPACING = 40;

type Neighbours = readonly (readonly number[])[];

/** A place for each node, always the same for the same links. */
export function roughPlaces(neighbours: Neighbours): { x: number; y: number }[] {
  const random = new Stream(seedStream(0, 0, 0));
  const anywhereIn = (side: number): number => side * (random.float() - 0.5);
  const places: { x: number; y: number }[] = new Array(neighbours.length);
  for (let first = 0; first < neighbours.length; first++) {
    if (first in places) continue;
    const fromFirst = distancesFrom(first, neighbours);
    const part = [...fromFirst.keys()];
    // The product of the distances is large only for a node that is far from each of the known.
    const fromFarthest = (...known: Map<number, number>[]): Map<number, number> => {
      const gap = (node: number): number => known.reduce((all, from) => all * from.get(node)!, 1);
      return distancesFrom(part.reduce((a, b) => gap(b) > gap(a) ? b : a), neighbours);
    };
    const west = fromFarthest(fromFirst);
    const east = fromFarthest(west);
    const north = fromFarthest(west, east);
    const south = fromFarthest(west, east, north);
    const across = [...west.values()].at(-1)!;
    const side = SPACING * Math.sqrt(part.length);
    const step = side / (2 * across + 1);
    const room = SPACING * Math.sqrt(neighbours.length) - side;
    const middle = { x: anywhereIn(room), y: anywhereIn(room) };
    for (const node of part) {
      // Many nodes have the same distances, so each is put anywhere within a step.
      places[node] = {
        x: middle.x + step * (west.get(node)! - east.get(node)!) + anywhereIn(step),
        y: middle.y + step * (north.get(node)! - south.get(node)!) + anywhereIn(step),
      };
    }
  }
  return places;
}

/** The fewest links from a node to each that it can reach, the nearest first. */
function distancesFrom(start: number, neighbours: Neighbours): Map<number, number> {
  const distances = new Map([[start, 0]]);
  // A map's iterator also visits what is added on the way.
  for (const [node, distance] of distances) {
    for (const next of neighbours[node]) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
