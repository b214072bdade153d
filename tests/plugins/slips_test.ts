import assert from "node:assert/strict";
import {
  batch,
  choose,
  defineBot,
  defineGame,
  defineStrategy,
  gridNeighbours,
  play,
  reduce,
  Space,
  start,
} from "../../mod.ts";

const MODEL = {
  name: "model",
  rules: {
    birthRate: { kind: "real", default: 0.5, min: 0, max: 1, help: "" },
    width: { kind: "whole", default: 5, min: 1, max: 9, help: "" },
    cap: { kind: "whole", min: 1, max: 9, help: "" },
  },
  measures: { total: "real" },
  setup: () => ({ total: 0, herd: [{ energy: 1 }, { energy: 2 }], heat: new Float64Array(3) }),
  apply() {},
  isOver: ({ tick }) => tick >= 4,
  measure: ({ total }) => ({ total }),
};
const model = (changes) => defineGame({ ...MODEL, ...changes });
const playOne = (changes) => play(model(changes), { seed: 7 });
const playMany = (changes, runs = 3) => Array.fromAsync(batch(model(changes), { runs }));

const LINES = Deno.readTextFileSync(import.meta.filename).split("\n");

/** Both ways to play refuse the model with that message, and name the line that has the `code`. */
async function assertSlip(changes, { message, code }): Promise<void> {
  for (const playing of [playOne, playMany]) {
    await assert.rejects(playing(changes), (error) => {
      assert.match(error.message, message);
      const [, line] = /^The game "model" .* at slips_test.ts:(\d+): /.exec(error.message) ?? [];
      assert.ok(LINES[line - 1]?.includes(code), error.message);
      return true;
    });
  }
}

Deno.test("reading a rule that was not declared names it, its line and the nearest", async () => {
  const message = /there is no (prepared )?rule "birthrate". Did you mean birthRate\?/;
  const cases = [
    { apply: (_, { rules }) => rules.birthrate },
    { setup: ({ rules: { birthrate } }) => ({ total: birthrate ?? 0 }) },
    { isOver: (_, rules) => !rules.birthrate },
    { measure: (_, rules) => ({ total: rules.birthrate }) },
    { measures: (rules) => rules.birthrate },
    { validateRules: (rules) => rules.birthrate },
    { prepareRules: (rules) => ({ rate: rules.birthrate }) },
    { prepareRules: (rules) => ({ ...rules }), apply: (_, { rules }) => rules.birthrate },
    { prepareRules: () => ({ birthRate: 1 }), apply: (_, { rules }) => rules.birthrate },
  ];
  for (const changes of cases) await assertSlip(changes, { message, code: "birthrate" });
  await assertSlip({ prepareRules: () => ({ map: [] }), apply: (_, { rules }) => rules.width }, {
    message: /no prepared rule "width"/,
    code: "rules.width",
  });
});

Deno.test("a player's misspelt parameter or rule is a slip too", async () => {
  const bot = defineBot({
    name: "lazy",
    parameters: { rest: { kind: "switch", default: true, help: "" } },
    choose: (_view, _random, { rets }) => rets ? "stay" : "up",
  });
  await assert.rejects(
    play("collect", { seed: 1, rules: { bots: "lazy" }, plugins: [bot] }),
    /bot "lazy" went wrong in choose\(\), at slips_test.ts:\d+: .* "rets". Did you mean rest\?/,
  );
  const door = ({ rules }) => rules.giveup > 0 ? 1 : 0;
  const strategy = defineStrategy({ name: "x", device: () => 0, door, turnBack: () => false });
  await assert.rejects(
    play("haunt", { seed: 1, rules: { strategy: "x" }, plugins: [strategy] }),
    /no rule "giveup". Did you mean giveUp\?/,
  );
});

Deno.test("rules may be unset, copied, kept in the state, or prepared into a table with gaps", async () => {
  const habits = [
    { apply: (s, { rules }) => s.total += rules.cap ?? 1 },
    { apply: (s, { rules }) => s.total += JSON.parse(JSON.stringify(rules)).width / 5 },
    { apply: (s, { rules }) => s.total += structuredClone(rules).width / 5 },
    { setup: ({ rules }) => ({ total: 0, rules }), apply: (s) => s.total += s.rules.width / 5 },
    { apply: (s, { rules }) => s.total += gridNeighbours(rules)(0).length / 3 },
    {
      prepareRules: () => ({ "1,1": 4 }),
      apply: (s, { rules }) => s.total += rules[`1,${s.tick}`] ?? 0,
    },
  ];
  for (const changes of habits) assert.equal((await playOne(changes)).measures.total, 4);
});

