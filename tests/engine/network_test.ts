import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findUnplain } from "../../lib/engine/plain_data.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import {
  addLink,
  linksOf,
  networkFromEdges,
  preferentialNetwork,
  randomNetwork,
  removeLink,
  smallWorldNetwork,
} from "../../mod.ts";

const streamOf = (seed = 0) => new Stream(seedStream(seed, 3, 0));
const written = (network) => linksOf(network).map((link) => link.join("-")).join(" ");
const edgesOf = (text: string) => text.split(" ").map(([from, to]) => ({ from, to }));

// The expected values come from tests/system/analysis/kit/manual.py, which follows the manual.
Deno.test("drawn networks have the manual's links", () => {
  const small = [
    [randomNetwork, { degree: 2 }, "0-3 0-5 1-2 1-4 2-3 2-4 3-4 4-5"],
    [smallWorldNetwork, { degree: 2, rewiring: 0.5 }, "0-2 0-5 1-3 2-3 3-4 4-5"],
    [preferentialNetwork, { linksPerNode: 2 }, "0-1 0-2 0-3 0-4 0-5 1-3 3-4 3-5"],
  ];
  for (const [make, shape, links] of small) {
    assert.equal(written(make(streamOf(), { nodes: 6, ...shape })), links);
  }
  const large = [
    [randomNetwork, { nodes: 200, degree: 5.5 }, [559, 5541512]],
    [smallWorldNetwork, { nodes: 200, degree: 6, rewiring: 0.3 }, [600, 7203645]],
    [smallWorldNetwork, { nodes: 6, degree: 4, rewiring: 1 }, [12, 80]],
    [preferentialNetwork, { nodes: 200, linksPerNode: 3 }, [591, 2521051]],
  ];
  for (const [make, shape, expected] of large) {
    const links = linksOf(make(streamOf(), shape));
    assert.deepEqual([links.length, links.reduce((sum, [a, b]) => sum + a * b, 0)], expected);
  }
});

