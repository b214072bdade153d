// Which combinations and measures of two batches are compared, and what is said to differ.
import assert from "node:assert/strict";
import { describeDifferences } from "../../lib/experiments/compare/differences.ts";
import { refusal } from "../report/support.ts";
import { comparisonOf, formula } from "./support.ts";

const DIGIT = { kind: "whole", default: 1, min: 0, max: 999, help: "a digit of y" };

/** Its `y` shows the rules and the seed that gave it. */
const digits = (rules = { p: DIGIT, q: DIGIT }) =>
  formula({ y: "whole" }, (seed, { p = 0, q = 0 }) => ({ y: 100 * p + 10 * q + seed }), { rules });

const sweep = (vary, more = {}) => ({
  game: digits(),
  vary: Object.entries(vary).map(([rule, values]) => ({ rule, values })),
  runs: 3,
  ...more,
});
const meansOf = ({ rows }) => rows.map(({ rules, meanA, meanB }) => [rules, meanA, meanB]);

Deno.test("combinations are matched by value, in A's order, and the rest are named", async () => {
  const compared = await comparisonOf([
    sweep({ p: [3, 1, 2], q: [4, 5] }),
    sweep({ q: [6, 5, 4], p: [2, 3] }, { firstSeed: 1 }),
  ]);
  assert.deepEqual(meansOf(compared), [
    [{ p: 3, q: 4 }, 341, 342],
    [{ p: 3, q: 5 }, 351, 352],
    [{ p: 2, q: 4 }, 241, 242],
    [{ p: 2, q: 5 }, 251, 252],
  ]);
  assert.match(
    compared.csv,
    /^rule_p,rule_q,measure,runs,mean_a.*\n3,4,y,3,341\.0+,342\.0+,1\.0+,/,
  );
  assert.deepEqual(compared.notes.filter((note) => note.startsWith("Left out")), [
    "Left out: 2 combinations that only A has, where p is 1.",
    "Left out: 2 combinations that only B has, where q is 6.",
  ]);
});

Deno.test("a batch may stop short of its last combinations, or start past its first", async () => {
  const compared = await comparisonOf([sweep({ p: [1, 2, 3] }), sweep({ p: [0, 1, 2] })]);
  assert.deepEqual(meansOf(compared), [[{ p: 1 }, 111, 111], [{ p: 2 }, 211, 211]]);
});

Deno.test("a rule that one batch fixes is compared at that value only", async () => {
  const compared = await comparisonOf([sweep({ q: [0, 1] }), sweep({ p: [5, 1, 7] })]);
  assert.deepEqual(meansOf(compared), [[{ q: 1, p: 1 }, 111, 111]]);
  assert.deepEqual([compared.rules, compared.a.leftOut, compared.b.leftOut], [[], 1, 2]);
  assert.match(describeDifferences(compared)[0], /same rules and code for the combinations that/);
  assert.match(compared.notes.join(), /only B has, where p is 5 or 7\./);
});

Deno.test("a batch that lacks a rule stands beside each of its values", async () => {
  const old = { game: digits({ p: DIGIT }), runs: 3 };
  const compared = await comparisonOf([old, sweep({ q: [2, 3] })]);
  assert.deepEqual(meansOf(compared), [[{ q: 2 }, 101, 121], [{ q: 3 }, 101, 131]]);
  assert.match(describeDifferences(compared).join(), /q has no value in A, so the same runs of A/);
  const turned = await comparisonOf([sweep({ q: [2, 3] }), old]);
  assert.deepEqual(meansOf(turned), [[{ q: 2 }, 121, 101], [{ q: 3 }, 131, 101]]);
});

Deno.test("no combination in common is an error, and so are too many", async () => {
  await assert.rejects(
    comparisonOf([sweep({}), sweep({ p: [2, 3] })]),
    refusal(/no combination in common: p is 1 in A, but 2 or 3 in B\./),
  );
  const values = Array.from({ length: 101 }, (_, i) => i);
  const alone = (rule) => sweep({ [rule]: values }, { game: digits({ [rule]: DIGIT }), runs: 1 });
  await assert.rejects(
    comparisonOf([alone("p"), alone("q")]),
    refusal(/10,201 .* limit is 10,000/),
  );
});

