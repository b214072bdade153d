import assert from "node:assert/strict";
import { shrinkPoint } from "../../lib/questions/find/shrink.ts";
import { batch, defineGame, find, play } from "../../mod.ts";
import { formula } from "./support.ts";

const vary = { hunters: [3, 2], fear: [15, 6] };
const ALL = (await Array.fromAsync(batch("haunt", { vary, runs: 300, firstSeed: 5, jobs: 1 })))
  .sort((a, b) => a.seed - b.seed);
const among = (options) => find("haunt", { vary, runs: 300, firstSeed: 5, jobs: 1, ...options });

Deno.test("each kind of condition finds what a filter does, first seeds first", async () => {
  const conditions = {
    "solved=1": (m) => m.solved === 1,
    " ticks <= 2.5e1 ": (m) => m.ticks <= 25,
    "left_afraid>=2": (m) => m.left_afraid >= 2,
    "left_bored==hunters": (m, rules) => m.left_bored === rules.hunters,
    "evidence<rule_hunters": (m, rules) => m.evidence < rules.hunters,
    "ticks<ghost-boredom": (m) => m.ticks < 15,
    "left_bored>left_afraid": (m) => m.left_bored > m.left_afraid,
    "ghost=mare": (m) => m.ghost === "mare",
    "ghost!='mare'": (m) => m.ghost !== "mare",
  };
  for (const [text, test] of Object.entries(conditions)) {
    const expected = ALL.filter(({ measures, rules }) => test(measures, rules)).slice(0, 7);
    const { found, tried } = await among({ where: [text], count: 7 });
    assert.deepEqual(found, expected, text);
    assert.equal(tried, 4 * (expected.length < 7 ? 300 : expected[6].seed - 4), text);
  }
});

Deno.test("min and max rank all the matches, and ties go to the first seed", async () => {
  const solved = ALL.filter(({ measures }) => measures.solved === 1);
  for (const [option, sign] of [["min", 1], ["max", -1]]) {
    const expected = solved.toSorted((a, b) => sign * (a.measures.ticks - b.measures.ticks));
    const { found, tried } = await among({ where: ["solved=1"], [option]: "ticks", count: 30 });
    assert.deepEqual([found, tried], [expected.slice(0, 30), 1_200]);
  }
});

Deno.test("find stops once it has its matches", async () => {
  const { found, tried } = await find("haunt", { where: ["ticks>0"], runs: 1e12, count: 3 });
  assert.deepEqual([found.map(({ seed }) => seed), tried], [[0, 1, 2], 3]);
});

Deno.test("a missing value meets no condition, and is neither least nor most", async () => {
  const game = formula({}, (_, random) => [undefined, 1][random.draw(2)]);
  assert.deepEqual((await find(game, { where: ["y!=1"], runs: 50 })).found, []);
  const { found } = await find(game, { min: "y", runs: 50, count: 50 });
  assert.ok(found.length < 50 && found.every(({ measures }) => measures.y === 1));
});

// A die is thrown each tick, until it shows 0.
const DICE = defineGame({
  name: "dice",
  rules: {
    sides: { kind: "whole", default: 50, min: 1, max: 99, help: "" },
    weight: { kind: "real", default: 0.9, min: -1, max: 1, help: "" },
  },
  measures: { best: "whole", heavy: "binary" },
  actors: () => 1,
  setup: () => ({ best: 0, last: 1 }),
  choose: (_, { rules, random }) => random.draw(rules.sides),
  apply(state, { choices: [last] }) {
    Object.assign(state, { last, best: Math.max(state.best, last) });
  },
  isOver: ({ last }) => last === 0,
  measure: ({ best }, { weight }) => ({ best, heavy: +(weight >= 0.25) }),
});

Deno.test("shrinking ends at the smallest rules and the shortest run that can match", async () => {
  const where = ["best>=6", "heavy=1"];
  const { found: [{ rules, seed, measures }] } = await find(DICE, { where, shrink: true });
  assert.deepEqual([rules, measures], [{ sides: 7, weight: 0.25 }, { best: 6, heavy: 1 }]);
  const { events } = await play(DICE, { seed, rules });
  assert.equal(events.at(-1).tick, 2);
  const varied = await find(DICE, { where, shrink: true, vary: { sides: [30, 5, 10, 20] } });
  assert.deepEqual(varied.found[0].rules, { sides: 10 });
  const none = await find(DICE, { where: ["best>60"], shrink: true, runs: 9 });
  assert.deepEqual([none.found, none.tried], [[], 9]);
});

Deno.test("shrinking goes round again where one rule frees another", async () => {
  assert.deepEqual(await shrinkPoint([9, 9], ([a, b]) => Promise.resolve(a >= b && b >= 2)), [
    2,
    2,
  ]);
});

Deno.test("a condition is parsed and never evaluated, and a bad one is refused", async () => {
  for (
    const [text, message] of [
      ["Deno.exit(3)", /a condition is a measure, one of/],
      ["ticks=Deno.exit(3)", /is not a number, a rule or a measure/],
      ["left_afraid", /a condition is a measure, one of/],
      ["ticks=>3", /one of = != < <= > >=/],
      ["constructor=1", /no measure "constructor"/],
      ["solvd=1", /Did you mean solved/],
      ["solved=1 && ticks<9", /a place of its own/],
      ["ghost<mare", /only by = and !=/],
      ["ticks=ghost", /text cannot be compared with a number/],
      ["ghost=rule_ghost", /ghost has no value/],
    ]
  ) await assert.rejects(find("haunt", { where: [text] }), { name: "InputError", message });
  await assert.rejects(find("haunt", {}), /needs where/);
  await assert.rejects(find("haunt", { min: "ticks", max: "ticks" }), /not both/);
  await assert.rejects(find("haunt", { min: "ticks", shrink: true }), /needs a where/);
  await assert.rejects(find("haunt", { min: "ticks", count: 10_001 }), /count must be/);
});
