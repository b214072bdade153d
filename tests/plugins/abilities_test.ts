import assert from "node:assert/strict";
import {
  batch,
  choose,
  defineBot,
  defineGame,
  defineMeasure,
  defineStrategy,
  play,
  reduce,
  start,
} from "../../mod.ts";

const MODEL = {
  name: "model",
  rules: { rate: { kind: "real", default: 0.5, min: 0, max: 1, help: "" } },
  measures: { total: "real" },
  setup: () => ({ total: 0 }),
  apply: (state, { rules }) => void (state.total += rules.rate),
  isOver: ({ tick }) => tick >= 3,
  measure: ({ total }) => ({ total }),
};
const model = (changes = {}) => defineGame({ ...MODEL, ...changes });
const measuresOf = async (changes, options = {}) =>
  (await play(model(changes), { seed: 7, ...options })).measures;

async function warningsOf(work: () => Promise<unknown>): Promise<string[]> {
  const warnings: string[] = [];
  const { warn } = console;
  console.warn = (line) => warnings.push(line);
  await work().finally(() => console.warn = warn);
  return warnings;
}

Deno.test("a model needs no actors, number or columns, and takes fractions", async () => {
  assert.deepEqual(await measuresOf({}, { rules: { rate: 0.25 } }), { total: 0.75 });
  await assert.rejects(measuresOf({}, { rules: { rate: 1.5 } }), /rate must be a number from 0/);
  await assert.rejects(measuresOf({}, { rules: { rate: NaN } }), /not NaN/);
  await assert.rejects(measuresOf({ choose: () => 1 }), /It needs an actors\(\) method/);
});

