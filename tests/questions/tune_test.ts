import assert from "node:assert/strict";
import { loadGame } from "../../lib/requests/prepare.ts";
import { Goal } from "../../lib/questions/tune/goal.ts";
import { tuneQuestion } from "../../lib/questions/tune/tune.ts";
import { tallyColumn } from "../../lib/statistics/tally.ts";
import { batch, tune } from "../../mod.ts";
import { formula, isNear, real, whole } from "./support.ts";

const UNIT = { from: 0, to: 1 };

Deno.test("tune meets a target for a noisy share, and measures it on seeds past the search's", async () => {
  const seen = [];
  const game = formula({ p: real(0, 1) }, ({ p }, random) => +(random.float() < p * p), {
    kind: "binary",
  });
  const result = await tune(game, { vary: { p: UNIT }, target: { y: 0.25 }, budget: 50_000 });
  assert.ok(isNear(result.rules.p ** 2, 0.25, 0.02), `${result.rules.p}`);
  assert.ok(result.targets[0].verdict !== "missed" && result.searched <= 50_000);
  assert.deepEqual([result.firstSeed, result.runs], [50_000, 5_000]);
  for await (const run of batch(game, { rules: result.rules, firstSeed: 50_000, runs: 5_000 })) {
    seen.push(run.measures.y);
  }
  assert.equal(result.summary[0].mean, seen.reduce((a, b) => a + b) / 5_000);
});

/** The tasks that `tune` plays from seed 7 on, where every other seed is solved. */
async function tasksOf({ to, ...request }) {
  const { game } = await loadGame("haunt");
  const tasks = [];
  const subject = { game, given: {}, firstSeed: 7 };
  const vary = { fear: { from: 1, to } };
  const { searched } = await tuneQuestion(subject, { vary, runs: 9, ...request })
    .answer(async function* (asked) {
      for (const task of asked) {
        tasks.push(task);
        const values = new Float64Array(task.count).map((_, i) => (task.firstSeed + i) % 2);
        yield { ...task, columns: { solved: { values } } };
      }
    });
  return { searched, fresh: tasks.pop(), tasks };
}

Deno.test("the search keeps to its budget and to the seeds before the fresh ones", async () => {
  for (const goal of [{ maximize: "solved" }, { target: { solved: 0.4 } }]) {
    for (const [budget, to] of [[100, 1], [100, 2], [101, 50], [777, 3], [5_000, 9_000]]) {
      const { searched, fresh, tasks } = await tasksOf({ ...goal, budget, to });
      assert.deepEqual([fresh.firstSeed, fresh.count], [7 + budget, 9]);
      assert.equal(searched, tasks.reduce((sum, { count }) => sum + count, 0));
      assert.ok(searched <= budget);
      assert.ok(tasks.every(({ firstSeed, count }) => firstSeed + count <= fresh.firstSeed));
    }
  }
});

Deno.test("candidates share their seeds for an extreme, and share none for a target", async () => {
  const seedsFor = async (goal) => {
    const { tasks } = await tasksOf({ ...goal, budget: 500, to: 50 });
    return tasks.flatMap(({ firstSeed, count }) =>
      Array.from({ length: count }, (_, i) => firstSeed + i)
    );
  };
  assert.deepEqual((await seedsFor({ maximize: "solved" })).slice(0, 6), [7, 8, 7, 8, 7, 8]);
  const seeds = await seedsFor({ target: { solved: 0.4 } });
  assert.equal(new Set(seeds).size, seeds.length);
});

Deno.test("a target is found where only the very start of a long range matters", async () => {
  const game = formula({ a: whole(1, 1e9) }, ({ a }) => a > 1_000 ? 2_000 : a);
  const options = { vary: { a: { from: 1, to: 1e9 } }, target: { y: 500 }, budget: 30_000 };
  assert.ok(isNear((await tune(game, options)).rules.a, 500, 5));
});

Deno.test("without luck, tune follows a curved valley to its end and stops early", async () => {
  const rosenbrock = ({ a, b }) => 100 * (b - a * a) ** 2 + (1 - a) ** 2;
  const vary = { a: { from: -2, to: 2 }, b: { from: -2, to: 2 } };
  const game = formula({ a: real(-2, 2), b: real(-2, 2) }, rosenbrock);
  const { rules, searched } = await tune(game, { vary, minimize: "y" });
  assert.ok(isNear(rules.a, 1, 0.01) && isNear(rules.b, 1, 0.02), JSON.stringify(rules));
  assert.ok(searched < 50_000);
});

