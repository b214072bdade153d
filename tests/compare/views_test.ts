// A comparison in the terminal, in a pipe and on its page.
import assert from "node:assert/strict";
import { textView } from "../../lib/cli/compare/text_view.ts";
import { comparePage } from "../../lib/report/compare/compare_page.ts";
import { HOSTILE, textsOf } from "../report/support.ts";
import { assertRefused, cli } from "../support/cli.ts";
import { comparisonOf, formula } from "./support.ts";

const plain = (_style, text: string) => text;
const RULES = {
  p: { kind: "whole", default: 0, min: 0, max: 999, help: "any" },
  word: { kind: "text", default: "", help: "any" },
};

/** B's `y` is 2 more on odd seeds, times `effect`. Its `won` has no value on every fourth seed. */
function edited({ vary = [], effect = (_rules) => 1 } = {}) {
  return comparisonOf([0, 1].map((side) => ({
    game: formula({ won: "binary", y: "whole" }, (seed, rules) => ({
      won: side === 1 && seed % 4 === 0 ? null : seed % 2,
      y: seed + side * (seed % 2) * 2 * effect(rules),
    }), { rules: RULES }),
    vary,
    runs: 40,
  })));
}

Deno.test("the text has a row for each measure, with the runs where some are missing", async () => {
  const lines = textView(await edited(), plain);
  const at = lines.findIndex((line) => line.startsWith("measure"));
  assert.match(lines[at], /^measure +runs A +runs B +mean A +mean B +changed +difference +95% in/);
  assert.match(lines[at + 1], /^won +40 +30 +50\.0% +66\.7% +10 +\+16\.7\*? +\+[\d.]+ to +\+/);
  assert.match(lines[at + 2], /^y +40 +40 +19\.5 +20\.5 +20 +\+1\.00\* +\+0\.68 to \+1\.32$/);
  assert.match(lines.join(" "), /any of these 2 differences.*A run without a value is left out/);
});

Deno.test("a sweep has a table for each measure, and words where there is no interval", async () => {
  const compared = await edited({ vary: [{ rule: "p", values: [0, 1] }], effect: ({ p }) => p });
  const text = textView(compared, plain).join("\n");
  assert.match(text, /\n\ny\np +mean A.*\n0 .* 0\.00 +the same in all 40 runs\n1 .*\+1\.00\* /);
});

Deno.test("the page has the conclusion, and the same figures as the text", async () => {
  const compared = await edited();
  const page = await comparePage(compared);
  assert.deepEqual(textsOf(page, ".lead"), [compared.sentence]);
  assert.deepEqual(textsOf(page, ".numbers tr:last-child td"), [
    "19.5",
    "20.5",
    "+1.00* +0.68 to +1.32",
  ]);
  assert.deepEqual(textsOf(page, "#y .finding"), [
    "y averages 19.5 in A and 20.5 in B. The difference, +1.00 (95% confidence interval +0.68 to " +
    "+1.32), is clear. It changed in 20 of 40 pairs of runs.",
  ]);
  assert.deepEqual(textsOf(page, "#y .rows b"), ["19.5", "20.5", "+1.00"]);
});

Deno.test("a chart of too many combinations keeps the one that differs, and says so", async () => {
  const p = { rule: "p", values: Array.from({ length: 120 }, (_, i) => i) };
  const effect = ({ p }) => Number(p === 77);
  const curve = await comparePage(await edited({ vary: [p], effect }));
  assert.match(textsOf(curve, "#y .finding")[0], /clearly in 1 of 120 .* at p 77, where/);
  assert.match(
    textsOf(curve, "#y .note").join(),
    /Shows (59|60) of 120 values.*of all 120 combinations/,
  );
  assert.match(textsOf(curve, "#y figure:last-child svg")[0], /^(?=.*\+1\.5)/);

  const words = { rule: "word", values: [HOSTILE, "plain"] };
  const rows = await comparePage(await edited({ vary: [p, words], effect }));
  assert.ok(textsOf(rows, "#y .rows .name").includes(`77, ${HOSTILE}`));
  assert.match(textsOf(rows, "#y .note")[0], /Shows the 24 of 240 combinations that differ most/);
  assert.doesNotMatch(rows, /<img/);
});

Deno.test("values that no scale can hold get their figures, and no chart", async () => {
  const game = formula({ y: "real" }, (seed) => ({ y: (seed - 1) * 1.7e308 }));
  const page = await comparePage(await comparisonOf([{ game, runs: 3 }, { game, runs: 2 }]));
  assert.deepEqual(textsOf(page, "#y .note"), ["The values are too large or too small to draw."]);
  assert.doesNotMatch(textsOf(page, "main")[0], /NaN|Infinity|undefined/);
});

Deno.test("a pipe gets only CSV, with the words on standard error, and needs only -R", async () => {
  const folders = "tests/fixtures/batch/format_1 tests/fixtures/release/finished/sharded";
  const [piped, alone] = await Promise.all([
    cli(`compare ${folders} --measure ticks`, { permissions: ["-R"] }),
    cli("compare tests"),
  ]);
  assert.equal(piped.code, 0, piped.stderr);
  assert.match(piped.stdout, /^rule_hunters,measure,runs,mean_a,.*,diff_high\n2,ticks,2,.*\n$/);
  assert.match(piped.stderr, /The batches share 2 seeds/);
  assertRefused(alone, /compare needs two folders/);
});

Deno.test("the notes on shares and on few runs come only where they apply", async () => {
  const textFor = async (kind: string, runs: number) => {
    const game = formula({ y: kind }, (seed) => ({ y: seed % 2 }));
    const compared = await comparisonOf([{ game, runs }, { game, runs, firstSeed: runs }]);
    const text = textView(compared, plain).join(" ");
    assert.match(compared.sentence, /^No mean differs clearly\./);
    assert.doesNotMatch(text, /changed|No run has|without a value/i);
    return [/percentage points/, /30 runs narrow them/].map((note) => note.test(text));
  };
  assert.deepEqual(await textFor("binary", 12), [true, false]);
  assert.deepEqual(await textFor("whole", 12), [false, true]);
  assert.deepEqual(await textFor("whole", 13), [false, false]);
});

Deno.test("a measure has the meaning that either game gives it, unless they disagree", async () => {
  const other = formula({ ticks: "whole" }, () => ({ ticks: 1 }));
  const meaningFor = async (games) =>
    (await comparisonOf(games.map((game) => ({ game, runs: 1 })))).measures[0].meaning;
  assert.equal(await meaningFor([other, "collect"]), "ticks played");
  assert.equal(await meaningFor(["collect", other]), "ticks played");
  assert.equal(await meaningFor(["haunt", "collect"]), undefined);
});
