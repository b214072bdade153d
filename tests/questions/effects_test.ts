import assert from "node:assert/strict";
import { kind } from "../../lib/questions/effects/mod.ts";
import { effects } from "../../mod.ts";
import { formula, isNear, real, whole } from "./support.ts";

const UNIT = { from: 0, to: 1 };

function assertIndices({ effects }, expected, tolerance) {
  assert.deepEqual(effects.map(({ rule }) => rule), Object.keys(expected));
  for (const effect of effects) {
    ["first", "total"].forEach((index, i) => {
      const truth = expected[effect.rule][i];
      const said = JSON.stringify(effect);
      assert.ok(isNear(effect[index], truth, tolerance), said);
      assert.ok(effect[`${index}Low`] <= truth && truth <= effect[`${index}High`], said);
    });
  }
}

Deno.test("by default the indices of Ishigami's function are within 0.02", async () => {
  const angle = real(-4, 4);
  const turn = { from: -Math.PI, to: Math.PI };
  const { sin } = Math;
  const game = formula(
    { a: angle, b: angle, c: angle },
    ({ a, b, c }) => sin(a) + 7 * sin(b) ** 2 + 0.1 * c ** 4 * sin(a),
  );
  const result = await effects(game, { vary: { a: turn, b: turn, c: turn }, measure: "y" });
  assertIndices(result, { a: [0.314, 0.558], b: [0.442, 0.442], c: [0, 0.244] }, 0.02);
  assert.equal(result.luck, 0);
});

Deno.test("luck goes to no rule, not even to one that changes the draws", async () => {
  // The mean is (2a + b) / 3, whose variance is 5/108 of a run's 1/4. Of that, a has four fifths.
  const y = ({ a, b, skip }, random) => {
    for (let i = 0; i < skip; i++) random.draw(2);
    return +(random.float() < (2 * a + b) / 3);
  };
  const game = formula({ skip: whole(0, 9), b: real(0, 1), a: real(0, 1) }, y, { kind: "binary" });
  const vary = { skip: { from: 0, to: 9 }, b: UNIT, a: UNIT };
  const result = await effects(game, { vary, measure: "y", budget: 100_000 });
  assertIndices(result, { a: [0.8, 0.8], b: [0.2, 0.2], skip: [0, 0] }, 0.07);
  assert.ok(isNear(result.luck, 1 - 20 / 108, 0.02));
});

Deno.test("where no rule matters, none gets a share", async () => {
  const y = ({ skip }, random) => Array.from({ length: skip + 1 }, () => random.float()).at(-1);
  const game = formula({ skip: whole(0, 9), idle: whole(0, 9) }, y);
  const vary = { skip: [0, 1, 2], idle: [0, 1] };
  const { effects: rows } = await effects(game, { vary, measure: "y", budget: 2_000 });
  assert.deepEqual(rows.map((row) => [row.total, row.totalHigh]), [[0, 1], [0, 1]]);
});

Deno.test("a mean is over the runs that have a value, however the rules bear on that", async () => {
  // The mean is a + b / 2, and a has four fifths of its variance. Most runs with a = 1 lack it.
  const y = ({ a, b }, random) => random.float() < 0.8 * a ? undefined : a + b / 2;
  const game = formula({ a: whole(0, 1), b: whole(0, 1) }, y);
  const options = { vary: { a: [0, 1], b: [0, 1] }, measure: "y", budget: 60_000 };
  const result = await effects(game, options);
  assertIndices(result, { a: [0.8, 0.8], b: [0.2, 0.2] }, 0.07);
  assert.ok(result.leftOut === 0 && result.runs <= 60_000);
});

Deno.test("samples in which the measure is rare count as much as the others", async () => {
  const y = ({ a, b, c }, random) => a && c && random.draw(10) > 0 ? undefined : 3 * a * c + b;
  const game = formula({ a: whole(0, 1), b: whole(0, 1), c: whole(0, 1) }, y);
  const vary = { a: [0, 1], b: [0, 1], c: [0, 1] };
  const result = await effects(game, { vary, measure: "y", budget: 60_000 });
  const { totalLow, totalHigh } = result.effects.find(({ rule }) => rule === "b");
  // The variance is 27/16 from a and c, and 4/16 from b.
  assert.ok(totalLow <= 4 / 31 && 4 / 31 <= totalHigh && totalHigh - totalLow < 0.06);
});

