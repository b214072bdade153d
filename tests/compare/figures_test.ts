// The figures and verdicts of a comparison, however the batches' seeds lie.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { summarize } from "../../mod.ts";
import reals from "../batch/real_probe.ts";
import { comparisonOf, formula } from "./support.ts";

/** A game whose one measure is the seed's place in a list. */
const listed = (values, kind = "whole") => formula({ y: kind }, (seed) => ({ y: values[seed] }));
const batchOf = (values, kind?) => ({ game: listed(values, kind), runs: values.length });
const times = (length: number, value) => Array.from({ length }, (_, i) => value(i));

for (
  const [name, game, rule, values] of [
    ["shares and counts", "haunt", "fear", [15, 20]],
    ["real and missing values", reals, "rate", [0.5, 0.8]],
  ]
) {
  Deno.test(`on the same seeds, ${name} get the figures of --baseline`, async () => {
    // More runs than are read at once.
    const seeds = { runs: 4_100, firstSeed: 7 };
    const swept = { ...seeds, vary: { [rule]: values }, baseline: { [rule]: values[0] }, jobs: 1 };
    const summary = await summarize(game, swept);
    const [ofA, ofB] = values.map((value) => summary.filter(({ rules }) => rules[rule] === value));
    const { rows } = await comparisonOf(
      values.map((value) => ({ game, given: { [rule]: value }, ...seeds })),
    );
    assert.ok(rows.length >= 3);
    assert.deepEqual(
      rows.map((row) => [row.runs, row.meanA, row.highB, row.diff, row.diffLow, row.diffHigh]),
      ofB.map(({ runs, ciHigh, diff, diffLow, diffHigh }, i) => {
        return [Math.min(runs, ofA[i].runs), ofA[i].mean, ciHigh, diff, diffLow, diffHigh];
      }),
    );
  });
}

Deno.test("a paired difference is B less A, with Student's interval", async () => {
  const a = times(40, (i) => i * i);
  const b = a.map((value, i) => value + i % 2 * 2);
  const { csv, rows: [row], sentence } = await comparisonOf([batchOf(a), batchOf(b)]);
  // Twenty differences of 0 and twenty of 2 have the standard error 1 / sqrt(39), and t is 2.022691.
  assert.equal(
    csv,
    "measure,runs,mean_a,mean_b,diff,diff_low,diff_high\n" +
      "y,40,513.500000,514.500000,1.000000,0.676110,1.323890\n",
  );
  assert.deepEqual([row.changed, row.verdict], [20, "clear"]);
  assert.equal(sentence, "B differs clearly from A in y.");
});

Deno.test("without a shared seed, the two margins add up as independent errors do", async () => {
  const game = formula({ y: "whole" }, (seed) => ({ y: seed % 2 * (seed < 40 ? 6 : 8) }));
  const { rows: [row], sharedSeeds, notes } = await comparisonOf([
    { game, runs: 40 },
    { game, runs: 40, firstSeed: 40 },
  ]);
  // The margins are 3 and 4 times 0.3238898, so together they are 5 times it.
  assert.deepEqual([row.diff, row.diffLow, row.diffHigh], [1, -0.619449, 2.619449]);
  assert.deepEqual([sharedSeeds, row.changed, row.verdict], [0, 0, "unclear"]);
  assert.match(notes[0], /share no seed.*independent samples/);
});

