import assert from "node:assert/strict";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { Match } from "../../../lib/engine/match.ts";
import { resolveRules } from "../../../lib/engine/rules.ts";
import { withPlayer } from "../../../lib/engine/players.ts";
import { Catalog } from "../../../lib/games/catalog.ts";
import { STRATEGIES } from "../../../lib/games/haunt/plain/strategies.ts";
import { eventsOf, matchOf, scripted, totalsOf } from "../../support/games.ts";

const [random, methodical] = STRATEGIES;

function matchWith(strategy, rules = {}) {
  const game = withPlayer(new Catalog().game("haunt"), { ...random, ...strategy, name: "x" });
  return new Match(game, resolveRules(game, { ...rules, strategy: "x" }));
}

Deno.test("methodical solves at least three cases in four, and never changes its play", () => {
  const { solved, ticks } = totalsOf(matchOf("haunt", { strategy: "methodical" }), 5000);
  assert.ok(solved >= 3750, `solved ${solved}`);
  assert.deepEqual([solved, ticks], [4083, 195265]);
});

Deno.test("methodical takes another wanted device, one that nobody holds if it can", () => {
  const view = { wanted: [0, 2, 5], device: 0, teammates: [{ device: 2 }] };
  assert.equal(methodical.device(view, scripted([1, 0])), 5);
  const teammates = [{ device: 2 }, { device: 5 }];
  assert.equal(methodical.device({ ...view, teammates }, scripted([2, 0])), 2);
  assert.equal(methodical.device({ ...view, wanted: [0] }, scripted()), 0);
});

Deno.test("methodical turns back with a useless device, or on a toss where the ghost was", () => {
  const view = { wanted: [1], device: 1, room: 4, lastMet: 4 };
  assert.equal(methodical.turnBack({ ...view, device: 0 }, scripted()), true);
  assert.equal(methodical.turnBack({ ...view, room: 3 }, scripted()), false);
  assert.equal(methodical.turnBack(view, scripted([2, 0])), true);
  assert.equal(methodical.turnBack(view, scripted([2, 1])), false);
});

Deno.test("a view shows what a team knows", () => {
  const seen = [];
  const door = (view) => {
    const { index, room, doors, wanted, lastMet, teammates, trail } = view;
    const way = [view.distanceTo(12), doors[view.doorTowards(12)]];
    seen.push({ index, room, wanted, lastMet, teammates, trail, way });
    return 0;
  };
  const team = [{ name: "a", device: "temp" }, { name: "b", device: "emf" }, { name: "c" }];
  const simulation = new Simulation(
    matchWith({ door, turnBack: () => false }, { team, capacity: 2 }),
    1,
  );
  simulation.state.caseFile = 0b0000011; // Only an obake (prints) or a raiju (infrared) leaves both.
  simulation.choose();
  assert.deepEqual(seen[0], {
    index: 0,
    room: 0,
    wanted: [4, 6],
    lastMet: undefined,
    teammates: [{ index: 1, room: 0, device: 0 }],
    trail: [],
    way: [4, 1],
  });
});

Deno.test("a view knows of a meeting in the van", () => {
  let seen;
  const simulation = new Simulation(matchWith({ door: (view) => (seen = view.lastMet, 0) }), 1);
  simulation.state.lastMet = 0;
  simulation.choose();
  assert.equal(seen, 0);
});

Deno.test("a view is the same whatever and wherever the ghost is", () => {
  const everything = (view) => {
    const getters = Object.getOwnPropertyNames(Object.getPrototypeOf(view));
    return JSON.stringify([{ ...view }, getters.map((name) => view[name])]);
  };
  const views = ["oni", "mare"].map((ghost, i) => {
    let seen;
    const simulation = new Simulation(
      matchWith({ door: (view) => (seen = everything(view), 0) }, { ghost }),
      1,
    );
    simulation.state.ghost.room = 5 + i;
    simulation.state.clues[0] = i;
    simulation.choose();
    return seen;
  });
  assert.match(views[0], /Utility Room/);
  assert.equal(views[0], views[1]);
});

Deno.test("nothing that a strategy does to its view changes the game", () => {
  const vandalize = (value) => {
    if (Object(value) !== value) return;
    for (const key of Object.keys(value)) vandalize(value[key]), Reflect.set(value, key, 0);
  };
  const door = (view, stream) => {
    for (const name of ["rules", "house", "ghostTypes", "wanted", "teammates", "doors", "trail"]) {
      vandalize(view[name]);
    }
    return random.door(view, stream);
  };
  const expected = eventsOf(matchOf("haunt"), 9).slice(1);
  assert.deepEqual(eventsOf(matchWith({ door }), 9).slice(1), expected);
});