Deno.test("a measure may be missing, but not NaN, infinite or misspelt", async () => {
  for (const given of [{ total: null }, { total: undefined }, {}]) {
    assert.deepEqual(await measuresOf({ measure: () => given }), { total: undefined });
  }
  for (const total of [NaN, Infinity, "1"]) {
    await assert.rejects(
      measuresOf({ measure: () => ({ total }) }),
      /not a finite number \(seed 7/,
    );
  }
  await assert.rejects(measuresOf({ measure: () => ({ totl: 1 }) }), /"totl", but declares total/);
});

Deno.test("apply draws from a stream of its own", async () => {
  // Worked out in Python from the manual, for seed 7, game 0 and index 2^32 - 1.
  const { events } = await play(
    model({
      setup: ({ random }) => ({ total: random.draw(2) }),
      apply: (_, { random: { draw }, emit }) =>
        ((detail) => emit?.({ role: "r", action: "a", detail }))(draw(1000)),
    }),
    { seed: 7 },
  );
  assert.deepEqual(events.slice(1, -1).map(({ detail }) => detail), [432, 48, 941]);
});

Deno.test("a state that apply returns is used, a part of one is an error, and other results are ignored", async () => {
  const setup = () => ({ total: 0, last: { total: 9, last: 0 } });
  const fresh = (state) => ({ ...state, total: state.total + 1 });
  assert.deepEqual(await measuresOf({ setup, apply: fresh }), { total: 3 });
  assert.deepEqual(await measuresOf({ setup, apply: (state) => state.last }), { total: 0 });
  assert.deepEqual(await measuresOf({ setup, apply: () => ({ other: 1 }) }), { total: 0 });
  for (const [part, missing] of [[{ total: 1 }, "last"], [{ totl: 1 }, "total"]]) {
    await assert.rejects(measuresOf({ setup, apply: () => part }), {
      name: "WorkError",
      message: new RegExp(`returned a state without "${missing}" from apply`),
    });
  }
});

Deno.test("an isOver that gives undefined for long gets a warning, and the game plays on", async () => {
  const warningsAfter = (ticks) =>
    warningsOf(() => measuresOf({ isOver: ({ tick }) => tick === ticks || undefined }));
  assert.deepEqual(await warningsAfter(999), []);
  assert.match(String(await warningsAfter(1_001)), /isOver\(\) gives undefined/);
});

Deno.test("an unknown field gets one warning, and the game is played", async () => {
  const twice = async () => {
    for (let i = 0; i < 2; i++) assert.deepEqual(await measuresOf({ isinplay: 1 }), { total: 1.5 });
  };
  assert.deepEqual(await warningsOf(twice), [
    'warning: The game "model" has the field "isinplay", which lockstep does not read. ' +
    "Did you mean isInPlay?",
  ]);
});

Deno.test("a refused state names the field at fault", async () => {
  const loop = { next: {} };
  loop.next = loop;
  const cases = [
    [{ herd: [1, { born: new Date(0) }] }, /state\.herd\[1\]\.born is a Date/],
    [{ act() {} }, /state\.act is a function/],
    [{ a: { b: undefined } }, /state\.a\.b is undefined/],
    [{ loop }, /state\.loop(\.next){5} holds itself/],
  ];
  for (const [state, message] of cases) {
    await assert.rejects(measuresOf({ setup: () => state }), message);
  }
});

Deno.test("a run with typed arrays, shared objects and chance in apply survives JSON", async () => {
  const game = model({
    setup() {
      const agents = [{ heat: 0 }];
      const field = Float64Array.of(0, Infinity, -Infinity);
      return { agents, first: agents[0], field, same: field };
    },
    apply(state, { random }) {
      state.first.heat += random.normal();
      state.same[0] += random.float();
    },
    measure: ({ agents, field }) => ({
      total: agents[0].heat + field[0] + field.length + 1 / field[1] + Math.sign(field[2]),
    }),
  });
  const options = { plugins: [game] };
  let { run } = start(game, { seed: 7 });
  while (!run.isOver) {
    run = JSON.parse(JSON.stringify(run));
    run = reduce(run, choose(run, options), options).run;
  }
  assert.deepEqual(run.measures, (await play(game, { seed: 7 })).measures);
  assert.ok(run.state.field instanceof Float64Array);
});

Deno.test("a user's game has actors that leave, prepared rules and validation", async () => {
  const game = {
    validateRules({ rate }) {
      if (rate === 0) throw new Error("nothing would happen");
    },
    prepareRules: ({ rate }) => ({ doubled: 2 * rate }),
    actors: () => 3,
    isInPlay: ({ tick }, actor) => actor >= tick,
    choose: (_, { rules }) => rules.doubled,
    apply: (state, { choices }) => choices.forEach((choice) => state.total += choice ?? 0),
  };
  assert.deepEqual(await measuresOf(game), { total: 3 + 2 + 1 });
  await assert.rejects(measuresOf(game, { rules: { rate: 0 } }), {
    name: "InputError",
    message: "model refuses these rules: nothing would happen",
  });
});

const CARDS = {
  setup: () => ({ hands: [["a"], ["b"], ["c"]], total: 0 }),
  actors: () => 3,
  turns: {
    toMove: ({ tick }) => 2 - tick,
    legalMoves: () => [{ bid: 1, pass: false }, { bid: 10, pass: false }],
    view: ({ hands }, { seat }) => ({ hand: hands[seat] }),
  },
  apply: (state, { seat, move }) => void (state.total += (seat + 1) * move.bid),
  measure: ({ total, hands }) => ({ total: total + 1000 * (hands.flat().length - 3) }),
};
const playCards = (choose, changes = {}) =>
  play(model({ ...CARDS, ...changes }), {
    seed: 1,
    rules: { bots: "mine" },
    plugins: [defineBot({ name: "mine", game: "model", choose })],
  });

Deno.test("a bot with turns sees only copies of its view and its moves", async () => {
  const seen = [];
  const { measures, events } = await playCards((turn) => {
    seen.push(structuredClone(turn));
    turn.view.hand.push("ace");
    turn.moves[1].bid = 99;
    return { pass: false, bid: 10 };
  });
  assert.deepEqual(seen[0], { view: { hand: ["c"] }, moves: CARDS.turns.legalMoves(), seat: 2 });
  assert.deepEqual(measures, { total: 60 });
  assert.deepEqual(events.slice(1, -1).map(({ id, detail }) => `${id} ${detail}`), [
    '3 {"bid":10,"pass":false}',
    '2 {"bid":10,"pass":false}',
    '1 {"bid":10,"pass":false}',
  ]);
});

Deno.test("apply gets the very move that legalMoves listed", async () => {
  const { measures } = await playCards(({ moves }) => moves.at(-1), {
    setup: () => ({ deck: [{ rank: 1 }, { rank: 2 }, { rank: 4 }, { rank: 8 }] }),
    turns: { toMove: () => 0, legalMoves: ({ deck, tick }) => deck.slice(0, 3 - tick) },
    apply: (state, { move }) => void (state.deck = state.deck.filter((card) => card !== move)),
    measure: ({ deck }) => ({ total: deck.reduce((sum, { rank }) => sum + rank, 0) }),
  });
  assert.deepEqual(measures, { total: 8 });
});

Deno.test("an illegal move, no move and nobody to move are errors", async () => {
  const first = ({ moves }) => moves[0];
  const turns = (changes) => ({ turns: { ...CARDS.turns, ...changes } });
  await assert.rejects(
    playCards(({ moves }) => moves[moves.push({ bid: 5 }) - 1]),
    /bot "mine" chose \{"bid":5\}, but the legal moves are .* \(seed 1, tick 1\)/,
  );
  await assert.rejects(
    playCards(first, turns({ legalMoves: () => [] })),
    /has the legal moves \[\]/,
  );
  await assert.rejects(playCards(first, turns({ toMove: () => 3 })), /has nobody to move/);
  await assert.rejects(playCards(first, { turns: undefined, actors: undefined }), /takes no bot/);
});

const camper = defineStrategy({
  name: "camper",
  parameters: { giveUp: { kind: "whole", default: 30, min: 0, max: 100, help: "" } },
  device: (view, random) => ((other) => other + Number(other >= view.device))(random.draw(6)),
  door: (view, random) => random.draw(view.doors.length),
  turnBack: (_view, random, { giveUp }) => random.draw(100) < giveUp,
});

Deno.test("a parameter is set and varied like a rule, and has its default wherever it plays", async () => {
  const ticks = async (options) =>
    (await Array.fromAsync(batch("haunt", { runs: 5, plugins: [camper], ...options })))
      .map(({ measures }) => measures.ticks);
  // This strategy is `random`, with a chance of turning back of its own.
  assert.deepEqual(
    await ticks({ rules: { strategy: "camper" }, vary: { "camper.giveUp": [0, 60] } }),
    await ticks({ vary: { giveUp: [0, 60] } }),
  );
  assert.deepEqual(
    await ticks({ vary: { strategy: ["random", "camper"] } }),
    await ticks({ vary: { giveUp: [10, 30] } }),
  );
  assert.deepEqual(
    await ticks({ rules: { "camper.giveUp": 60 }, vary: { strategy: ["random", "camper"] } }),
    await ticks({ vary: { giveUp: [10, 60] } }),
  );
  const idle = /camper.giveUp would change nothing, as the strategy camper is not playing/;
  await assert.rejects(ticks({ vary: { "camper.giveUp": [0, 60] } }), idle);
  await assert.rejects(ticks({ rules: { "camper.giveUp": 60 } }), idle);
});

const firstFind = defineMeasure({
  name: "first_find",
  game: "haunt",
  kind: "whole",
  update: (first, { action, tick }) => first ?? (action === "collect" ? tick : undefined),
});
const rooms = defineMeasure({
  name: "a_count",
  game: "haunt",
  kind: "whole",
  initial: {},
  update: (seen, { place }) => void (seen[place] = true),
  value: (seen) => Object.keys(seen).length,
});

Deno.test("a player who is not seated and a user's measure leave the log as it is", async () => {
  const { events } = await play("haunt", { seed: 3, plugins: [camper, firstFind] });
  assert.deepEqual(events, (await play("haunt", { seed: 3 })).events);
});

Deno.test("a user's measure is what the events say, in a batch and in a saved run", async () => {
  const plugins = [firstFind, rooms];
  const rules = { hunters: 1 };
  let missing = 0;
  for await (const { seed, measures } of batch("haunt", { runs: 20, rules, plugins })) {
    const events = (await play("haunt", { seed, rules })).events.slice(1, -1);
    assert.equal(measures.first_find, events.find(({ action }) => action === "collect")?.tick);
    assert.equal(measures.a_count, new Set(events.map(({ place }) => place)).size);
    missing += Number(measures.first_find === undefined);
  }
  assert.ok(missing > 0 && missing < 20);
  let { run } = start("haunt", { seed: 42, plugins });
  while (!run.isOver) {
    run = reduce(JSON.parse(JSON.stringify(run)), choose(run, { plugins }), { plugins }).run;
  }
  assert.deepEqual(run.measures, (await play("haunt", { seed: 42, plugins })).measures);
  assert.deepEqual(Object.keys(run.measures).slice(-2), ["a_count", "first_find"]);
  const twin = defineMeasure({ ...firstFind.measure, name: "solved" });
  await assert.rejects(play("haunt", { seed: 1, plugins: [twin] }), /haunt has one of that name/);
});
