// The expected figures are SciPy's: t.ppf, ttest_1samp's interval, and binomtest's Wilson interval.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { estimate, estimateDifference, t975, widening } from "../../lib/statistics/estimate.ts";
import { joinTotals, tallyColumn } from "../../lib/statistics/tally.ts";

const MAX = Number.MAX_SAFE_INTEGER;

const estimateMean = (totals) => estimate(totals, "whole");

function totalsOf(values: number[], baseline?: number[]) {
  return tallyColumn(Float64Array.from(values), baseline && Float64Array.from(baseline));
}

function sumsOf(values: bigint[]) {
  const sum = values.reduce((a, b) => a + b, 0n), squares = values.reduce((a, b) => a + b * b, 0n);
  return { runs: values.length, shift: 0, sum, squares };
}

Deno.test("the t quantile is SciPy's to nine decimals, from 1 to 10^12 degrees of freedom", () => {
  for (
    const [freedom, expected] of [
      [1, 12.706204736174694],
      [2, 4.302652729749462],
      [9, 2.262157162798205],
      [99, 1.9842169515864174],
      [9_999, 1.960201263621357],
      [999_999, 1.9599663568164791],
      [1e6, 1.959966356814107],
      [1e9, 1.959963986912325],
      [1e12, 1.9599639845424262],
    ]
  ) assert.ok(Math.abs(t975(freedom) - expected) < 1e-9, `${freedom}: ${t975(freedom)}`);
});

Deno.test("a mean has the sample deviation and Student's interval", () => {
  const figures = (values: number[]) => Object.values(estimateMean(totalsOf(values))).join(" ");
  assert.equal(figures([2, 4, 4, 4, 5, 5, 7, 9]), "5.000000 2.138090 3.212512 6.787488");
  assert.equal(figures([-3, 8]), "2.500000 7.778175 -67.384126 72.384126");
  const many = Array.from({ length: 1000 }, (_, i) => i * i % 101 - 50);
  assert.equal(figures(many), "0.115000 30.402929 -1.771644 2.001644");
  assert.equal(figures([-7]), "-7.000000");
});

Deno.test("a share has Wilson's interval, even at 0, at 1 and with one run", () => {
  const interval = (hits: number, runs: number) => {
    const sum = BigInt(hits);
    const { low, high } = estimate({ runs, sum, squares: sum }, "binary");
    return `${low} ${high}`;
  };
  assert.equal(interval(0, 10), "0.000000 0.277533");
  assert.equal(interval(10, 10), "0.722467 1.000000");
  assert.equal(interval(1, 1), "0.206549 1.000000");
  assert.equal(interval(81, 263), "0.255289 0.366210");
  assert.equal(interval(364_678, 1e6), "0.363735 0.365622");
});

Deno.test("a difference has the interval of a paired t test", () => {
  const baseline = [4, 7, 3, 5, 1];
  assert.deepEqual(
    estimateDifference(totalsOf([5, 7, 1, 9, 4], baseline).differences!, "whole"),
    { mean: "1.200000", sd: "2.387467", low: "-1.764432", high: "4.164432" },
  );
});

// Worked out in Python from the counts of pairs. The first are those of Bentur et al., 2009.
Deno.test("a difference of shares has Bonett and Price's interval, within -1 and 1", () => {
  const figures = (runs: number, gained: number, lost: number) => {
    const values = Array.from(
      { length: runs },
      (_, i) => i < gained ? 1 : i < gained + lost ? 0 : i % 2,
    );
    const baseline = values.map((value, i) => i < gained + lost ? 1 - value : value);
    const { mean, low, high } = estimateDifference(
      totalsOf(values, baseline).differences!,
      "binary",
    );
    return `${mean} ${low} ${high}`;
  };
  assert.equal(figures(21, 1, 7), "-0.285714 -0.508359 -0.013380");
  assert.equal(figures(20, 0, 0), "0.000000 -0.125991 0.125991");
  assert.equal(figures(1, 1, 0), "1.000000 -0.733536 1.000000");
  assert.equal(figures(10, 0, 10), "-1.000000 -1.000000 -0.520580");
  assert.equal(figures(1000, 120, 80), "0.040000 0.012230 0.067611");
});

Deno.test("a huge mean keeps its decimals and its small deviation", () => {
  const { mean, sd } = estimateMean(totalsOf([-MAX, 1 - MAX, 2 - MAX, 3 - MAX]));
  assert.deepEqual([mean, sd], ["-9007199254740989.500000", "1.290994"]);
});

