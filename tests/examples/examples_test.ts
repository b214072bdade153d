import assert from "node:assert/strict";
import flocking from "../../docs/examples/flocking.ts";
import { kuhn, optimal } from "../../docs/examples/kuhn.ts";
import { careful, noughts } from "../../docs/examples/noughts.ts";
import schelling from "../../docs/examples/schelling.ts";
import wolves from "../../docs/examples/wolves.ts";
import { batch, defineGame, play, start } from "../../mod.ts";
import * as plain from "../bench/plain_models.ts";

/** A measure's mean over every way to play on. `chances` gives each legal move's. */
function expectation(game, state, { measure, chances }): number {
  if (game.isOver(state)) return Number(game.measure(state)[measure]);
  const seat = game.turns.toMove(state);
  const moves = game.turns.legalMoves(state);
  const weights = chances({ view: game.turns.view?.(state, { seat }), moves, seat });
  return moves.reduce((sum, move, i) => {
    const next = JSON.parse(JSON.stringify({ ...state, tick: state.tick + 1 }));
    game.apply(next, { seat, move });
    return sum + weights[i] * expectation(game, next, { measure, chances });
  }, 0);
}

async function meanOf(game, { measure, ...options }): Promise<number> {
  let sum = 0;
  for await (const { measures } of batch(game, options)) sum += measures[measure];
  return sum / options.runs;
}

Deno.test("random noughts and crosses is won 737/1260 and 121/420 of the time", async () => {
  const known = new Map();
  // By position, as there are 5,478 of those and 255,168 games.
  const wins = (state): number[] => {
    const key = state.board.join();
    if (known.has(key)) return known.get(key);
    if (noughts.isOver(state)) return Object.values(noughts.measure(state)).map(Number);
    const seat = noughts.turns.toMove(state);
    const moves = noughts.turns.legalMoves(state);
    const sums = [0, 0, 0];
    for (const move of moves) {
      const next = { board: [...state.board], tick: state.tick + 1 };
      noughts.apply(next, { seat, move });
      wins(next).forEach((share, i) => sums[i] += share / moves.length);
    }
    return known.set(key, sums).get(key);
  };
  const [first, second] = wins({ ...noughts.setup(), tick: 0 });
  assert.ok(Math.abs(first - 737 / 1260) < 1e-12 && Math.abs(second - 121 / 420) < 1e-12);
  // Four standard errors.
  assert.ok(Math.abs(await meanOf(noughts, { measure: "win_1", runs: 5000 }) - 737 / 1260) < 0.028);
});

Deno.test("the careful bot takes a win before a block, and blocks before it plays anywhere", () => {
  const choice = (marks: string, seat: number) => {
    const board = [...marks].map((mark) => mark.replace(".", ""));
    return careful.choose({ view: { board }, moves: noughts.turns.legalMoves({ board }), seat });
  };
  assert.deepEqual([choice("XX.OO...X", 1), choice("XX.O.....", 1)], [5, 2]);
});

Deno.test("Kuhn poker at equilibrium is worth -1/18 to the first player", async () => {
  for (const bluff of [0, 0.2, 1 / 3]) {
    // Every chance of the bot's is a whole number of 15ths.
    const chances = (turn) => {
      const picks = Array.from(
        { length: 15 },
        (_, i) => optimal.choose(turn, { float: () => (i + 0.5) / 15 }, { bluff }),
      );
      return turn.moves.map((move) => picks.filter((pick) => pick === move).length / 15);
    };
    const values = ["JQ", "JK", "QJ", "QK", "KJ", "KQ"].map((deal) =>
      expectation(kuhn, { cards: [...deal], moves: [], tick: 0 }, { measure: "score_1", chances })
    );
    assert.ok(Math.abs(values.reduce((a, b) => a + b) / 6 + 1 / 18) < 1e-12, `bluff ${bluff}`);
  }
  const options = {
    measure: "score_1",
    runs: 20_000,
    rules: { bots: "optimal" },
    plugins: [optimal],
  };
  assert.ok(Math.abs(await meanOf(kuhn, options) + 1 / 18) < 0.037);
});

Deno.test("the three models end as their plain loops do", async () => {
  const crowded = { size: 12, density: 0.8, radius: 2, wanted: 9 };
  const brief = defineGame({ ...flocking, isOver: ({ tick }) => tick >= 10 });
  for (const seed of [0, 1]) {
    for (const rules of [{}, crowded]) {
      assert.deepEqual(
        (await play(schelling, { seed, rules })).measures,
        plain.schelling(seed, rules),
      );
    }
    const { wolves_died_at: _, ...counts } = (await play(wolves, { seed })).measures;
    assert.deepEqual(counts, plain.wolves(seed, {}));
    const { alignment } = (await play(brief, { seed })).measures;
    assert.ok(Math.abs(alignment - plain.flocking(seed, { steps: 10 }).alignment) < 1e-9);
  }
});

Deno.test("wolves with nothing to eat die out, and the tick of that is measured", async () => {
  const { measures } = await play(wolves, {
    seed: 0,
    rules: { sheep: 0, wolves: 500, whelping: 0 },
  });
  // The strongest start with 26, and die once that is below 0.
  assert.deepEqual(measures, { sheep: 0, wolves: 0, wolves_died_at: 27 });
});

Deno.test("Schelling's grid has every agent that its density asks for, and a free cell", () => {
  const count = (size: number, density: number): number =>
    start(schelling, { seed: 1, rules: { size, density } }).run.state.agents.length;
  // In binary, 0.57 * 10 * 10 is 56.99999999999999.
  assert.deepEqual([count(10, 0.57), count(10, 0.58), count(5, 0.625), count(2, 0.99)], [
    57,
    58,
    15,
    3,
  ]);
});
