// The expected figures are SciPy's: t.ppf, ttest_1samp's interval, and binomtest's Wilson interval.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isClear } from "../../lib/statistics/difference.ts";
import { estimate, estimateDifference, sampleOf } from "../../lib/statistics/estimate.ts";
import { Moments } from "../../lib/statistics/moments.ts";
import { t975, widening } from "../../lib/statistics/student.ts";
import { joinTotals, tallyColumn } from "../../lib/statistics/tally.ts";

const MAX = Number.MAX_SAFE_INTEGER;

const estimateMean = (totals) => estimate(totals, "whole");

function totalsOf(values: number[], baseline?: number[]) {
  return tallyColumn(Float64Array.from(values), baseline && Float64Array.from(baseline));
}

function differenceOf(values: number[], baseline: number[], kind = "whole") {
  return estimateDifference(totalsOf(values, baseline), { baseline: totalsOf(baseline), kind });
}

const repeated = (values: number[], times: number) => Array(times).fill(values).flat();

function sumsOf(values: bigint[]) {
  const sum = values.reduce((a, b) => a + b, 0n);
  const squares = values.reduce((a, b) => a + b * b, 0n);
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
  const some = repeated([2, 4, 4, 4, 5, 5, 7, 9], 3);
  assert.equal(figures(some), "5.000000 2.043016 4.137310 5.862690");
  const many = Array.from({ length: 1000 }, (_, i) => i * i % 101 - 50);
  assert.equal(figures(many), "0.115000 30.402929 -1.771644 2.001644");
});

Deno.test("an interval reaches further along a tail, and both ways from very few runs", () => {
  const ends = (values: number[]) => {
    const { low, high } = estimateMean(totalsOf(values));
    return [low, high].map(Number);
  };
  // The mean is 1, with tails of 99 and 1: 12 * 98 / 100 above. Student's t is 1.984217.
  assert.deepEqual(ends([100, ...repeated([0], 99)]), [-0.984217, 12.76]);
  assert.deepEqual(ends([-100, ...repeated([0], 99)]), [-12.76, 0.984217]);
  // 500 * 4 / 5^3 either way.
  assert.deepEqual(ends([1, 2, 3, 4, 5]), [-13, 19]);
});

Deno.test("runs that all agree give no interval, and nor do differences that all agree", () => {
  for (const values of [[-7], repeated([-7], 1_000)]) {
    const { mean, low, high } = estimateMean(totalsOf(values));
    assert.deepEqual([mean, low, high], ["-7.000000", undefined, undefined]);
  }
  const roots = Array.from({ length: 99 }, (_, i) => Math.sqrt(i));
  assert.deepEqual(
    differenceOf(roots.map((root) => root + 0.1), roots, "real"),
    { mean: "0.100000", low: undefined, high: undefined },
  );
});

Deno.test("a share has Wilson's interval, but Poisson's bound within three runs of none or all", () => {
  const interval = (hits: number, runs: number) => {
    const sum = BigInt(hits);
    const { low, high } = estimate({ runs, shift: 0, sum, squares: sum }, "binary");
    return `${low} ${high}`;
  };
  assert.equal(interval(0, 10), "0.000000 0.277533");
  assert.equal(interval(10, 10), "0.722467 1.000000");
  assert.equal(interval(4, 100), "0.015663 0.098371");
  assert.equal(interval(81, 263), "0.255289 0.366210");
  assert.equal(interval(364_678, 1e6), "0.363735 0.365622");
  // SciPy's gamma.ppf(0.05, hits) / runs.
  assert.equal(interval(1, 1), "0.051293 1.000000");
  assert.equal(interval(1, 17), "0.003017 0.269820");
  assert.equal(interval(97, 100), "0.915481 0.991823");
});

Deno.test("a difference has the interval of a paired t test", () => {
  assert.deepEqual(
    differenceOf(repeated([5, 7, 1, 9, 4], 4), repeated([4, 7, 3, 5, 1], 4)),
    { mean: "1.200000", low: "0.174632", high: "2.225368" },
  );
});

// Worked out in NumPy, from the two t intervals and the means' correlation.
Deno.test("where values are missing, a difference is that of the two means", () => {
  const values = Array.from({ length: 60 }, (_, i) => i % 5 === 0 ? NaN : i * 7 % 23);
  const baseline = Array.from({ length: 60 }, (_, i) => i % 3 === 0 ? NaN : i * 7 % 23 + i % 4);
  const expected = { mean: "-0.350000", low: "-2.059097", high: "1.359097" };
  assert.deepEqual(differenceOf(values, baseline), expected);
  const [tiny, tinyBaseline] = [values, baseline].map((all) => all.map((x) => x * 1e-300));
  assert.equal(differenceOf(tiny, tinyBaseline, "real").high, "1.35910e-300");
});

