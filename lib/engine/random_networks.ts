// The three usual kinds of drawn network. Each follows the function of NetworkX that it names, and
// docs/networks.md states its draws.
import { log1p } from "./math.ts";
import { addLink, inRisingOrder, type Network, removeLink } from "./network.ts";
import { checkReal, checkWhole } from "./numbers.ts";
import { checkOptionNames, refuseCall, Slip } from "./slips.ts";
import type { Random } from "./stream.ts";
import { counted, grouped } from "./text.ts";

const MAX_NODES = 1_000_000;
const MAX_LINKS = 10_000_000;

/**
 * Generates an Erdős–Rényi random graph, G(n, p). Every pair of nodes is linked with the same
 * probability, `degree / (nodes - 1)`.
 *
 * @example
 * ```ts
 * import { defineGame, linksOf, play, randomNetwork } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const game = defineGame({
 *   name: "pairs",
 *   rules: {},
 *   measures: { links: "whole" },
 *   setup: ({ random }) => ({ network: randomNetwork(random, { nodes: 1_000, degree: 4 }) }),
 *   apply() {},
 *   isOver: () => true,
 *   measure: ({ network }) => ({ links: linksOf(network).length }),
 * });
 * const { measures } = await play(game, { seed: 1 });
 * assert.ok(Math.abs(measures.links - 2_000) < 200);
 * ```
 *
 * @param random The `random` that `setup` or `apply` was given.
 * @param shape The number of nodes, and their mean degree.
 * @returns The network, with each node's neighbours in ascending order.
 */
export function randomNetwork(random: Random, shape: { nodes: number; degree: number }): Network {
  checkCall([...arguments], { of: "randomNetwork", known: ["nodes", "degree"] });
  const nodes = checkNodes(shape.nodes, 1);
  const degree = checkReal(shape.degree, { name: nameOf("degree", nodes), min: 0, max: nodes - 1 });
  const network = emptyNetwork(nodes, nodes * degree / 2);
  if (degree === 0) return network;
  // Trying every pair would take nodes² steps. Batagelj and Brandes (2005) draw how many pairs to
  // pass over before the next link, which is geometric: `fast_gnp_random_graph`.
  const rate = -log1p(-degree / (nodes - 1));
  let low = -1;
  let high = 1;
  while (high < nodes) {
    low += 1 + Math.floor(random.exponential(1) / rate);
    for (; low >= high && high < nodes; high++) low -= high;
    if (high < nodes) join(network, low, high);
  }
  return network;
}

/**
 * Generates a Watts–Strogatz (1998) small-world network. It starts as a ring in which each node is
 * linked to its `degree` nearest nodes. Each link is then rewired to a random node with probability
 * `rewiring`.
 *
 * @example
 * ```ts
 * import { defineGame, linksOf, play, smallWorldNetwork } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const game = defineGame({
 *   name: "ring",
 *   rules: {},
 *   measures: { links: "whole" },
 *   setup: ({ random }) => ({
 *     network: smallWorldNetwork(random, { nodes: 100, degree: 4, rewiring: 0.1 }),
 *   }),
 *   apply() {},
 *   isOver: () => true,
 *   measure: ({ network }) => ({ links: linksOf(network).length }),
 * });
 * assert.equal((await play(game, { seed: 1 })).measures.links, 200);
 * ```
 *
 * @param random The `random` that `setup` or `apply` was given.
 * @param shape The number of nodes, their degree in the ring (even), and the rewiring probability.
 * @returns The network, with each node's neighbours in ascending order.
 */
