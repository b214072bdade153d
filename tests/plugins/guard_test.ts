import assert from "node:assert/strict";
import commons from "../../docs/examples/commons.ts";
import { defineBot, defineGame, defineStrategy, play } from "../../mod.ts";

const lazy = { name: "lazy", device: () => 0, door: () => 0, turnBack: () => false };
const hunt = (changes) =>
  play("haunt", {
    seed: 7,
    rules: { strategy: changes.name ?? "lazy" },
    plugins: [defineStrategy({ ...lazy, ...changes })],
  });
const fish = (changes) => play(defineGame({ ...commons, ...changes }), { seed: 7 });

Deno.test("a strategy's fault names it, the seed and the tick", async () => {
  const cases = [
    [{ door: () => 1 }, /"lazy" chose the door 1, but the doors are 0 to 0 \(seed 7, tick 1\)/],
    [{ door: async () => await 0 }, /returned a promise from door\(\)/],
    [{ device: () => 7 }, /chose the device 7, but the devices are 0 to 6 \(seed 7, tick 3\)/],
    [{ turnBack: () => 1 }, /answered turnBack\(\) with 1, not true or false \(seed 7, tick 2\)/],
    [
      { door: (view) => view.no.such },
      /"lazy" threw in door\(\): Cannot read .* at guard_test.ts:\d+/,
    ],
    [{ door: (view) => view.doorTowards(99) }, /There is no room 99/],
    [
      { door: (_, random) => random.draw(0) },
      /called draw\(0\), but n must be a whole number from 1 to 2,097,152/,
    ],
    [{ door: () => Math.floor(Math.random()) }, /Math.random\(\) would differ on every run/],
  ];
  for (const [changes, message] of cases) await assert.rejects(hunt(changes), message);
  assert.ok(Math.random() < 1, "Math.random is put back");
});

Deno.test("a bot's illegal move is refused, and its view changes nothing", async () => {
  const race = (choose) =>
    play("collect", {
      seed: 1,
      rules: { bots: "x+greedy" },
      plugins: [defineBot({ name: "x", choose })],
    });
  await assert.rejects(race(() => "north"), /"x" chose "north", but a move is up, down/);
  const { measures } = await race((view) => {
    const { items, rivals: [rival] } = view;
    assert.ok(items.every(({ row, col }) => view.hasItem(row, col)) && !view.hasItem(-1, 0));
    if (view.tick === 0) assert.equal(items.length, Math.floor(view.size ** 2 * 0.15));
    rival.score = 0;
    return "stay";
  });
  assert.equal(measures.score_2, measures.items);
});

Deno.test("a game that breaks its contract is named, with the cause", async () => {
  const emitting = (event) => ({ apply: (_, { emit }) => emit(event) });
  const cases = [
    [{ actors: () => 0 }, /"commons" has 0 actors/],
    [
      { setup: () => ({ fish: new Map() }) },
      /not plain data: state.fish is a Map \(seed 7, tick 0\)/,
    ],
    [{ choose: (lake) => lake.fish-- }, /threw in choose\(\): Cannot assign to read only/],
    [{ apply: async () => await 0 }, /returned a promise from apply\(\), which may not be async/],
    [{ choose: () => undefined }, /not plain data: choice is undefined/],
    [{ apply: (lake) => lake.tick++ }, /changed the tick/],
    [
      { apply: (lake) => lake.fish = NaN },
      /not plain data: state.fish is NaN \(seed 7, tick 1/,
    ],
    [{ measure: () => ({ collapsed: 2 }) }, /measured collapsed as 2, not 0 or 1/],
    [{ measure: () => ({ collapsed: 0, seasons: 0.5 }) }, /measured seasons as 0.5/],
    [emitting({ role: "game", action: "end" }), /a role but not "game"/],
    [emitting({ role: "r", action: "a", fihs: 1 }), /"fihs", which is not among its columns/],
    [emitting({ role: "r", action: "a", detail: {} }), /emitted \{\} as detail/],
  ];
  for (const [changes, message] of cases) await assert.rejects(fish(changes), message);
});

Deno.test("a definition of the wrong shape, or with a name in use, is refused", async () => {
  await assert.rejects(hunt({ name: "random" }), /name random is already in use by lockstep/);
  await assert.rejects(hunt({ name: "My Way" }), /A name is a lower-case letter/);
  await assert.rejects(hunt({ door: 1 }), /It needs a door\(\) method/);
  const whole = { kind: "whole", help: "", min: 1, max: 2 };
  const cases = [
    [{ name: "haunt" }, /game name haunt is already in use/],
    [{ number: 3 }, /Its number must be a whole number from 4/],
    [{ columns: ["seed"] }, /column "seed" is already in use/],
    [{ measures: { "a b": "whole" } }, /"a b" must be in snake_case/],
    [{ measures: { a: "float" } }, /must be "binary", "whole", "real" or "text"/],
    [{ rules: { "give-up": whole } }, /needs a key in camelCase/],
    [{ rules: { a: { ...whole, default: 3 } } }, /a must be a whole number from 1 to 2/],
  ];
  for (const [changes, message] of cases) await assert.rejects(fish(changes), message);
  const twin = defineGame({ ...commons, name: "twin" });
  await assert.rejects(
    play(twin, { seed: 1, plugins: [commons] }),
    /game number 4 is already in use/,
  );
});

Deno.test("a player's parameter needs a default, and is checked as a rule is", async () => {
  const patience = { kind: "whole", min: 0, max: 9, help: "" };
  await assert.rejects(hunt({ parameters: { patience } }), /parameter patience needs a default/);
  const wrong = { ...patience, default: 3, kind: "integer" };
  await assert.rejects(hunt({ parameters: { patience: wrong } }), /patience must be "whole"/);
});