Deno.test("a difference is clear only if its interval misses 0 when widened for all of its kind", () => {
  const difference = { value: -3, low: -9, high: -1 };
  const verdicts = [1, 10, 20].map((among) => isClear(difference, { among, seeds: 1_000 }));
  assert.deepEqual(verdicts, [true, true, false]);
  assert.equal(isClear({ value: 3 }, { among: 1, seeds: 1_000 }), false);
});

Deno.test("quick moments are those of an exact tally, at any size and in any parts", () => {
  const values = fc.array(fc.double({ min: -1e3, max: 1e3, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(values, fc.constantFrom(1e-290, 1, 1e300), fc.nat(5), (some, unit, cut) => {
      const all = [...some, 1].map((value) => value * unit);
      const moments = Moments.of(all.slice(0, cut));
      moments.addAll(Moments.of(all.slice(cut)));
      for (const [key, exact] of Object.entries(sampleOf(totalsOf(all)))) {
        assert.ok(Math.abs(moments.sample[key] - exact) <= 1e-9 * unit, key);
      }
    }),
    { seed: 1 },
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
    const { mean, low, high } = differenceOf(values, baseline, "binary");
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
  assert.equal(estimateMean({ runs: 1e7, shift: 0, sum: -1n, squares: 1n }).mean, "0.000000");
});

Deno.test("totals are exact for any safe integers, however the runs are split", async () => {
  const value = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: -9, max: 9 }));
  const pairs = fc.array(fc.tuple(value, value), { minLength: 2 });
  await fc.assert(
    fc.property(pairs, (runs) => {
      const values = runs.map(([x]) => x);
      const baseline = runs.map(([, b]) => b);
      const parts = [
        totalsOf(values.slice(0, 1), baseline),
        totalsOf(values.slice(1), baseline.slice(1)),
      ];
      const { pairs, ...own } = joinTotals(parts[0], parts[1]);
      assert.deepEqual(own, {
        ...sumsOf(values.map(BigInt)),
        min: Math.min(...values),
        max: Math.max(...values),
      });
      const differences = sumsOf(runs.map(([x, b]) => BigInt(x) - BigInt(b)));
      assert.partialDeepStrictEqual(pairs.differences, differences);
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
  const sevenfold = (values: number[]) => figures(repeated(values, 7));
  assert.equal(sevenfold([0.1, 0.2, 0.7]), "0.333333 0.268949 0.210909 0.455757");
  assert.equal(sevenfold([1e-9, 2e-9, 7e-9]), "3.33333e-9 2.68949e-9 2.10909e-9 4.55757e-9");
  assert.equal(
    sevenfold([1e-200, -2e-200, 7e-200]),
    "2.00000e-200 3.83406e-200 2.54758e-201 3.74524e-200",
  );
  assert.match(figures([1e9 + 2 ** -20, 1e9, 1e9 - 2 ** -20]), /^1000000000\.000000 9\.53674e-7 /);
  assert.match(figures([1e200, 1e-3, -1e200]), /^0\.000333333 1(\.0+\d)?e\+200 /);
  assert.equal(figures([5e-324]), "4.94066e-324   ");
  assert.equal(figures([-0, 0]), "0.000000 0.000000  ");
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

Deno.test("a missing value is left out, and its partner is kept apart", () => {
  const { pairs, ...own } = totalsOf([1, NaN, 4, 9, NaN], [NaN, 5, 1, 2, NaN]);
  assert.deepEqual(own, { ...sumsOf([1n, 4n, 9n]), min: 1, max: 9 });
  assert.deepEqual(pairs, {
    differences: { ...sumsOf([3n, 7n]), min: 3, max: 7 },
    ownAlone: sumsOf([1n]),
    baselineAlone: sumsOf([5n]),
  });
});

Deno.test("a difference is exact where a double would round it", () => {
  assert.equal(differenceOf([1e-30, 1], [1, 0], "real").mean, "5.00000e-31");
});

Deno.test("intervals that must all hold at once are wider, by a ratio of t quantiles", () => {
  const cases = [[1, 9, 1.0], [2, 9, 1.1869249807096507], [20, 999, 1.5445995079772434]];
  for (const [intervals, freedom, expected] of cases) {
    assert.ok(Math.abs(widening(intervals, freedom) - expected) < 1e-9, `${intervals}`);
  }
});
