import assert from "node:assert/strict";
import { figure, formatTo } from "../../lib/page/figures.ts";
import { thinned } from "../../lib/report/sweep/changes.ts";
import { Distribution } from "../../lib/report/sweep/distribution.ts";
import { formatFor, scaleFor } from "../../lib/report/charts/intervals.ts";
import { draw, roundSide } from "../../lib/report/charts/plot.ts";
import { Means } from "../../lib/report/sweep/means.ts";
import { TickMeans } from "../../lib/report/sweep/tick_means.ts";
import { textsOf } from "./support.ts";

function assertNear(actual: object | undefined, expected: number[]): void {
  assert.deepEqual(Object.values(actual!).map((value) => +value.toFixed(4)), expected);
}

Deno.test("a pooled interval counts seeds and not runs, and a difference is seed by seed", () => {
  const values = [[1, 5, 9, 2], [3, 6, 13, 2], [2, 7, 10, 5], [5, 8, 15, 4]];
  const rows = values.map((_, combination) => ({ combination, measure: "x", runs: 4, mean: 0 }));
  const vary = [{ rule: "a", values: [0, 1, 2, 3] }], measures = { x: "whole" };
  const means = new Means(rows as never, { vary, runs: 4, measures } as never);
  values.forEach((runs, combination) => runs.forEach((x, seed) => means.add(x, combination, seed)));
  // SciPy's ttest_1samp and ttest_rel, on each seed's mean over the two combinations.
  assertNear(means.of(new Set([0, 1])), [5.125, -1.6377, 11.8877]);
  const difference = means.difference(new Set([2, 3]), new Set([0, 1]))!;
  assertNear(difference, [1.875, 1.1133, 2.6367]);
  // Its p is 0.0043: real by itself, but not as the largest of a hundred.
  assert.deepEqual([1, 100].map((among) => means.isReal(difference, among)), [true, false]);
});

Deno.test("a measure that only one seed has gets no interval, however many seeds were played", () => {
  const rows = [0, 1].map((combination) => ({ combination, measure: "x", runs: 1 }));
  const vary = [{ rule: "a", values: [0, 1] }], measures = { x: "real" };
  const means = new Means(rows as never, { vary, runs: 50, measures } as never);
  [3, 8].forEach((x, combination) => means.add(x, combination, 7));
  assert.deepEqual(means.difference(new Set([1]), new Set([0])), { value: 5 });
});

Deno.test("a run that has ended keeps counting at its last value, however long others go on", () => {
  const means = new TickMeans();
  for (const run of [[undefined, 10], [0, 2, 4, undefined, 6]]) {
    run.forEach((x, i) => means.add(x, i));
  }
  const meansOf = (lastTick: number) => means.estimates({ lastTick, seeds: 3 });
  assert.deepEqual([...meansOf(4).values()].map(({ value }) => value), [0, 6, 7, 10, 8]);
  assertNear(meansOf(4).get(4), [8, -17.4124, 33.4124]); // 8 ± 12.7062 × 2.

  for (let tick = 0; tick <= 100_001; tick++) means.add(tick, tick);
  const long = [...meansOf(100_001)].slice(4);
  assert.ok(long.length < 1_500);
  assert.equal(long.at(-1)![0], 100_001);
  for (const [tick, { value }] of long) assert.ok(Math.abs(value - (16 + tick) / 3) < 1e-6);
});

Deno.test("a distribution has round bins, and keeps the earliest of equal extremes", () => {
  const distribution = new Distribution({ min: -3, max: 150, isWhole: true }, 1);
  [7, -3, 150, 7, 150, 9, 150].forEach((value, seed) => distribution.add(value, 0, seed));
  const { origin, width, counts: [bins], lowest, highest } = distribution;
  assert.deepEqual([origin, width, bins.length, bins[0], bins[2], bins[31]], [-5, 5, 32, 1, 3, 3]);
  assert.deepEqual([...lowest, ...highest].map(({ seed }) => seed), [1, 0, 2, 4]);

  const fractions = new Distribution({ min: 0, max: 3, isWhole: false }, 1);
  [0.29, 0.3, 3].forEach((value, seed) => fractions.add(value, 0, seed));
  assert.deepEqual([2, 3, 30].map((bin) => fractions.counts[0][bin]), [1, 1, 1]);
});

Deno.test("figures are short, even within a column, and never round a share to all or none", () => {
  assert.deepEqual(
    [1234567.8, 12.3456, -0.5, 100, 0, 0.00001, 1.5e-12].map((value) => figure(value)),
    ["1,234,568", "12.35", "−0.5", "100", "0", "0.00001", "1.5e-12"],
  );
  assert.deepEqual(
    [0.997, 1, 0.002, 0, 0.5].map(formatTo(0.01, { isShare: true })),
    [">99%", "100%", "<1%", "0%", "50%"],
  );
  const column = [9.5, 10, 1234.5678].map((value) => ({
    value,
    low: value - 0.2,
    high: value + 0.2,
  }));
  assert.deepEqual(column.map(({ value }) => formatFor(column)(value)), [
    "9.50",
    "10.00",
    "1,234.57",
  ]);
});

Deno.test("a scale encloses its estimates, and a flat one stays within what can be", () => {
  const ticks = (value: number, high: number, quantity = {}) => {
    const { ticks, format } = scaleFor([{ value, high }], quantity);
    return [ticks[0], ticks.at(-1)!].map(format);
  };
  assert.deepEqual(ticks(3, 18), ["0", "20"]);
  assert.deepEqual(ticks(3, 18, { isDifference: true }), ["0", "+20"]);
  assert.deepEqual(ticks(0, 0), ["0.0", "1.0"]);
  assert.equal(ticks(1, 1, { isShare: true })[1], "100%");
});

Deno.test("a scale of counts has no fractions", () => {
  assert.deepEqual(scaleFor([{ value: 2 }, { value: 3 }]).ticks, [2, 3]);
});

Deno.test("where a round side has no room for every label, it keeps them at equal steps", () => {
  const x = { ...roundSide([0, 6_000], true), label: "ticks" };
  const chart = draw([], { x, y: { ticks: [0, 1], format: () => "100%" } });
  const labels = textsOf(chart.text, "text").filter((label) => label !== "100%");
  assert.deepEqual(labels, ["0", "2,000", "4,000", "6,000"]);
});

Deno.test("thinning keeps both ends, the baseline, the lowest and the highest", () => {
  const levels = Array.from({ length: 50 }, (_, value) => {
    return { value, mean: { value: { 7: -1, 31: 1 }[value] ?? 0 } };
  });
  const kept = thinned({ levels, from: levels[44] } as never, 6);
  assert.deepEqual(kept.map(({ value }) => value), [0, 7, 25, 31, 44, 49]);
});
