// The expected values come from tests/system/analysis/kit/manual.py, which follows the manual.
import assert from "node:assert/strict";
import { Distributions } from "../../lib/engine/distributions.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";

function drawn(method: string, args: unknown[], count: number) {
  const stream = new Stream(seedStream(0, 3, 0));
  return Array.from({ length: count }, () => stream[method](...args));
}

/** Gives these 32-bit outputs, and fails if it is asked for more. */
class Scripted extends Distributions {
  constructor(readonly outputs: number[]) {
    super();
  }
  float() {
    return (this.outputs.shift() ?? assert.fail("a draw too many")) / 2 ** 32;
  }
  draw(n: number) {
    return Math.floor(this.float() * n);
  }
}

const TOP = 2 ** 32 - 1;

Deno.test("each way to draw gives the manual's check values", () => {
  const cases = [
    ["chance", [0.3], [false, true, false, true, false]],
    ["between", [1, 6], [2, 1, 6, 1, 3]],
    ["between", [-1e12, 1e12], [-230080187966, -839039533718]],
    ["exponential", [2], [2.3419805372707683, 0.17267600791810556]],
    ["poisson", [3], [2, 6, 3, 2, 3]],
    ["poisson", [1e9], [999982370, 999995317]],
    ["binomial", [20, 0.75], [16, 12, 15, 16, 14]],
    ["binomial", [1e12, 0.3], [299999744557, 299999932146]],
    ["weighted", [[..."abc"], [4, 3, 3]], [..."acbab"]],
    ["sample", [[..."abcde"], 3], [[..."bae"]]],
  ];
  for (const [method, args, expected] of cases) {
    assert.deepEqual(drawn(method, args, expected.length), expected, `${method}(${args})`);
  }
});

Deno.test("5,000 counts are the manual's, on each side of every change of method", () => {
  const cases = [
    ["poisson", [0.01], 412298],
    ["poisson", [9.99], 588676],
    ["poisson", [10], 822094],
    ["poisson", [37.5], 488869],
    ["poisson", [1e15], 532225],
    ["binomial", [1, 0.5], 119788],
    ["binomial", [19, 0.5], 360491],
    ["binomial", [20, 0.5], 706796],
    ["binomial", [1000, 0.011], 149110],
    ["binomial", [300, 0.9], 225328],
    ["binomial", [1e15, 3e-15], 756647],
    ["binomial", [2 ** 53 - 1, 0.4], 871083],
    ["between", [0, 2 ** 21 - 1], 789660],
    ["between", [0, 2 ** 21], 133043],
    ["between", [0, 2 ** 52], 260413],
  ];
  const hash = (sofar: number, count: number) => (31 * sofar + count % 1000003) % 1000003;
  for (const [method, args, expected] of cases) {
    assert.equal(drawn(method, args, 5000).reduce(hash, 0), expected, `${method}(${args})`);
  }
});

Deno.test("what is certain comes out, even from the lowest and the highest outputs", () => {
  for (const output of [0, TOP]) {
    const source = () => new Scripted([output, output]);
    assert.deepEqual([source().chance(0), source().chance(1)], [false, true]);
    assert.equal(source().between(-4, -4), -4);
    assert.equal(source().between(-4, 3), output === 0 ? -4 : 3);
    assert.deepEqual([source().exponential(0), source().exponential(-0)], [0, 0]);
    assert.equal(source().poisson(0), 0);
    assert.deepEqual([source().binomial(7, 0), source().binomial(7, 1)], [0, 7]);
    assert.equal(source().binomial(0, 0.5), 0);
    assert.equal(source().weighted([..."abc"], [0, 5e-324, 0]), "b");
    assert.deepEqual(source().sample([], 0), []);
  }
  assert.equal(new Scripted([0, 0]).exponential(1), 53 * Math.LN2);
  for (const p of [0.1, 0.3, 0.45]) assert.equal(new Scripted([TOP, TOP]).binomial(5, p), 5);
});

Deno.test("a chance below one in 2^32 is decided by further draws", () => {
  const p = 3 / 2 ** 64;
  assert.equal(new Scripted([1]).chance(p), false);
  assert.equal(new Scripted([0, 2]).chance(p), true);
  assert.equal(new Scripted([0, 3]).chance(p), false);
});

Deno.test("a sample reads only the items that it takes, and changes none", () => {
  let reads = 0;
  const endless = new Proxy({}, {
    get: (_, key) => key === "length" ? 1e15 : (reads++, Number(key)),
  });
  const [few] = drawn("sample", [endless, 5], 1);
  assert.deepEqual([new Set(few).size, reads], [5, 5]);
  const items = Object.freeze([...Array(50).keys()]);
  for (const all of drawn("sample", [items, 50], 20)) {
    assert.deepEqual(all.sort((a, b) => a - b), items);
  }
});
