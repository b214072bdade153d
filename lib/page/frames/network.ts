import { exp, log } from "../../engine/math.ts";
import type { PackedFrame } from "./data.ts";
import { roughPlaces } from "./rough_places.ts";

/** The package d3-force. Whoever draws frames hands it in, so that nobody else downloads it. */
export type Forces = typeof import("d3-force");

/** The most rounds, and the work that they share, in nodes and links moved. */
const MOST_ROUNDS = 300;
const EFFORT = 500_000;

/** Places a network's nodes so that those which are joined lie near, and always in the same way. */
export function placeNodes(
  { nodes: count, links }: { nodes: number; links: PackedFrame["links"] },
  { forceLink, forceManyBody, forceSimulation, forceX, forceY }: Forces,
): [x: number, y: number][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const [from, to] of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const nodes = roughPlaces(neighbours);
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(EFFORT / (count + links.length)));
  forceSimulation(nodes).stop().alphaDecay(1 - exp(log(0.001) / rounds))
    .force("links", forceLink(links.map(([source, target]) => ({ source, target }))))
    .force("repulsion", forceManyBody().strength(-60))
    // These keep the parts that no link joins from drifting off.
    .force("x", forceX().strength(0.04)).force("y", forceY().strength(0.04))
    .tick(rounds);
  return nodes.map(({ x, y }) => [Math.round(x), Math.round(y)]);
}