Deno.test("names, switches and a billion whole numbers are searched together", async () => {
  const rules = {
    n: whole(0, 1e9),
    on: { kind: "switch", default: false },
    way: { kind: "choice", values: ["x", "y", "z"], default: "x" },
  };
  const y = ({ n, on, way }) => 5 + +on + +(way === "y") - Math.abs(n / 1e9 - 0.3);
  const vary = { n: { from: 0, to: 1e9 }, on: [false, true], way: ["x", "y", "z"] };
  const { rules: pick, atEnd } = await tune(formula(rules, y), { vary, maximize: "y" });
  assert.deepEqual([pick.on, pick.way, atEnd], [true, "y", []]);
  assert.ok(isNear(pick.n, 3e8, 1e6));
});

Deno.test("a missed target gives the nearest, and names the rule that is at its end", async () => {
  const game = formula(
    { a: whole(0, 99), b: whole(0, 5) },
    ({ a, b }, random) => a + b + random.float() / 9,
  );
  const vary = { a: { from: 0, to: 10 }, b: { from: 0, to: 5 } };
  const { rules, targets, atEnd } = await tune(game, { vary, target: { y: 40 } });
  assert.deepEqual(rules, { a: 10, b: 5 });
  assert.deepEqual(targets, [{ measure: "y", value: 40, tolerance: 0.4, verdict: "missed" }]);
  assert.deepEqual(atEnd, ["a"]);
  const wide = await tune(game, { vary, target: { y: { from: 15, to: 65 } } });
  assert.equal(wide.targets[0].verdict, "met");
});

Deno.test("a mean outside the tolerance is unsure while its interval reaches in", async () => {
  const game = formula({ a: whole(0, 1) }, (_, random) => random.draw(2), { kind: "binary" });
  const verdictOn = async (runs) => {
    const { targets } = await tune(game, {
      vary: { a: [0] },
      target: { y: 0.45 },
      budget: 100,
      runs,
    });
    return targets[0].verdict;
  };
  assert.deepEqual([await verdictOn(10), await verdictOn(5_000)], ["unsure", "missed"]);
});

Deno.test("a mean on its target is unsure until its whole interval is within it", async () => {
  // Seeds in a row give a mean of a half: 10,000 of them give or take 0.98 points.
  const game = formula({ a: whole(0, 1) }, () => 0, {
    kind: "binary",
    setup: ({ seed }) => ({ y: seed % 2 }),
  });
  const verdictOn = async (y, runs) =>
    (await tune(game, { vary: { a: [0] }, target: { y }, budget: 100, runs })).targets[0].verdict;
  assert.deepEqual(
    [await verdictOn(0.5, 10), await verdictOn(0.5, 10_000), await verdictOn(0.505, 10_000)],
    ["unsure", "met", "unsure"],
  );
});

Deno.test("one value, or values that all agree, neither meet a target nor miss it", async () => {
  const constant = formula({ a: whole(0, 1) }, () => 7);
  const lone = formula({ a: whole(0, 1) }, () => 0, {
    setup: ({ seed }) => ({ y: seed % 100 === 0 ? 7 : null }),
  });
  for (const [game, y] of [[constant, 7], [constant, 9], [lone, 7]]) {
    const { targets, summary } = await tune(game, { vary: { a: [0] }, target: { y }, budget: 100 });
    assert.deepEqual([targets[0].verdict, summary[0].ciLow], ["unsure", undefined]);
  }
});

Deno.test("a tiny value is found in a range of many powers of ten, or one from 0", async () => {
  const y = ({ a }, random) => Math.abs(a) * (1 + random.float() / 100);
  const game = formula({ a: real(-1, 1) }, y);
  for (const [from, to] of [[1e-8, 1], [0, 1], [-1, -1e-30]]) {
    const options = { vary: { a: { from, to } }, target: { y: 3e-6 }, budget: 20_000 };
    const { rules, targets } = await tune(game, options);
    assert.equal(targets[0].verdict, "met", `${from}: ${rules.a}`);
    assert.match(Math.abs(rules.a).toExponential(), /^[\d.]{1,5}e-6$/);
  }
});