Deno.test("a figure that rounds to zero has no minus sign", () => {
  assert.equal(estimateMean({ runs: 1e7, sum: -1n, squares: 1n }).mean, "0.000000");
});

Deno.test("totals are exact for any safe integers, however the runs are split", async () => {
  const value = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: -9, max: 9 }));
  const pairs = fc.array(fc.tuple(value, value), { minLength: 2 });
  await fc.assert(
    fc.property(pairs, (runs) => {
      const values = runs.map(([x]) => x), baseline = runs.map(([, b]) => b);
      const parts = [
        totalsOf(values.slice(0, 1), baseline),
        totalsOf(values.slice(1), baseline.slice(1)),
      ];
      assert.deepEqual(joinTotals(parts[0], parts[1]), {
        ...sumsOf(values.map(BigInt)),
        min: Math.min(...values),
        max: Math.max(...values),
        differences: sumsOf(runs.map(([x, b]) => BigInt(x) - BigInt(b))),
      });
    }),
    { seed: 1 },
  );
});

Deno.test("totals stay exact where their squares outgrow a double", () => {
  for (const runs of [32_768, 32_769, 70_001]) {
    const values = new Array(runs).fill(2 ** 19 - 1);
    assert.equal(totalsOf(values).squares, sumsOf(values.map(BigInt)).squares);
  }
});

// Worked out in Python with fractions.Fraction, and SciPy's t.ppf.
Deno.test("real values keep their digits, however small, large or close", () => {
  const figures = (values: number[]) => Object.values(estimate(totalsOf(values), "real")).join(" ");
  assert.equal(figures([0.1, 0.2, 0.7]), "0.333333 0.321455 -0.465205 1.131872");
  assert.equal(figures([1e-9, 2e-9, 7e-9]), "3.33333e-9 3.21455e-9 -4.65205e-9 1.13187e-8");
  assert.equal(
    figures([1e-200, -2e-200, 7e-200]),
    "2.00000e-200 4.58258e-200 -9.38375e-200 1.33837e-199",
  );
  assert.equal(
    figures([1e9 + 2 ** -20, 1e9, 1e9 - 2 ** -20]),
    "1000000000.000000 9.53674e-7 999999999.999998 1000000000.000002",
  );
  assert.match(figures([1e200, 1e-3, -1e200]), /^0\.000333333 1(\.0+\d)?e\+200 /);
  assert.equal(figures([5e-324]), "4.94066e-324");
  assert.equal(figures([-0, 0]), "0.000000 0.000000 0.000000 0.000000");
});

Deno.test("real totals are the same in any order and any parts", () => {
  const value = fc.oneof(fc.double({ noDefaultInfinity: true }), fc.integer(), fc.constant(NaN));
  const totalsOfPairs = (pairs) => totalsOf(pairs.map(([x]) => x + 0), pairs.map(([, b]) => b));
  fc.assert(
    fc.property(fc.array(fc.tuple(value, value)), fc.nat(9), (pairs, cut) => {
      const parts = [pairs.slice(cut).reverse(), pairs.slice(0, cut)].map(totalsOfPairs);
      assert.deepEqual(joinTotals(parts[0], parts[1]), totalsOfPairs(pairs));
    }),
    { seed: 1 },
  );
});

Deno.test("a missing value is left out, and so is a difference that lacks either value", () => {
  const { differences, ...own } = totalsOf([1, NaN, 4, 9, NaN], [NaN, 5, 1, 2, NaN]);
  assert.deepEqual(own, { ...sumsOf([1n, 4n, 9n]), min: 1, max: 9 });
  assert.deepEqual(differences, sumsOf([3n, 7n]));
});

Deno.test("a difference is exact where a double would round it", () => {
  const { differences } = totalsOf([1e-30, 1], [1, 0]);
  assert.equal(estimateDifference(differences!, "real").mean, "5.00000e-31");
});

Deno.test("intervals that must all hold at once are wider, by a ratio of t quantiles", () => {
  const cases = [[1, 9, 1.0], [2, 9, 1.1869249807096507], [20, 999, 1.5445995079772434]];
  for (const [intervals, freedom, expected] of cases) {
    assert.ok(Math.abs(widening(intervals, freedom) - expected) < 1e-9, `${intervals}`);
  }
});