Deno.test("an argument that a helper would pass over is a slip", async () => {
  const point = { x: 1, y: 1 };
  const cases = [
    [(_, { random }) => random.draw(1, 6), /draw\(1, 6\), but .* use between/, "draw(1, 6)"],
    [(_, { random: { float } }) => float(100), /called float\(100\)/, "float(100)"],
    [(_, { random }) => random.float(0, 5), /called float\(0, 5\)/, "float(0, 5)"],
    [(_, { random }) => random.normal(0, 1, 2), /called normal\(0, 1, 2\)/, "normal"],
    [(_, { random }) => random.normal("5"), /called normal\("5", 1\)/, "normal"],
    [(_, { random }) => [5, 6].map(random.normal), /called normal\(5, 0, \.\.\.\)/, "normal"],
    [(_, { random }) => random.pick([1, 2], [9, 1]), /each with the same chance/, "pick"],
    [(_, { random }) => random.shuffle([1, 2], 1), /shuffles all of it/, "shuffle"],
    [() => gridNeighbours({ width: 5 })(1, 2), /one cell: row \* width \+ column/, "(1, 2)"],
    [() => new Space([point], { width: 5, radius: 1 }).near(point, 3), /takes one point/, "near"],
    [() => gridNeighbours({ width: 5, wrap: true }), /"wrap". Did you mean wraps\?/, "wrap"],
    [() => gridNeighbours({ width: 5, wraps: "no" }), /true or false, not "no"/, "wraps"],
    [() => gridNeighbours({ width: 5 }, { wraps: true }), /options in one object/, "wraps"],
    [() => new Space([], { width: 5, radius: 1 }, 2), /options in one object/, "Space"],
    [() => gridNeighbours(5), /takes options like \{ width: 10 \}, not 5/, "(5)"],
    [() => new Space([], { width: 5, radius: 1, hieght: 2 }), /Did you mean height\?/, "hieght"],
  ];
  for (const [apply, message, code] of cases) await assertSlip({ apply }, { message, code });
});

Deno.test("the helpers still serve as callbacks, with the same draws", async () => {
  const totalOf = async (numbers) =>
    (await playOne({ apply: (s, { random }) => numbers(random).forEach((n) => s.total += n) }))
      .measures.total;
  const floats = await totalOf((random) => [random.float(), random.float()]);
  assert.equal(await totalOf((random) => Array.from({ length: 2 }, random.float)), floats);
  assert.equal(await totalOf((random) => new Float64Array(2).map(random.float)), floats);
  assert.equal(await totalOf((random) => [1, 1].map(random.draw)), 0);
  assert.equal(await totalOf((random) => [[2], [3]].map(random.pick)), 20);
  assert.equal(await totalOf(() => [0, 3].flatMap(gridNeighbours({ width: 2 }))), 4 * 9);
});

Deno.test("the clock and unseeded chance are slips, and are put back afterwards", async () => {
  const before = [Date, Date.now, performance.now, Math.random, Temporal.Now.instant];
  const cases = [
    [() => Date.now(), "Date.now()"],
    [() => new Date(), "new Date()"],
    [() => Date(), "Date()"],
    [() => performance.now(), "performance.now()"],
    [() => Temporal.Now.instant(), "Temporal.Now.instant()"],
    [() => crypto.randomUUID(), "crypto.randomUUID()"],
    [() => Math.random(), "Math.random()"],
  ];
  for (const [apply, code] of cases) {
    await assertSlip({ apply }, { message: /(reads the clock|would differ)/, code });
  }
  assert.deepEqual([Date, Date.now, performance.now, Math.random, Temporal.Now.instant], before);
  const apply = (s) => s.total += new Date(Date.UTC(2020, 0, s.tick)).getUTCDate();
  assert.equal((await playOne({ apply })).measures.total, 1 + 2 + 3 + 4);
});

