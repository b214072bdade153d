import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { Match } from "../../../lib/engine/match.ts";
import { resolveRules } from "../../../lib/engine/rules.ts";
import { catalogWith } from "../../../lib/plugins/catalog_with.ts";
import { LiveBotView } from "../../../lib/games/collect/plain/bot.ts";
import { deriveSize } from "../../../lib/games/collect/plain/setup.ts";
import { brief, eventsOf, matchOf, totalsOf } from "../../support/games.ts";
import { referenceCollect } from "./reference.ts";

Deno.test("the seeds 0 to 999 add up to the check values", () => {
  const { ticks, win_1, win_2, margin } = totalsOf(matchOf("collect"), 1000);
  assert.deepEqual([ticks, win_1, win_2, margin], [87_088, 496, 448, 7_965]);
  assert.equal(totalsOf(matchOf("collect", { bots: "random" }), 200).ticks, 518_639);
});

Deno.test("the derived size follows the examples, and is always 10 to 24", () => {
  assert.deepEqual([10, 19, 47, 48, 99].map((r) => deriveSize(r).size), [22, 15, 10, 24, 19]);
  const sizes = Array.from({ length: 90 }, (_, i) => deriveSize(10 + i).size);
  assert.deepEqual([Math.min(...sizes), Math.max(...sizes)], [10, 24]);
});

Deno.test("every row and measure equals the naive reference's", async () => {
  const rules = fc.record({
    size: fc.constantFrom(undefined, 3, 3, 4, 7, 31, 32, 33, 70),
    players: fc.integer({ min: 1, max: 8 }),
    itemPercent: fc.constantFrom(1, 1, 2, 15, 100),
    maxTicks: fc.constantFrom(1, 7, 60),
    priority: fc.constantFrom("score", "rotate"),
    bots: fc.constantFrom("greedy", "random", "greedy+random", "random+greedy+greedy"),
  }).filter(({ size = 24, itemPercent }) => size * size * itemPercent < 20_000);
  await fc.assert(
    fc.property(rules, fc.nat(), (rules, seed) => {
      const events = eventsOf(matchOf("collect", rules), seed);
      const { rows, measures } = referenceCollect(rules, seed);
      assert.deepEqual(events.slice(1, -1).map(brief), rows);
      assert.deepEqual(Object.values(JSON.parse(events.at(-1)!.detail as string)), measures);
    }),
    { seed: 2, numRuns: 150 },
  );
});

Deno.test("a lone player wins even with no points", () => {
  const rules = { players: 1, size: 100, itemPercent: 1, maxTicks: 1, bots: "random" };
  const { margin, draw, win_1, score_1 } = totalsOf(matchOf("collect", rules), 1);
  assert.deepEqual({ margin, draw, win_1, score_1 }, { margin: 0, draw: 0, win_1: 1, score_1: 0 });
});

Deno.test("a paced bot chooses every Nth tick and draws nothing between; a human stays", () => {
  const messages = (conditions, id: number) =>
    eventsOf(matchOf("collect", { bots: "random", maxTicks: 9 }, conditions), 5)
      .filter((event) => event.id === id && ["move", "stay"].includes(event.action))
      .map(({ detail }) => detail);
  const paced = { humans: [1], botPace: 3 };
  const expected = messages({}, 2).slice(0, 3).flatMap((move) => ["stay", "stay", move]);
  assert.deepEqual(messages(paced, 2), expected);
  assert.deepEqual(messages(paced, 1), Array(9).fill("stay"));
});

Deno.test("a message to stay is logged as a stay", () => {
  const events = eventsOf(matchOf("collect", { players: 1, maxTicks: 1 }, { humans: [1] }), 0);
  assert.equal(brief(events.at(-2)!), "player 1 stay stay 0 0 0");
});

Deno.test("a bot on a worker sees the tick, the scores and the items", () => {
  let seen;
  const choose = ({ tick, score, rivals, items }) => {
    seen = { tick, score, rivals, items: items.map(({ row, col }) => `${row}${col}`).join(" ") };
    return "stay";
  };
  const game = catalogWith([{ kind: "bot", name: "spy", choose }]).game("collect");
  const match = new Match(game, resolveRules(game, { bots: "spy", size: 3, itemPercent: 100 }));
  const simulation = new Simulation(match, 0);
  simulation.apply(["right", "up"]);
  simulation.apply(["down", "stay"]);
  match.choose(game.viewFor!(simulation.state, [0]), 0, simulation.streams[0]);
  const rivals = [{ row: 1, col: 2, score: 1 }];
  assert.deepEqual(seen, { tick: 2, score: 2, rivals, items: "02 10 20 21" });
});

Deno.test("a bot can ask for the items of a square or a row, and finds none off the board", () => {
  const simulation = new Simulation(matchOf("collect", { size: 3, itemPercent: 100 }), 0);
  simulation.apply(["right", "up"]);
  simulation.apply(["down", "stay"]);
  // The first player is in the middle, and these items are left: ..x / x.. / xx.
  const view = new LiveBotView(simulation.state, 0);
  const lines = [-1, 0, 1, 2, 3];
  assert.deepEqual(lines.map((row) => view.itemToLeft(row)), [-1, -1, 0, 1, -1]);
  assert.deepEqual(lines.map((row) => view.itemToRight(row)), [-1, 2, -1, -1, -1]);
  assert.deepEqual(
    lines.map((row) => lines.filter((col) => view.hasItem(row, col))),
    [[], [2], [0], [0, 1], []],
  );
});
