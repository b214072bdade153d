// A game's copy is that game, until it is edited.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import scout from "../../../docs/examples/scout.ts";
import { copyOf as rewritten, kindDefined } from "../../../lib/cli/new/rewrite.ts";
import { findSources, readSource } from "../../../lib/cli/new/sources.ts";
import { resolveRules } from "../../../lib/engine/rules.ts";
import { catalogWith } from "../../../lib/plugins/catalog_with.ts";
import { defineBot, defineGame, play, report } from "../../../mod.ts";
import { anyRules } from "../../support/arbitrary.ts";
import { inTempFolder } from "../../support/cli.ts";
import { CATALOG } from "../../support/games.ts";
import { writeCopy } from "./support.ts";

function copyOf(from: string, edits = {}) {
  return inTempFolder(async (folder) => {
    return (await import(`file://${writeCopy(from, { folder, edits })}`)).default;
  });
}

/** The same rules as a copy takes them. Only a roster has another form. */
function asTables({ roster, ...rules }) {
  if (roster === undefined) return rules;
  const rows = [...roster.types].map((type, i) => ({ type, name: roster.names?.[i] }));
  return { ...rules, roster: rows, dragon: roster.dragon };
}

/** A run's events and measures, less what names the game and its rules. */
function told({ events, measures }) {
  return { events: events.slice(1).map(({ game: _, ...event }) => event), measures };
}

function isLegal(game, rules): boolean {
  try {
    return Boolean(resolveRules(game, rules));
  } catch {
    return false;
  }
}

for (const game of CATALOG.games) {
  Deno.test(`a copy of ${game.name} has its events and measures, under any rules`, async () => {
    const copy = await copyOf(game.name);
    const drawn = (await fc.sample(anyRules(game, 12), { seed: 1, numRuns: 25 }))
      .filter((rules) => isLegal(game, rules));
    assert.ok(drawn.length > 15);
    for (const [seed, rules] of [{}, {}, ...drawn].entries()) {
      const original = await play(game.name, { seed, rules });
      const variant = await play(copy, { seed, rules: asTables(rules) });
      assert.deepEqual(told(variant), told(original), JSON.stringify(rules));
    }
  });

  Deno.test(`a copy of ${game.name} is replayed with a picture`, () =>
    inTempFolder(async (out) => {
      const copy = await copyOf(game.name);
      const frames = [];
      const frame = (...args) => frames[frames.length] = copy.frame(...args);
      const plugins = [defineGame({ ...copy, frame })];
      const { events } = await play("mine", { seed: 1, out, plugins });
      await report(out, { plugins });
      assert.equal(frames.length, events.at(-1).tick + 1);
      assert.notDeepEqual(frames[0], frames.at(-1));
    }));
}

Deno.test("a copy reads a team and a house as loosely as the haunt does", async () => {
  const team = [{ name: "Ann", device: "Thermal scanner" }, { name: "Bo" }];
  const house = ["Van-Hall", "Hall-Van", "Hall-Attic"].map((door) => door.split("-"))
    .map(([from, to]) => ({ from, to }));
  const request = { seed: 2, rules: { team, house } };
  assert.deepEqual(
    told(await play(await copyOf("haunt"), request)),
    told(await play("haunt", request)),
  );
});

Deno.test("one edited line makes the dragon eat only H", async () => {
  const edits = { "orders.ts": (text) => text.replace("DIET = [A, H]", "DIET = [H]") };
  const roster = [..."AAHHAAAAAA"].map((type) => ({ type }));
  const rules = { roster, continents: 1, capacity: 4, dragonMeals: 3, epochs: 1 };
  const { measures } = await play(await copyOf("continents", edits), { seed: 1, rules });
  assert.deepEqual([measures.eaten_a, measures.eaten_h], [0, 2]);
});

Deno.test("a variant seats the players of other plug-ins, and those added to its list", async () => {
  const request = { seed: 3, rules: { strategy: "scout" }, plugins: [scout] };
  const haunt = await copyOf("haunt");
  assert.deepEqual(told(await play(haunt, request)), told(await play("haunt", request)));

  const collect = await copyOf("collect");
  const idle = { name: "idle", choose: () => "stay" };
  const mine = defineGame({ ...collect, players: [...collect.players, idle] });
  const { measures } = await play(mine, { seed: 1, rules: { bots: "idle+greedy" } });
  assert.deepEqual([measures.score_1, measures.score_2], [0, measures.items]);
  assert.throws(() => catalogWith([mine, defineBot(idle)]), /idle is already in use by the game/);

  const lost = defineGame({ ...collect, players: [{ name: "greedy", choose: () => "north" }] });
  await assert.rejects(play(lost, { seed: 1 }), /bot "greedy" of the game "mine" chose "north"/);
});