Deno.test("a seed that one batch lacks counts as a missing value does", async () => {
  const range = fc.record({ firstSeed: fc.nat(30), runs: fc.integer({ min: 1, max: 30 }) });
  const valueOf = (seed, side) => seed % 7 === side ? null : (seed * (37 + side)) % 11;
  const figuresOf = ({ rows }) => rows.map(({ changed: _, ...figures }) => figures);
  const property = fc.asyncProperty(range, range, async (ofA, ofB) => {
    const ranges = [ofA, ofB];
    const cut = await comparisonOf(ranges.map((seeds, side) => {
      return { game: listed(times(60, (seed) => valueOf(seed, side))), ...seeds };
    }));
    const has = ({ firstSeed, runs }, seed) => seed >= firstSeed && seed < firstSeed + runs;
    const padded = await comparisonOf(
      ranges.map((seeds, side) =>
        batchOf(times(60, (seed) => has(seeds, seed) ? valueOf(seed, side) : null))
      ),
    );
    assert.deepEqual(figuresOf(cut), figuresOf(padded));
    const shared = times(60, (seed) => seed).filter((seed) => ranges.every((r) => has(r, seed)));
    assert.equal(cut.sharedSeeds, shared.length);
    const changed = shared.filter((seed) => valueOf(seed, 0) !== valueOf(seed, 1));
    assert.equal(cut.measures[0].changed, changed.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

Deno.test("batches that overlap keep all their runs, up to the last seed there is", async () => {
  const last = Number.MAX_SAFE_INTEGER;
  const game = formula({ y: "whole" }, (seed) => ({ y: last - seed }));
  const { rows: [row], notes } = await comparisonOf([
    { game, firstSeed: last - 8_999, runs: 9_000 },
    { game, firstSeed: last - 4_199, runs: 100 },
  ]);
  assert.deepEqual([row.runs, row.runsA, row.meanA, row.meanB], [100, 9_000, 4_499.5, 4_149.5]);
  assert.match(notes[0], /share 100 seeds, of A's 9,000 and B's 100/);
});

Deno.test("a difference that is clear by itself is not so as one of many", async () => {
  // Its t is 2.36, which is enough for one difference, but ten need 2.98.
  const edited = times(40, (i) => i < 27 ? 1 : -1);
  const names = times(10, (i) => `m${i}`);
  const batches = [times(40, () => 0), edited].map((values) => ({
    game: formula(
      Object.fromEntries(names.map((name) => [name, "whole"])),
      (seed) => Object.fromEntries(names.map((name, i) => [name, i === 0 ? values[seed] : seed])),
    ),
    runs: 40,
  }));
  const alone = await comparisonOf(batches, { measures: ["m0"] });
  const among = await comparisonOf(batches);
  assert.deepEqual([alone.rows[0].verdict, among.rows[0].verdict], ["clear", "unclear"]);
  assert.ok(among.rows[0].diffLow > 0);
  assert.match(among.sentence, /^Some runs differ, but no mean differs clearly\. The intervals/);
});

const THIRDS = times(30, (i) => (i + 1) / 3);

for (
  const [what, a, b, kind, verdict, sentence] of [
    ["equal runs", [1, 5, 2], [1, 5, 2], "whole", "constant", /same in A and B on all 3 shared/],
    ["a constant shift", [1, 5, 2], [3, 7, 4], "whole", "constant", /same amount in every run/],
    ["one run", [1], [900], "whole", "untested", /^One run cannot tell/],
    ["values on one side", [1, 2], [null, null], "whole", "untested", /Only one batch has .* y/],
    [
      "an overflow",
      [-1e308, 1e308, 1],
      [1e308, -1e308, 5],
      "real",
      "untested",
      /no mean differs clearly\.$/,
    ],
    ["last digits", THIRDS, THIRDS.map((y) => y * 0.1 * 10), "real", "rounding", /^Some runs diff/],
  ]
) {
  Deno.test(`${what}: there is no interval, and nothing is called clear`, async () => {
    const compared = await comparisonOf([batchOf(a, kind), batchOf(b, kind)]);
    assert.deepEqual(compared.rows.map((row) => [row.verdict, row.diffLow]), [[
      verdict,
      undefined,
    ]]);
    assert.match(compared.sentence, sentence);
  });
}

Deno.test("a row has what one side knows, and there is none if neither has a value", async () => {
  const oneSided = await comparisonOf([batchOf([null, null]), batchOf([1, 2])]);
  assert.match(oneSided.csv, /\ny,0,,1\.500000,,,\n$/);
  const neither = await comparisonOf([batchOf([null]), batchOf([null])]);
  assert.deepEqual([neither.rows, neither.notes.at(-1)], [[], "No run has a value for y."]);
});

Deno.test("a clear difference beside equal shared runs is put down to the other seeds", async () => {
  const game = listed(times(200, (seed) => seed));
  const { sentence } = await comparisonOf([{ game, runs: 20 }, { game, runs: 200 }]);
  assert.match(sentence, /same .* all 20 shared seeds\. .* in y, but only through the other seeds/);
});

Deno.test("runs that differ only in a text measure are not called the same", async () => {
  const { sentence, notes, csv } = await comparisonOf([0, 2].map((edited) => ({
    game: formula({ y: "whole", word: "text" }, (y) => ({ y, word: y < edited ? "é,\n" : "e" })),
    runs: 5,
  })));
  assert.match(sentence, /^Some runs differ/);
  assert.match(notes.at(-1), /word is text.*changed in 2 of 5 pairs/);
  assert.doesNotMatch(csv, /word/);
});