Deno.test("where the first runs are all alike, the search goes on until some differ", async () => {
  const y = ({ a }, random) => a === 3 && random.draw(2_000) === 0 ? 1 : 0;
  for (const kind of ["binary", "whole"]) {
    const game = formula({ a: whole(0, 5) }, y, { kind });
    const options = { vary: { a: { from: 0, to: 5 } }, maximize: "y", budget: 100_000, runs: 2 };
    const { rules, isFlat } = await tune(game, options);
    assert.deepEqual([rules.a, isFlat], [3, false]);
  }
  const level = formula({ a: whole(0, 5) }, () => 0);
  assert.ok((await tune(level, { vary: { a: [0, 1] }, maximize: "y", budget: 100 })).isFlat);
});

Deno.test("rules that the game refuses together, or that give no value, are passed over", async () => {
  const game = formula({ a: whole(0, 20), b: whole(0, 20) }, ({ a, b }) => b > 15 ? null : a + b, {
    validateRules({ a, b }) {
      if (a >= b) throw new Error("a must be less than b");
    },
  });
  const vary = { a: { from: 0, to: 20 }, b: { from: 0, to: 20 } };
  assert.deepEqual((await tune(game, { vary, maximize: "y" })).rules, { a: 14, b: 15 });
  await assert.rejects(tune(game, { vary: { a: [5, 6], b: [1] }, maximize: "y" }), /less than b/);
  await assert.rejects(
    tune(game, { vary: { b: [16, 17] }, maximize: "y", budget: 100 }),
    /y had no value in the 100 runs that measured the pick/,
  );
});

Deno.test("tune refuses a question that it cannot answer", async () => {
  const vary = { fear: { from: 5, to: 50 } };
  for (
    const [options, message] of [
      [{ target: { solved: 0.5 } }, /needs rules to search/],
      [{ vary }, /needs one of target/],
      [{ vary, target: { solved: 0.5 }, maximize: "ticks" }, /takes only one of/],
      [{ vary, target: { solved: 50 } }, /from 0 to 1, not 50/],
      [{ vary, target: { ticks: NaN } }, /must be a number or a rising range, not NaN/],
      [{ vary, target: { ticks: { from: 2, to: 1 } } }, /rising range/],
      [{ vary, target: { solvd: 0.5 } }, /Did you mean solved/],
      [{ vary, minimize: "ghost" }, /it is text/],
      [{ vary, minimize: "ticks", budget: 99 }, /budget must be .* from 100/],
      [{ vary, minimize: "ticks", rules: { fear: 3 } }, /both set and varied/],
      [{ vary: { fear: { from: 9, to: 5 } }, minimize: "ticks" }, /not from 9 to 5/],
      [{ vary: { fear: { from: 0, to: 5 } }, minimize: "ticks" }, /fear must be .* not 0/],
      [{ vary: { fear: { from: 1, to: 5, step: 2 } }, minimize: "ticks" }, /needs a list/],
      [{ vary, minimise: "ticks" }, /Did you mean minimize/],
    ]
  ) await assert.rejects(tune("haunt", options), { name: "InputError", message });
});

Deno.test("a target that is undefined is no target", () => {
  const measures = { x: "real", y: "real" };
  assert.deepEqual(new Goal({ target: { x: undefined, y: 1 } }, measures).measures, { y: "real" });
  assert.deepEqual(new Goal({ target: { x: undefined }, maximize: "y" }, measures).targets, []);
});

Deno.test("half the tolerance takes four times the runs", () => {
  const tallies = [tallyColumn(Float64Array.from({ length: 100 }, (_, run) => run))];
  const [wide, narrow] = [2, 1].map((tolerance) => {
    const target = { y: { from: 50 - tolerance, to: 50 + tolerance } };
    return new Goal({ target }, { y: "real" }).runsForPrecision({
      tallies,
      runs: 100,
      spans: [99],
    });
  });
  assert.ok(wide > 100 && isNear(narrow / wide, 4, 0.001), `${wide} and ${narrow}`);
});
