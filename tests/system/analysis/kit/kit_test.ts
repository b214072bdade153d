// Needs a python3 with SciPy and NetworkX on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { seedStream, Stream } from "../../../../lib/engine/stream.ts";
import * as lockstep from "../../../../mod.ts";

const streamOf = (seed: number) => new Stream(seedStream(seed, 3, 0));

/** Has the function of check.py with that name judge each case. */
function judge(name: string, cases: object[]): void {
  const args = ["-B", `${import.meta.dirname}/check.py`, name];
  const output = execFileSync("python3", args, { input: JSON.stringify(cases), encoding: "utf8" });
  assert.equal(Number(output), cases.length);
}

const CALLS = {
  chance: [[0.3], [0.001]],
  between: [[1, 6], [-1000, 1000], [0, 3e9], [-(2 ** 51), 2 ** 52]],
  exponential: [[2.5], [1e-9]],
  poisson: [[0.01], [1], [9.99], [10], [14.3], [100], [1e4], [1e9], [1e15]],
  binomial: [
    [1, 0.5],
    [19, 0.5],
    [20, 0.5],
    [30, 0.9],
    [1000, 0.0101],
    [1000, 0.7],
    [1e12, 3e-12],
    [1e12, 2e-11],
    [1e12, 0.3],
    [2 ** 53 - 1, 0.4],
  ],
  weighted: [[[0, 1, 2, 3, 4], [1, 0, 2.5, 0.01, 4]]],
  sample: [[[0, 1, 2, 3, 4], 3], [[0, 1, 2, 3], 4]],
};

for (const [method, calls] of Object.entries(CALLS)) {
  Deno.test(`${method} draws as the manual says, and from SciPy's distribution`, () => {
    const cases = calls.map((args, seed) => {
      const stream = streamOf(seed);
      const values = Array.from({ length: 300_000 }, () => stream[method](...args));
      return { method, args, seed, values };
    });
    judge("draws", cases);
  });
}

Deno.test("the manual's rejection is exact by SciPy's probabilities, and keeps 7 points in 10", () => {
  const means = Array.from({ length: 300 }, (_, i) => 10 + 1.05 ** i - 1);
  const trials = (mean, p) => ({ method: "binomial", args: [Math.ceil(mean / p), p] });
  judge("hat", [
    ...means.map((mean) => ({ method: "poisson", args: [mean] })),
    ...means.flatMap((mean) => [0.5, 0.3, 0.001].map((p) => trials(mean, p))),
  ]);
});

const SHAPES = [
  ["randomNetwork", { nodes: 200, degree: 5.5 }],
  ["randomNetwork", { nodes: 30, degree: 20 }],
  ["smallWorldNetwork", { nodes: 200, degree: 6, rewiring: 0.1 }],
  ["smallWorldNetwork", { nodes: 40, degree: 10, rewiring: 1 }],
  ["preferentialNetwork", { nodes: 200, linksPerNode: 1 }],
  ["preferentialNetwork", { nodes: 200, linksPerNode: 4 }],
];

Deno.test("a drawn network is the manual's, and NetworkX's from the same draws", () => {
  const cases = SHAPES.flatMap(([kind, shape]) =>
    [0, 1, 2].map((seed) => {
      return { kind, shape, seed, links: lockstep.linksOf(lockstep[kind](streamOf(seed), shape)) };
    })
  );
  judge("sameNetwork", cases);
});

Deno.test("drawn networks have the degrees and the clustering of NetworkX's own", () => {
  const cases = SHAPES.map(([kind, shape]) => {
    const draw = (_, seed) => lockstep[kind](streamOf(seed), shape).neighbours;
    return { kind, shape, networks: Array.from({ length: 200 }, draw) };
  });
  judge("alikeNetworks", cases);
});

Deno.test("a table of edges gives NetworkX's network", () => {
  const random = streamOf(0);
  const name = () => `town ${random.draw(40)}`;
  const edges = Array.from({ length: 300 }, () => ({ from: name(), to: name() }));
  const cases = [false, true].map((directed) => {
    const { names, neighbours } = lockstep.networkFromEdges(edges, { directed });
    return { edges, directed, names, neighbours };
  });
  judge("table", cases);
});