Deno.test("a drawn network is plain data that lists each link at both ends, in rising order", async () => {
  const cases = [fc.nat(), fc.integer({ min: 2, max: 12 }), fc.nat(99), fc.nat(4)] as const;
  const property = fc.property(...cases, (seed, nodes, any, quarters) => {
    const degree = any % nodes;
    const even = degree - degree % 2;
    const linksPerNode = Math.max(degree, 1);
    const random = streamOf(seed);
    const networks = [
      randomNetwork(random, { nodes, degree }),
      smallWorldNetwork(random, { nodes, degree: even, rewiring: quarters / 4 }),
      preferentialNetwork(random, { nodes, linksPerNode }),
    ];
    const all = [...Array(nodes).keys()];
    for (const network of networks) {
      const { neighbours } = network;
      const listing = (node) =>
        all.filter((other) => other !== node && neighbours[other].includes(node));
      assert.deepEqual(network, { neighbours: all.map(listing), isDirected: false });
      assert.equal(findUnplain(network, "network"), undefined);
    }
    const counts = networks.map((network) => linksOf(network).length);
    assert.deepEqual(counts.slice(1), [nodes * even / 2, (nodes - linksPerNode) * linksPerNode]);
    if (degree === 0 || degree === nodes - 1) assert.equal(counts[0], nodes * degree / 2);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  assert.deepEqual(randomNetwork(streamOf(), { nodes: 1, degree: 0 }).neighbours, [[]]);
});

Deno.test("a shape that no network has is refused, with its cause", () => {
  const cases = [
    [
      randomNetwork,
      { nodes: 5, degree: 4.5 },
      /degree of a network with 5 nodes .* 0 to 4, not 4.5/,
    ],
    [randomNetwork, { nodes: 0, degree: 0 }, /nodes must be a whole number from 1 to 1,000,000/],
    [randomNetwork, { nodes: 5, p: 0.1 }, /no option "p". Choose from nodes or degree/],
    [randomNetwork, { nodes: 1e6, degree: 21 }, /at most 10,000,000 links, not 10,500,000/],
    [smallWorldNetwork, { nodes: 9, degree: 3, rewiring: 0 }, /must be even.*not 3/],
    [smallWorldNetwork, { nodes: 4, degree: 4, rewiring: 0 }, /from 0 to 3, not 4/],
    [smallWorldNetwork, { nodes: 9, degree: 2 }, /rewiring .* from 0 to 1, not undefined/],
    [smallWorldNetwork, { nodes: 1e6, degree: 22, rewiring: 0 }, /not 11,000,000/],
    [preferentialNetwork, { nodes: 3, linksPerNode: 3 }, /linksPerNode .* from 1 to 2, not 3/],
    [preferentialNetwork, { nodes: 1, linksPerNode: 1 }, /nodes .* from 2 to/],
    [preferentialNetwork, { nodes: 1e6, linksPerNode: 11 }, /not 10,999,879/],
  ];
  for (const [make, shape, message] of cases) assert.throws(() => make(streamOf(), shape), message);
  const usage = /it takes random, and then { nodes, degree }/;
  assert.throws(() => randomNetwork({ nodes: 5, degree: 1 }, streamOf()), usage);
  assert.throws(() => randomNetwork(streamOf(), 100, 4), usage);
});

Deno.test("a table's nodes are numbered as they appear, and a repeated edge or a loop adds no link", () => {
  const edges = edgesOf("ca bc ac dd ca");
  assert.deepEqual(networkFromEdges(edges), {
    names: [..."cabd"],
    neighbours: [[1, 2], [0], [0], []],
    isDirected: false,
  });
  const directed = networkFromEdges(edges, { nodes: [..."eabcd"], directed: true });
  assert.deepEqual([directed.names.join(""), written(directed)], ["eabcd", "1-3 2-3 3-1"]);
  const mixed = [{ from: 7, to: "__proto__", weight: 2 }, { from: 0, to: "7" }];
  assert.deepEqual(networkFromEdges(mixed).names, [7, "__proto__", 0]);
  const star = Array.from({ length: 12 }, (_, i) => ({ from: i + 1, to: 0 })).reverse();
  const nodes = [...Array(13).keys()];
  assert.deepEqual(networkFromEdges(star, { nodes }).neighbours[0], nodes.slice(1));
});

Deno.test("a faulty table is refused, with its row", () => {
  const cases = [
    [[[{ from: "a", to: "b" }, { from: "a", to: "" }]], /"to" in edge 2, .* not ""/],
    [[[{ source: 1, target: 2 }]], /"from" in edge 1, {"source":1,"target":2}, must name a node/],
    [[[{ from: 1.5, to: 2 }]], /by text or a whole number, not 1.5/],
    [[[null]], /"from" in edge 1, null,/],
    [["edges.csv"], /needs its edges in an array, not "edges.csv"/],
    [[[], { nodes: 5 }], /needs its nodes in an array, not 5/],
    [[[], { nodes: [{ name: "a" }] }], /nodes\[0\] must name a node/],
    [[[], { nodes: [1, "1"] }], /the nodes have "1" twice/],
    [[edgesOf("ab bc"), { nodes: [..."ab"] }], /edge 2 has "c", which is not among the nodes/],
    [[[], { directd: true }], /Did you mean directed\?/],
    [[[], { directed: "no" }], /true or false, not "no"/],
    [[[], {}, {}], /options in one object/],
  ];
  for (const [args, message] of cases) assert.throws(() => networkFromEdges(...args), message);
});

Deno.test("links that are added and removed agree with a set of pairs", async () => {
  const node = fc.nat(4);
  const changes = fc.array(fc.tuple(fc.boolean(), node, node), { maxLength: 60, size: "max" });
  const property = fc.property(fc.boolean(), changes, (directed, changes) => {
    const network = networkFromEdges([], { nodes: [0, 1, 2, 3, 4], directed });
    // A set keeps the order of arrival, as a node's neighbours must.
    const pairs = new Set<string>();
    for (const [adds, from, to] of changes) {
      const ways = directed ? [`${from}${to}`] : [`${from}${to}`, `${to}${from}`];
      const expected = from !== to && pairs.has(ways[0]) !== adds;
      assert.equal((adds ? addLink : removeLink)(network, [from, to]), expected);
      if (expected) ways.forEach((way) => adds ? pairs.add(way) : pairs.delete(way));
      const lists = network.names.map((name) =>
        [...pairs].filter(([from]) => from === String(name)).map(([, to]) => Number(to))
      );
      assert.deepEqual(network.neighbours, lists);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

Deno.test("a link is two numbers of nodes, and anything else changes nothing", () => {
  const network = networkFromEdges(edgesOf("ab"));
  for (const link of [[0, 2], [-1, 0], ["a", "b"], ["0", "1"], [0, 1, 1], 0, undefined]) {
    for (const change of [addLink, removeLink]) {
      assert.throws(
        () => change(network, link),
        /a pair such as \[0, 1\] from the network's 2 nodes/,
      );
    }
  }
  assert.equal(written(network), "0-1");
  assert.throws(
    () => linksOf(network.neighbours),
    /linksOf\(\) needs a network, not \[\[1\],\[0\]\]/,
  );
});
