import assert from "node:assert/strict";
import { figure, formatTo } from "../../lib/engine/figures.ts";
import { changesOf, thinned } from "../../lib/report/sweep/changes.ts";
import { Distribution } from "../../lib/report/sweep/distribution.ts";
import { roundSide, scaleFor } from "../../lib/drawing/charts/scales.ts";
import { draw } from "../../lib/report/charts/plot.ts";
import { Means } from "../../lib/report/sweep/means.ts";
import { meansOfOne } from "../../lib/report/sweep/tick_means.ts";
import { formatFor } from "../../lib/statistics/words.ts";
import { textsOf } from "./support.ts";

function assertNear({ value, low, high }, expected: number[]): void {
  assert.deepEqual([value, low, high].map((figure) => +figure.toFixed(4)), expected);
}

/** The means of a measure whose runs are given for each combination, seed by seed. */
function meansOf(values: (number | undefined)[][]): Means {
  const rows = values.flatMap((runs, combination) => {
    const present = runs.filter((x) => x !== undefined);
    const mean = present.reduce((sum, x) => sum + x, 0) / present.length;
    return present.length > 0 ? [{ combination, measure: "x", mean }] : [];
  });
  const vary = [{ rule: "a", values: [...values.keys()] }];
  const means = new Means(rows, { vary, runs: values[0].length, measures: { x: "real" } });
  values.forEach((runs, combination) =>
    runs.forEach((x, seed) => x === undefined || means.add(x, combination, seed))
  );
  return means;
}

const seeds = (count: number, value: (seed: number) => number | undefined) =>
  Array.from({ length: count }, (_, seed) => value(seed));

Deno.test("a pooled interval counts seeds and not runs, and a difference is seed by seed", () => {
  const means = meansOf(
    [0, 1, 2, 3].map((c) => seeds(40, (seed) => seed * 7 % 11 + c * (1 + seed % 3) + seed * c % 4)),
  );
  // SciPy's ttest_1samp and ttest_rel, on each seed's mean over the two combinations.
  assertNear(means.of(new Set([0, 1])), [6.7875, 5.7349, 7.8401]);
  const difference = means.difference(new Set([2, 3]), { from: new Set([0, 1]), among: 1 });
  assertNear(difference, [4.45, 3.8443, 5.0557]);
});

Deno.test("with values missing, a page's difference is the one that a summary would have", () => {
  const means = meansOf([
    seeds(60, (seed) => seed % 3 === 0 ? undefined : seed * 7 % 23 + seed % 4),
    seeds(60, (seed) => seed % 5 === 0 ? undefined : seed * 7 % 23),
  ]);
  const difference = means.difference(new Set([1]), { from: new Set([0]), among: 1 });
  assertNear(difference, [-0.35, -2.0591, 1.3591]);
});

Deno.test("a rule that only changes which runs have a value does not move a pooled mean", () => {
  // The second rule adds 10, the first takes 1 away, and one combination lacks most of its values.
  const luck = (seed: number) => seed * 7 % 11;
  const changeWith = (kept: number) => {
    const means = meansOf([
      seeds(220, luck),
      seeds(220, (seed) => seed < kept ? luck(seed) + 10 : undefined),
      seeds(220, (seed) => luck(seed) - 1),
      seeds(220, (seed) => luck(seed) + 9),
    ]);
    const levels = [[0, 1], [2, 3]].map((list, value) => ({ value, combinations: new Set(list) }));
    const [{ difference, verdict }] = changesOf(means, [{ flag: "a", isNumeric: true, levels }]);
    return [+difference.value.toFixed(9), verdict];
  };
  assert.deepEqual(changeWith(44), [-1, "clear"]);
  assert.deepEqual(changeWith(0), [-1, "untested"]);
  assert.equal(changeWith(3)[1], "unclear");
});

Deno.test("a difference has no interval from one seed, or if only rounding makes it vary", () => {
  const lone = [3, 8].map((x) => seeds(50, (seed) => seed === 7 ? x : undefined));
  const shifted = [0, 5].map((x) => seeds(50, (seed) => x + Math.sqrt(seed)));
  for (const values of [lone, shifted]) {
    const { value, low, isClear } = meansOf(values)
      .difference(new Set([1]), { from: new Set([0]), among: 1 });
    assert.deepEqual([+value.toFixed(9), low, isClear], [5, undefined, false]);
  }
});

Deno.test("a run that has ended keeps counting at its last value, however long others go on", () => {
  const means = meansOfOne("whole");
  for (const [seed, run] of [[undefined, 10], [0, 2, 4, undefined, 6]].entries()) {
    run.forEach((x, tick) => means.add(x, tick, seed));
  }
  assert.deepEqual([...means.estimates(4).values()].map(({ value }) => value), [0, 6, 7, 10, 8]);

  for (let tick = 0; tick <= 100_001; tick++) means.add(tick, tick, 2);
  const long = [...means.estimates(100_001)].slice(4);
  assert.ok(long.length < 1_500);
  assert.equal(long.at(-1)![0], 100_001);
  for (const [tick, { value }] of long) assert.ok(Math.abs(value - (16 + tick) / 3) < 1e-6);
});

Deno.test("the band of a share is Wilson's", () => {
  const means = meansOfOne("binary");
  for (let seed = 0; seed < 20; seed++) means.add(Number(seed < 8), 0, seed);
  assertNear(means.estimates(0).get(0), [0.4, 0.2188, 0.6134]);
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
    ["1,234,568", "12.35", "-0.5", "100", "0", "0.00001", "1.5e-12"],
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
