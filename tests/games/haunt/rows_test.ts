import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { anyRules, anySeed } from "../../support/arbitrary.ts";
import { brief, CATALOG, eventsOf, matchOf } from "../../support/games.ts";
import { naiveHaunt } from "./naive.ts";

Deno.test("every row and measure equals the naive haunt's, in any house and with any team", async () => {
  const property = fc.property(anyRules(CATALOG.game("haunt"), 12), anySeed, (rules, seed) => {
    const match = matchOf("haunt", { ...rules, strategy: "random" });
    const events = eventsOf(match, seed);
    const { rows, measures } = naiveHaunt(match.rules, seed);
    assert.deepEqual(events.slice(1, -1).map((event) => `${event.tick} ${brief(event)}`), rows);
    assert.deepEqual(Object.values(JSON.parse(events.at(-1)!.detail as string)), measures);
  });
  await fc.assert(property, { seed: 3, numRuns: 200, endOnFailure: true });
});

Deno.test("a long and crowded game ends as the naive haunt does", () => {
  const rules = { hunters: 40, capacity: 3, boredom: 150, fear: 9, ghostBoredom: 150 };
  const match = matchOf("haunt", rules);
  for (const seed of [0, 1, 2]) {
    const simulation = new Simulation(match, seed).finish();
    assert.deepEqual(Object.values(simulation.measure()), naiveHaunt(match.rules, seed).measures);
  }
});
