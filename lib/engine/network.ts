// Networks for users' models. A network is plain data, and belongs in the state.
import { checkOptionNames, checkSwitch, refuseCall, Slip } from "./slips.ts";
import { counted, grouped, quote } from "./text.ts";

const OPTIONS = { of: "networkFromEdges", known: ["nodes", "directed"] };
const FROM_EDGES = { name: "networkFromEdges", usage: "it takes all its options in one object" };

/** A graph, stored as adjacency lists. Its nodes are numbered from 0. */
export interface Network {
  /** The neighbours of each node. There are no self-loops and no duplicate links. */
  readonly neighbours: number[][];
  /** Whether links are one-way. In an undirected network, both ends of a link list each other. */
  readonly isDirected: boolean;
  /** Each node's name, if the network was made from a table. */
  readonly names?: (string | number)[];
}

/** A network whose nodes have names as well as numbers. */
export interface NamedNetwork<Name extends string | number = string | number> extends Network {
  /** Each node's name. */
  readonly names: Name[];
}

/**
 * Builds a network from an edge list. Nodes are numbered in the order in which their names first
 * appear. A repeated edge makes one link, and a self-loop makes none.
 *
 * @example
 * ```ts
 * import { networkFromEdges } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { names, neighbours } = networkFromEdges([
 *   { from: "Ann", to: "Bo" },
 *   { from: "Cy", to: "Bo" },
 * ]);
 * assert.deepEqual(names, ["Ann", "Bo", "Cy"]);
 * assert.deepEqual(neighbours, [[1], [0, 2], [1]]);
 * ```
 *
 * @param edges The rows. A name is text or a whole number, and `7` is the same name as `"7"`.
 * @param options The full list of nodes, and whether links are one-way.
 * @returns The network, with each node's neighbours in ascending order.
 */
export function networkFromEdges<Name extends string | number>(
  edges: readonly { readonly from: Name; readonly to: Name }[],
  options: {
    /** The names of all nodes, including isolated ones, in the order in which to number them. */
    nodes?: readonly Name[];
    /** Whether an edge leads only from `from` to `to`. The default is `false`. */
    directed?: boolean;
  } = {},
): NamedNetwork<Name> {
  if (arguments.length > 2) refuseCall([...arguments], FROM_EDGES);
  const { nodes, directed = false } = checkOptionNames(options, OPTIONS);
  const isDirected = checkSwitch(directed, "a network's directed");
  const names: Name[] = [];
  const neighbours: number[][] = [];
  const numbers = new Map<string, number>();
  const addNode = (name: Name): number => {
    numbers.set(String(name), names.length);
    neighbours.push([]);
    return names.push(name) - 1;
  };
  for (const [i, name] of checkList(nodes ?? [], "nodes").entries()) {
    if (!isName(name)) refuseName(`nodes[${i}]`, name);
    if (numbers.has(String(name))) throw new Slip(`the nodes have ${quote(name)} twice.`);
    addNode(name);
  }
  for (const [i, edge] of checkList(edges, "edges").entries()) {
    const [from, to] = (["from", "to"] as const).map((end) => {
      const name = edge?.[end];
      if (!isName(name)) refuseName(`"${end}" in edge ${grouped(i + 1)}, ${quote(edge)},`, name);
      const node = numbers.get(String(name));
      if (node !== undefined || nodes === undefined) return node ?? addNode(name);
      throw new Slip(`edge ${grouped(i + 1)} has ${quote(name)}, which is not among the nodes.`);
    });
    if (from === to) continue;
    neighbours[from].push(to);
    if (!isDirected) neighbours[to].push(from);
  }
  return { names, neighbours: neighbours.map(inRisingOrder), isDirected };
}

/**
 * Returns each link of a network once, as a pair of nodes. Use it for the `links` of a `frame`.
 *
 * @example
 * ```ts
 * import { linksOf, networkFromEdges } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const network = networkFromEdges([{ from: "Ann", to: "Bo" }, { from: "Cy", to: "Bo" }]);
 * assert.deepEqual(linksOf(network), [[0, 1], [1, 2]]);
 * ```
 *
 * @param network The network.
 * @returns The links, node by node. Unless the network is directed, a pair has its lower node first.
 */
