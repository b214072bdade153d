import assert from "node:assert/strict";
import { flagOf } from "../../lib/engine/names.ts";
import { parseRule, resolveRules, ruleOf } from "../../lib/engine/rules.ts";
import { CATALOG } from "../support/games.ts";

const [continents, collect, haunt] = CATALOG.games;

// flag: [min, max, default], from the tables of the manual.
const RANGES = {
  continents: {
    "epochs": [0, 1e6, 5],
    "continents": [1, 1000, 4],
    "capacity": [1, 1000, 5],
    "travellers": [0, 1000, 2],
    "dragon-meals": [0, 1000, 0],
    "players": [0, 1e6, 40],
    "share-a": [0, 100, 50],
  },
  collect: {
    "size": [3, 1000, undefined],
    "players": [1, 8, 2],
    "item-percent": [1, 100, 15],
    "max-ticks": [1, 1e7, 1e4],
  },
  haunt: {
    "hunters": [1, 256, 4],
    "boredom": [1, 1e4, 15],
    "fear": [1, 1e4, 15],
    "ghost-boredom": [1, 1e4, 15],
    "give-up": [0, 100, 10],
    "capacity": [1, 257, 8],
  },
};

Deno.test("every number rule has its published range and default", () => {
  for (const game of CATALOG.games) {
    const keys = Object.keys(game.rules).filter((key) => game.rules[key].kind === "whole");
    assert.deepEqual(keys.map(flagOf), Object.keys(RANGES[game.name]));
    for (const key of keys) {
      const [min, max, usual] = RANGES[game.name][flagOf(key)];
      assert.equal(resolveRules(game)[key], usual);
      for (const value of [min, max]) {
        assert.equal(resolveRules(game, { [key]: value })[key], value);
      }
      for (const value of [min - 1, max + 1]) {
        assert.throws(() => resolveRules(game, { [key]: value }), new RegExp(`: ${key} `));
      }
    }
  }
});

Deno.test("every keyword rule has its published default", () => {
  const { respawn } = resolveRules(continents);
  const { priority, bots } = resolveRules(collect);
  const { ghost, strategy } = resolveRules(haunt);
  assert.deepEqual(
    [respawn, priority, bots, ghost, strategy],
    [false, "score", "greedy", undefined, "random"],
  );
});

Deno.test("keywords are read in any letter case", () => {
  assert.equal(parseRule("YES", ruleOf(continents, "respawn")), true);
  assert.equal(parseRule("no", ruleOf(continents, "respawn")), false);
  assert.equal(parseRule("Greedy+RANDOM", ruleOf(collect, "bots")), "greedy+random");
});

Deno.test("an unknown rule or value suggests the nearest and lists the rest", () => {
  assert.throws(() => resolveRules(haunt, { hunter: 2 }), /Did you mean hunters\? .* capacity/);
  assert.throws(() => resolveRules(haunt, { ghost: "banshe" }), /Did you mean banshee\?.* yurei/);
  assert.throws(() => resolveRules(collect, { bots: "greedy+" }), /bots cannot be ""/);
  assert.throws(() => resolveRules(haunt, { strategy: "random+random" }), /add it to plugins/);
  assert.throws(() => resolveRules(continents, { respawn: "yes" }), /true or false/);
});

Deno.test("a file is refused beside a rule that it replaces, and resolves without it", () => {
  const team = [{ name: "Ann" }];
  assert.throws(() => resolveRules(haunt, { team, hunters: 4 }), /team replaces hunters/);
  for (const given of [{ players: 3 }, { shareA: 50 }]) {
    assert.throws(() => resolveRules(continents, { roster: { types: "A" }, ...given }), /replaces/);
  }
  const rules = resolveRules(haunt, { team });
  assert.equal("hunters" in rules, false);
  assert.deepEqual(resolveRules(haunt, JSON.parse(JSON.stringify(rules))), rules);
});
