import assert from "node:assert/strict";
import { Slip } from "../../lib/engine/slips.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { CheckedRandom } from "../../lib/plugins/checked_random.ts";

const newStream = () => new Stream(seedStream(0, 3, 0));
const newChecked = () => new CheckedRandom().from(newStream());

Deno.test("a plug-in's unpacked methods draw as the stream does, up to the ends of their ranges", () => {
  const calls = [
    ["chance", 0],
    ["chance", 1],
    ["between", 3, 3],
    ["between", -(2 ** 52), 2 ** 52 - 1],
    ["exponential", 0],
    ["exponential", 2],
    ["poisson", 0],
    ["poisson", 1e15],
    ["binomial", 0, 0],
    ["binomial", 2 ** 53 - 1, 0.5],
    ["weighted", "ab", new Float64Array([0, 1])],
    ["sample", new Uint8Array([1, 2, 3]), 3],
    ["sample", [], 0],
  ];
  const stream = newStream();
  const checked = newChecked();
  for (const [name, ...args] of calls) {
    const method = checked[name];
    assert.deepEqual(method(...args), stream[name](...args), `${name}(${args})`);
  }
  for (const name of ["chance", "exponential", "poisson"]) {
    assert.deepEqual([0.5, 1].map(checked[name]), [0.5, 1].map((x) => stream[name](x)));
  }
});

Deno.test("a bad argument of a draw is a slip that shows the call, and draws nothing", () => {
  const cases = [
    [["chance", 30], "chance(30), but chance(p) takes one number from 0 to 1."],
    [["chance", -0.1], "chance(-0.1)"],
    [["chance", NaN], "chance(NaN)"],
    [["chance", "0.5"], 'chance("0.5")'],
    [["chance"], "chance()"],
    [["chance", 1, 6], "chance(1, 6)"],
    [["between", 6, 1], "between(6, 1), but between(low, high) takes two whole numbers, the lower"],
    [["between", 0.5, 1.5], "For a fraction, write low + (high - low) * float()"],
    [["between", 5], "between(5)"],
    [["between", "1", 2], 'between("1", 2)'],
    [["between", 1, "2"], 'between(1, "2")'],
    [["between", -(2 ** 52), 2 ** 52], "less than 2^53 apart"],
    [["between", 0, 10, 2], "between(0, 10, 2)"],
    [["exponential", 1 / 0], "exponential(Infinity), but exponential(mean) takes one finite"],
    [["exponential", -1], "exponential(-1)"],
    [["exponential", 1, 2], "exponential(1, 2)"],
    [["poisson", 2e15], "poisson(mean) takes one number from 0 to 1e15"],
    [["poisson", null], "poisson(null)"],
    [["poisson", 3, 100], "poisson(3, 100)"],
    [["binomial", 0.3, 10], "binomial(0.3, 10), but binomial(n, p) takes a whole number"],
    [["binomial", 10.5, 0.3], "binomial(10.5, 0.3)"],
    [["binomial", -1, 0.3], "binomial(-1, 0.3)"],
    [["binomial", 10, 1.2], "binomial(10, 1.2)"],
    [["binomial", 10, 0.5, 3], "binomial(10, 0.5, 3)"],
    [["weighted", ["a"]], "takes two lists"],
    [["weighted", ["a"], (item) => item], "takes two lists"],
    [["weighted", { a: 1 }, [1]], "takes two lists"],
    [["weighted", ["a"], [1], 3], "takes two lists"],
    [["weighted", ["a", "b"], [1]], "with 2 items and 1 weight, but each item needs one"],
    [["weighted", ["a", "b"], [2, -1]], "with weights[1] = -1, but a weight is a finite number"],
    [["weighted", ["a", "b"], ["1", 1]], 'with weights[0] = "1"'],
    [["weighted", ["a", "b"], [0, 0]], "weights that add up to 0"],
    [["weighted", ["a", "b"], [1e308, 1e308]], "weights that add up to Infinity"],
    [["weighted", [], []], "weights that add up to 0"],
    [["sample", [1, 2], 3], "sample() for 3 of 2 items. For as many as there are, ask for"],
    [["sample", [1, 2], 0.5], "sample(..., 0.5), but sample(items, k) takes a list, and then"],
    [["sample", new Set([1]), 1], "takes a list"],
    [["sample", 100, 3], "sample(100, 3)"],
    [["sample", [1, 2], 1, true], "sample(..., 1, true)"],
  ];
  const checked = newChecked();
  for (const [[name, ...args], words] of cases) {
    assert.throws(
      () => checked[name](...args),
      (error) => error instanceof Slip && error.message.includes(words),
      words,
    );
  }
  assert.equal(checked.draw(1000), 310);
});