Deno.test("what is not plain data is found at its tick, with the line that wrote it", async () => {
  const atTwo = (change) => ({
    apply(state, { random }) {
      if (state.tick === 2) change(state);
      random.shuffle(state.herd);
    },
  });
  const cases = [
    [
      (s) => s.herd[0].energy = 0 / 0,
      /state\.herd\[\d\]\.energy is NaN \(seed \d, tick 2\)/,
      "0 / 0",
    ],
    [(s) => s.herd.push({ energy: undefined }), /\.energy is undefined \(/, "push"],
    [(s) => s.herd = s.herd.map((one) => ({ one, seen: new Set() })), /\.seen is a Set/, "new Set"],
    [(s) => s.heat[1] = s.heat[-1] + 1, /state\.heat\[1\] is NaN/, "[-1]"],
    [(s) => s.heat.fill(NaN, 2), /state\.heat\[2\] is NaN/, "fill"],
    [(s) => s.herd[-1] = s.herd[0], /state\.herd\[-1\] is no place in a list/, "herd[-1]"],
    [(s) => s.best = 1 / 0, /state\.best is Infinity/, "1 / 0"],
    [(s) => s.totl++, /state\.totl is NaN. That line reads "totl".* Did you mean total\?/, "totl"],
    // Here the measure fails too, but says less.
    [(s) => s.total += s.herd[0].enrgy, /state\.total is NaN.* mean energy\? .* tick 2\)/, "enrgy"],
  ];
  for (const [change, message, code] of cases) await assertSlip(atTwo(change), { message, code });
  const apply = (s) => void (s.spare = s.tick === 2 ? NaN : 0);
  await assertSlip({ apply }, { message: /state\.spare is NaN/, code: "s.spare" });
  const fresh = (s) => ({ ...s, total: s.total / 0 });
  await assertSlip({ apply: fresh }, { message: /state\.total is NaN/, code: "s.total / 0" });
});

Deno.test("stepping finds NaN in the tick that makes it", () => {
  const plugins = [model({ apply: (s) => void (s.heat[0] = NaN) })];
  const { run } = start(plugins[0], { seed: 1 });
  assert.throws(
    () => reduce(run, choose(run, { plugins }), { plugins }),
    /at slips_test.ts:\d+: .* state.heat\[0\] is NaN \(seed 1, tick 1\)/,
  );
});

Deno.test("a batch finds a slip that few of its runs make", async () => {
  const apply = (s, { random }) => void (random.draw(400) === 0 && (s.herd[1].energy = NaN));
  await assert.rejects(playMany({ apply }, 10_000), /state.herd\[1\].energy is NaN/);
});

Deno.test("a state's objects may hold each other, and lie at any depth", async () => {
  const apply = (state) => {
    const [a, b] = state.herd;
    [a.mate, b.mate] = [b, a];
    for (let i = 0; i < 5_000; i++) state.chain = { next: state.chain ?? null };
    state.total += a.mate.mate === a ? 1 : 0;
  };
  assert.equal((await playOne({ apply })).measures.total, 4);
});

Deno.test("a stack overflow is named as one, with its line", async () => {
  const flood = (depth) => flood(depth + 1) + 1;
  await assertSlip({ apply: () => flood(0) }, {
    message: /stack overflow in apply/,
    code: "flood",
  });
});

Deno.test("a point may be assigned its place once its space has no more use", async () => {
  const flock = (order) => ({
    setup: () => ({ total: 0, points: Array.from({ length: 90 }, (_, x) => ({ x, y: x })) }),
    apply(state) {
      const space = new Space(state.points, { width: 100, radius: 2 });
      const look = () => state.points.forEach((point) => state.total += space.near(point).length);
      const jump = () => state.points.forEach((point) => point.x = (point.x + 50) % 100);
      order(look, jump);
    },
  });
  assert.equal((await playOne(flock((look, jump) => (look(), jump())))).measures.total, 4 * 178);
  await assertSlip(flock((look, jump) => (look(), jump(), look())), {
    message: /x or y was assigned/,
    code: "space.near",
  });
});

Deno.test("of two lines that write NaN to one place, the first is named", async () => {
  const apply = (state) => {
    state.total = Math.sqrt(-1);
    state.total += 1;
  };
  await assertSlip({ apply }, { message: /state\.total is NaN/, code: "Math.sqrt" });
});

Deno.test("a batch's slip names no rules where none is varied", async () => {
  const apply = (state) => void (state.spare = NaN);
  await assert.rejects(playMany({ apply }), /is NaN \(seed \d, tick 1\)$/);
});

Deno.test("a real rule needs a finite range that rises", async () => {
  for (const [min, max] of [[0, Infinity], [NaN, 1], [1, 0]]) {
    const rules = { rate: { kind: "real", min, max, help: "" } };
    await assert.rejects(playOne({ rules }), /The rule rate needs a finite min and max/);
  }
});