export function linksOf(network: Network): [from: number, to: number][] {
  const { neighbours, isDirected } = checkNetwork(network, "linksOf");
  const links: [number, number][] = [];
  for (let from = 0; from < neighbours.length; from++) {
    for (const to of neighbours[from]) if (isDirected || from < to) links.push([from, to]);
  }
  return links;
}

/**
 * Links two different nodes, unless they are linked already. A new neighbour is appended last.
 *
 * @example
 * ```ts
 * import { addLink, networkFromEdges } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const network = networkFromEdges([], { nodes: ["Ann", "Bo", "Cy"] });
 * assert.equal(addLink(network, [0, 2]), true);
 * assert.equal(addLink(network, [2, 0]), false);
 * assert.deepEqual(network.neighbours, [[2], [], [0]]);
 * ```
 *
 * @param network The network, which is changed.
 * @param link The numbers of the two nodes.
 * @returns Whether a link was added.
 */
export function addLink(network: Network, link: readonly [from: number, to: number]): boolean {
  const { neighbours, isDirected } = checkNetwork(network, "addLink");
  const [from, to] = checkLink(link, network);
  // A hub's list is long, so the other end is asked where that tells the same.
  const asksTo = !isDirected && neighbours[to].length < neighbours[from].length;
  const isLinked = asksTo ? neighbours[to].includes(from) : neighbours[from].includes(to);
  if (isLinked || from === to) return false;
  neighbours[from].push(to);
  if (!isDirected) neighbours[to].push(from);
  return true;
}

/**
 * Removes the link between two nodes, if there is one. Their other neighbours keep their order.
 *
 * @example
 * ```ts
 * import { networkFromEdges, removeLink } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const network = networkFromEdges([{ from: "Ann", to: "Bo" }, { from: "Cy", to: "Bo" }]);
 * assert.equal(removeLink(network, [1, 0]), true);
 * assert.deepEqual(network.neighbours, [[], [2], [1]]);
 * ```
 *
 * @param network The network, which is changed.
 * @param link The numbers of the two nodes.
 * @returns Whether a link was removed.
 */
export function removeLink(network: Network, link: readonly [from: number, to: number]): boolean {
  const { neighbours, isDirected } = checkNetwork(network, "removeLink");
  const [from, to] = checkLink(link, network);
  if (!isDirected) removeFrom(neighbours[to], from);
  return removeFrom(neighbours[from], to);
}

/** Sorts some nodes, and returns them without repeats. */
export function inRisingOrder(nodes: number[]): number[] {
  return nodes.sort((a, b) => a - b).filter((node, i) => i === 0 || node !== nodes[i - 1]);
}

function removeFrom(nodes: number[], node: number): boolean {
  const at = nodes.indexOf(node);
  if (at >= 0) nodes.splice(at, 1);
  return at >= 0;
}

function isName(name: unknown): boolean {
  return typeof name === "string" ? name !== "" : Number.isSafeInteger(name);
}

function refuseName(place: string, name: unknown): never {
  throw new Slip(`${place} must name a node by text or a whole number, not ${quote(name)}.`);
}

function checkList<T>(list: readonly T[], what: string): readonly T[] {
  if (Array.isArray(list)) return list;
  throw new Slip(`networkFromEdges() needs its ${what} in an array, not ${quote(list)}.`);
}

function checkNetwork(network: Network, caller: string): Network {
  if (Array.isArray(network?.neighbours)) return network;
  throw new Slip(`${caller}() needs a network, not ${quote(network)}.`);
}

function checkLink(link: readonly number[], { neighbours }: Network): readonly number[] {
  const isNode = (node: number): boolean => Number.isInteger(node) && node in neighbours;
  if (link?.length === 2 && isNode(link[0]) && isNode(link[1])) return link;
  throw new Slip(
    `a link is a pair such as [0, 1] from the network's ${counted(neighbours.length, "node")}, ` +
      `which are numbered from 0, not ${quote(link)}.`,
  );
}