Deno.test("a variant that is declared wrongly cannot be used", async () => {
  const collect = await copyOf("collect");
  for (
    const [fields, message] of [
      [{ variantOf: "colect" }, /must be a built-in game, not "colect". Did you mean collect/],
      [{ variantOf: undefined }, /has players, and so needs variantOf/],
      [{ variantOf: "continents" }, /has players, but continents takes none/],
      [{ number: 7 }, /a number or a variantOf, but not both/],
      [{ players: collect.players.slice(1) }, /bots cannot be "greedy"/],
      [{ players: [...collect.players, ...collect.players] }, /Two of its players are named/],
      [{ rules: {} }, /a choice bots with a default/],
    ]
  ) assert.throws(() => catalogWith([defineGame({ ...collect, ...fields })]), message);
});

Deno.test("a copy refuses the teams, houses and rosters that its game refuses", async () => {
  const haunt = await copyOf("haunt");
  const continents = await copyOf("continents");
  const door = (from, to) => ({ from, to });
  for (
    const [game, rules, message] of [
      [haunt, { team: [{ name: "A\x1b" }, { name: "B", id: 1 }] }, /entry 2: .* to "A\\u001b"/],
      [haunt, { team: [{ name: "A", id: -1 }] }, /an id must be a whole number from 0 up/],
      [haunt, { team: [{ name: "A", device: "net" }] }, /there is no device "net"/],
      [haunt, { team: [{ name: "A" }], hunters: 2 }, /team replaces hunters/],
      [haunt, { team: [] }, /a team needs a hunter/],
      [haunt, { house: [] }, /a house needs a door/],
      [haunt, { house: [door("Van", "A"), door("B", "C")] }, /entry 2: there is no way from "B"/],
      [continents, { roster: [{ type: "a" }, { type: "X" }] }, /entry 2: .* A or H, not "X"/],
      [continents, { dragon: 4 }, /must be below 4, not 4/],
    ]
  ) await assert.rejects(play(game, { seed: 1, rules }), message);
});

Deno.test("every source is copied under its new name, and imports only the library", () =>
  inTempFolder(async (temp) => {
    const names = [...findSources().keys()];
    assert.ok(
      ["continents", "collect", "haunt", "starter", "kuhn"].every((it) => names.includes(it)),
    );
    for (const from of names) {
      const folder = `${temp}/${from}`;
      const main = writeCopy(from, { folder });
      const definitions = Object.values(await import(`file://${main}`)).flat();
      const mine = definitions.filter(({ name }) => name === "mine");
      assert.equal(mine.length, 1, from);
      catalogWith(definitions.filter((it) => it.kind !== undefined));
      for (const { name } of Deno.readDirSync(folder)) {
        const text = Deno.readTextFileSync(`${folder}/${name}`);
        for (const [, specifier] of text.matchAll(/ from "(.*)";$/gm)) {
          assert.match(specifier, /^(@lockstep\/lockstep|\.\/\w+\.ts)$/, `${from}/${name}`);
        }
        assert.doesNotMatch(text, /@internal/);
        assert.doesNotMatch(text, new RegExp(`--plugin \\S*${from}|"(run|batch|explore) ${from}`));
      }
    }
  }));

Deno.test("a copy's name stands wherever its source's named the game, and nowhere else", () => {
  const text = (name, file) =>
    `// lockstep batch ${name} --plugin ${file}
    defineGame({ name: "${name}", examples: ["run ${name} --seed 1"], measures: { ants: "whole" } });
    defineBot({ name: "worker", game: "${name}", choose: () => "ants" });`;
  const source = { "mod.ts": text("ants", "docs/examples/ants.ts") };
  assert.deepEqual(rewritten(source, { from: "ants", to: "bees" }), {
    "mod.ts": text("bees", "mod.ts"),
  });
  assert.equal(kindDefined(source["mod.ts"], "ants"), "game");
  assert.equal(kindDefined(readSource("scout")["mod.ts"], "scout"), "strategy");
});