Deno.test("values match as they are typed, and a text stays text in the CSV", async () => {
  const withRule = (spec, values) =>
    sweep({ r: values }, { game: digits({ r: { help: "any", ...spec } }) });
  const text = { kind: "text", default: "" };
  const typed = await comparisonOf([
    withRule({ kind: "switch", default: true }, [true, false]),
    withRule(text, ["no", "maybe"]),
  ]);
  assert.match(typed.csv, /diff_high\nno,y,3,[^\n]*\n$/);
  const odd = withRule(text, ['=1,"2"']);
  assert.match((await comparisonOf([odd, odd])).csv, /\n"'=1,""2""",y,3,/);
});

Deno.test("each fixed rule that differs is named, and a table is never spelt out", async () => {
  const towns = (town) => ({
    kind: "table",
    help: "any",
    columns: { town: "text" },
    default: [{ town }],
  });
  const motto = { kind: "text", default: "", help: "any" };
  const compared = await comparisonOf([
    { game: digits({ p: DIGIT, q: DIGIT, towns: towns("Ur"), same: towns("Ur"), motto }), runs: 1 },
    {
      game: digits({ p: DIGIT, newRule: DIGIT, towns: towns("Uruk"), same: towns("Ur"), motto }),
      given: { p: 2, motto: "a\x1b b" },
      runs: 1,
    },
  ]);
  assert.deepEqual(describeDifferences(compared).toSorted(), [
    'The rule motto is "" in A and "a\\u001b b" in B.',
    "The rule new-rule has no value in A, and is 1 in B.",
    "The rule p is 1 in A and 2 in B.",
    "The rule q is 1 in A, and has no value in B.",
    "The rule towns is a table of 1 row in both, but its content differs.",
  ]);
});

const measuring = (kinds, more = {}) => ({
  game: formula(kinds, (seed) => {
    const valueOf = (kind) => ({ text: "word", binary: seed % 2, whole: seed, real: 0.25 })[kind];
    return Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, valueOf(kind)]));
  }),
  runs: 4,
  ...more,
});

Deno.test("measures are matched by name, in the wider of their kinds", async () => {
  const batches = [
    measuring({ u: "binary", gone: "whole", v: "real", w: "text" }),
    measuring({ w: "whole", v: "whole", added: "real", u: "whole" }),
  ];
  const { rows, measures, notes } = await comparisonOf(batches);
  assert.deepEqual(measures.map(({ name, kind }) => `${name} ${kind}`), ["u whole", "v real"]);
  assert.deepEqual(rows.map(({ meanA, meanB }) => [meanA, meanB]), [[0.5, 1.5], [0.25, 1.5]]);
  assert.deepEqual(notes.slice(1, 4), [
    "Left out, as B has no such measure: gone.",
    "Left out, as A has text where B has numbers: w.",
    "Left out, as A has no such measure: added.",
  ]);
  await assert.rejects(
    comparisonOf(batches, { measures: ["added"] }),
    refusal(/"added" cannot be compared: A has no such measure/),
  );
  await assert.rejects(comparisonOf(batches, { measures: ["x"] }), refusal(/Choose from u or v/));
});

Deno.test("the measures that a batch was asked for are the default, and any can be named", async () => {
  const kinds = { u: "whole", v: "whole", w: "whole" };
  const batches = [measuring(kinds, { measures: ["w"] }), measuring(kinds)];
  const namesOf = ({ rows }) => rows.map(({ measure }) => measure);
  assert.deepEqual(namesOf(await comparisonOf(batches)), ["w"]);
  assert.deepEqual(namesOf(await comparisonOf(batches, { measures: ["u"] })), ["u"]);
});

Deno.test("no numeric measure in common is an error that lists both batches'", () =>
  assert.rejects(
    comparisonOf([measuring({ u: "whole", t: "text" }), measuring({ v: "real", t: "text" })]),
    refusal(/no numeric measure in common: A has u, and B has v\./),
  ));

Deno.test("two games are compared, with a word on their streams", async () => {
  const { code, notes } = await comparisonOf(
    ["haunt", "collect"].map((game) => ({ game, runs: 2 })),
  );
  assert.deepEqual(code, [{ kind: "game", a: "haunt", b: "collect" }]);
  assert.match(notes[0], /only if they use the same random streams/);
});