export function smallWorldNetwork(
  random: Random,
  shape: { nodes: number; degree: number; rewiring: number },
): Network {
  checkCall([...arguments], { of: "smallWorldNetwork", known: ["nodes", "degree", "rewiring"] });
  const nodes = checkNodes(shape.nodes, 1);
  const degree = checkWhole(shape.degree, {
    name: nameOf("degree", nodes),
    min: 0,
    max: nodes - 1,
  });
  const rewiring = checkReal(shape.rewiring, { name: "A network's rewiring", min: 0, max: 1 });
  if (degree % 2 === 1) {
    throw new Slip(`a small world's degree must be even, half for each side, not ${degree}.`);
  }
  const network = emptyNetwork(nodes, nodes * degree / 2);
  for (let step = 1; step <= degree / 2; step++) {
    for (let node = 0; node < nodes; node++) join(network, node, (node + step) % nodes);
  }
  // One lap of the ring for the nearest neighbours, then one for the next: `watts_strogatz_graph`.
  for (let step = 1; step <= degree / 2; step++) {
    for (let node = 0; node < nodes; node++) {
      if (!random.chance(rewiring) || network.neighbours[node].length === nodes - 1) continue;
      // Some node is not linked to this one yet, so this takes at most `nodes` draws on average.
      let isMoved = false;
      while (!isMoved) isMoved = addLink(network, [node, random.draw(nodes)]);
      removeLink(network, [node, (node + step) % nodes]);
    }
  }
  return { ...network, neighbours: network.neighbours.map(inRisingOrder) };
}

/**
 * Generates a Barabási–Albert (1999) scale-free network by preferential attachment. Each new node
 * links to `linksPerNode` earlier nodes, which are chosen in proportion to their degrees.
 *
 * @example
 * ```ts
 * import { defineGame, play, preferentialNetwork } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const game = defineGame({
 *   name: "hubs",
 *   rules: {},
 *   measures: { largest: "whole" },
 *   setup: ({ random }) => ({
 *     network: preferentialNetwork(random, { nodes: 1_000, linksPerNode: 2 }),
 *   }),
 *   apply() {},
 *   isOver: () => true,
 *   measure: ({ network }) => ({ largest: Math.max(...network.neighbours.map((n) => n.length)) }),
 * });
 * assert.ok((await play(game, { seed: 1 })).measures.largest > 30);
 * ```
 *
 * @param random The `random` that `setup` or `apply` was given.
 * @param shape The number of nodes, and the links that each new one makes.
 * @returns The network, with each node's neighbours in ascending order.
 */
export function preferentialNetwork(
  random: Random,
  shape: { nodes: number; linksPerNode: number },
): Network {
  checkCall([...arguments], { of: "preferentialNetwork", known: ["nodes", "linksPerNode"] });
  const nodes = checkNodes(shape.nodes, 2);
  const name = nameOf("linksPerNode", nodes);
  const linksPerNode = checkWhole(shape.linksPerNode, { name, min: 1, max: nodes - 1 });
  const network = emptyNetwork(nodes, (nodes - linksPerNode) * linksPerNode);
  // A node stands in this list once for each of its links, so an even draw from the list favours it
  // in that proportion. The first nodes make a star: `barabasi_albert_graph`.
  const ends: number[] = [];
  const attach = (node: number, target: number): void => {
    join(network, node, target);
    ends.push(target, node);
  };
  for (let node = 1; node <= linksPerNode; node++) attach(node, 0);
  for (let node = linksPerNode + 1; node < nodes; node++) {
    // More than `linksPerNode` nodes are in the list, so this ends.
    const targets = new Set<number>();
    while (targets.size < linksPerNode) targets.add(ends[random.between(0, ends.length - 1)]);
    for (const target of inRisingOrder([...targets])) attach(node, target);
  }
  return network;
}

function checkCall(given: readonly unknown[], options: { of: string; known: string[] }): void {
  const [random, shape] = given;
  if (given.length !== 2 || typeof Object(random).draw !== "function") {
    const usage = `it takes random, and then { ${options.known.join(", ")} }`;
    refuseCall(given, { name: options.of, usage });
  }
  checkOptionNames(shape as object, options);
}

function checkNodes(nodes: number, min: number): number {
  return checkWhole(nodes, { name: "A network's nodes", min, max: MAX_NODES });
}

function nameOf(option: string, nodes: number): string {
  return `The ${option} of a network with ${counted(nodes, "node")}`;
}

/** A network with no links yet, unless those that it is to get are too many. */
function emptyNetwork(nodes: number, links: number): Network {
  if (links > MAX_LINKS) {
    const count = grouped(Math.ceil(links));
    throw new Slip(`a drawn network has at most ${grouped(MAX_LINKS)} links, not ${count}.`);
  }
  return { neighbours: Array.from({ length: nodes }, () => []), isDirected: false };
}

/** Links two nodes that are known not to be linked. */
function join({ neighbours }: Network, one: number, other: number): void {
  neighbours[one].push(other);
  neighbours[other].push(one);
}