Deno.test("the indices are the same in any unit", async () => {
  const indicesIn = async (unit) => {
    const y = ({ a, b }, random) => unit * (2 * a + b + random.float());
    const game = formula({ a: real(0, 1), b: real(0, 1) }, y);
    const result = await effects(game, { vary: { a: UNIT, b: UNIT }, measure: "y", budget: 2_000 });
    return JSON.stringify(result, (_, value) => value?.toFixed?.(9) ?? value);
  };
  const plain = await indicesIn(1);
  assert.doesNotMatch(plain, /"totalHigh":"1\.0/);
  for (const unit of [1e-300, 1e-90, 1e90, 4e307]) assert.equal(await indicesIn(unit), plain);
});

Deno.test("a rule that changed no run may still matter a little", async () => {
  const game = formula({ a: real(0, 1), idle: real(0, 1) }, ({ a }) => a);
  const options = { vary: { a: UNIT, idle: UNIT }, measure: "y", budget: 8_000 };
  const { total, totalLow, totalHigh } = (await effects(game, options)).effects[1];
  assert.deepEqual([total, totalLow], [0, 0]);
  assert.ok(totalHigh > 0.003 && totalHigh < 0.03, `${totalHigh}`);
});

Deno.test("a measure that a part of the ranges lacks gets no ranking", async () => {
  const game = formula({ a: whole(0, 1), b: whole(0, 1) }, ({ a, b }) => a ? b : undefined);
  const options = { vary: { a: [0, 1], b: [0, 1] }, measure: "y", budget: 800 };
  await assert.rejects(
    effects(game, options),
    /too few to rank the rules: .*a: 0, .* a budget of [\d,]+ or more/,
  );
});

Deno.test("the budget that the error names for a rare measure is enough", async () => {
  const game = formula(
    { a: real(0, 1) },
    ({ a }, random) => random.draw(100) === 0 ? a : undefined,
  );
  const options = { vary: { a: UNIT }, measure: "y" };
  const { message } = await effects(game, { ...options, budget: 5_000 }).catch((error) => error);
  const budget = Number(/budget of ([\d,]+)/.exec(message)[1].replaceAll(",", ""));
  const { effects: [{ totalLow, totalHigh }], leftOut } = await effects(game, {
    ...options,
    budget,
  });
  assert.ok(budget <= 300_000 && leftOut < 0.05 && totalLow > 0.3 && totalHigh === 1);
});

Deno.test("effects refuses before any run, also for rules that are illegal together", async () => {
  const game = formula({ a: whole(0, 9), b: whole(0, 9) }, () => assert.fail("played"), {
    validateRules({ a, b }) {
      if (a + b === 18) throw new Error("too much");
    },
  });
  const vary = { a: { from: 0, to: 9 }, b: { from: 0, to: 9 } };
  for (
    const [options, message] of [
      [{ vary, measure: "y" }, /too much/],
      [{ vary }, /needs a measure/],
      [{ measure: "y" }, /needs rules to rank/],
      [{ vary, measure: "y", budget: 239 }, /budget must be .* from 240/],
    ]
  ) await assert.rejects(effects(game, options), { name: "InputError", message });
});

Deno.test("the charts show each rule's total and first index, with their intervals", () => {
  const first = { first: 0.2, firstLow: 0.1, firstHigh: 0.3 };
  const total = { total: 0.5, totalLow: 0.4, totalHigh: 0.6 };
  const charts = kind.charts({
    measures: { y: "real" },
    result: { effects: [{ rule: "giveUp", ...first, ...total }] },
  });
  assert.deepEqual(charts.map(({ rows }) => rows), [
    [{ name: "give-up", value: 0.5, low: 0.4, high: 0.6 }],
    [{ name: "give-up", value: 0.2, low: 0.1, high: 0.3 }],
  ]);
});
