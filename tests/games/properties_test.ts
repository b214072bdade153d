// One random-play suite for every game.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { deepFreeze } from "../../lib/engine/plain_data.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { Reducer } from "../../lib/engine/reducer.ts";
import { Stream } from "../../lib/engine/stream.ts";
import { anyRules, anySeed } from "../support/arbitrary.ts";
import { CATALOG, eventsOf, matchOf } from "../support/games.ts";
import { INVARIANTS } from "../support/invariants.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

for (const game of CATALOG.games) {
  const holds = (claim: string, numRuns: number, check) =>
    Deno.test(`${game.name}: ${claim}`, async () => {
      const property = fc.property(anyRules(game, 12), anySeed, (rules, seed) => {
        const limit = "maxTicks" in game.rules ? { maxTicks: 60 } : {};
        check(matchOf(game.name, { ...limit, ...rules }), seed);
      });
      await fc.assert(property, { seed: 42, numRuns });
    });

  holds("the invariants hold after every tick", 100, (match, seed) => {
    const check = INVARIANTS[game.name](match.rules);
    const simulation = new Simulation(match, seed);
    for (check(simulation.state, simulation.measure()); !simulation.isOver;) {
      simulation.step();
      check(simulation.state, simulation.measure());
    }
    assert.deepEqual(Object.keys(simulation.measure()), Object.keys(game.measures(match.rules)));
  });

  holds("the reducer changes no frozen argument, and JSON loses nothing", 25, (match, seed) => {
    const reducer = new Reducer(match);
    let { run, events } = reducer.start(seed);
    while (!run.isOver) {
      const saved = deepFreeze(viaJson(run));
      assert.deepEqual(saved, run);
      const step = reducer.reduce(saved, deepFreeze(viaJson(reducer.choose(saved))));
      events = [...events, ...step.events];
      run = step.run;
    }
    assert.deepEqual(events, eventsOf(match, seed));
  });

  holds("logging changes no result", 100, (match, seed) => {
    const silent = new Simulation(match, seed).finish();
    const logged = new Simulation(match, seed, { sink() {} }).finish();
    assert.deepEqual(logged.state, silent.state);
    assert.deepEqual(logged.measure(), silent.measure());
  });

  holds("choosing from views, as workers do, gives the same game", 25, (match, seed) => {
    const simulation = new Simulation(match, seed);
    while (!simulation.isOver) {
      simulation.apply(simulation.streams.map((stream, actor) => {
        if (!match.isInPlay(simulation.state, actor)) return null;
        // As if three workers shared the actors.
        const actors = [...simulation.streams.keys()].filter((other) => other % 3 === actor % 3);
        const view = structuredClone(match.game.viewFor!(simulation.state, actors));
        return match.choose(view, actor, simulation.streams[actor] = new Stream(stream.save()));
      }));
    }
    assert.deepEqual(simulation.state, new Simulation(match, seed).finish().state);
  });
}
