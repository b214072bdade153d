import assert from "node:assert/strict";
import { batch, defineBot, defineGame } from "../../mod.ts";
import { assertRefused, cli, inTempFolder, ROOT } from "../support/cli.ts";

// Five coins go into three jars.
const JARS = {
  name: "jars",
  rules: { extra: { kind: "whole", default: 0, min: 0, max: 9, help: "" } },
  measures: { coins: "whole" },
  actors: () => 2,
  setup: () => ({ jars: [0, 0, 0] }),
  choose: (_state, { random }) => random.draw(3),
  apply: (state, { choices }) => void state.jars[choices[0]]++,
  isOver: ({ tick }) => tick >= 5,
  measure: ({ jars }) => ({ coins: jars[0] + jars[1] + jars[2] }),
};

async function coins(changes, runs = 3): Promise<number[]> {
  const all = await Array.fromAsync(batch(defineGame({ ...JARS, ...changes }), { runs }));
  return all.map(({ measures }) => measures.coins);
}

// So many actors that no choice is made from a frozen copy, which would show the fault first.
const CROWD = { actors: () => 600 };

Deno.test("each way to drift ends a batch, with the seed and the first tick that differs", async () => {
  const shared = [0, 0, 0];
  let calls = 0;
  class Jar {
    coins(): number {
      return 1;
    }
  }
  const cases = [
    [{ setup: () => ({ jars: shared }) }, /seed 2 differs from tick 0: coins ends as 20, not 15/],
    [{ apply: (s) => void (s.jars[0] += s.tick === 4 ? ++calls : 0) }, /differs from tick 4/],
    [{ ...CROWD, choose: (s) => (s.tick === 2 && s.jars[1]++, 0) }, /differs from tick 3/],
    [{ measure: (s) => ({ coins: s.jars[0] = s.jars[0] + 1 }) }, /seed 2 differs/],
    [{ isOver: (s) => ++s.jars[2] > 8 }, /differs from tick 1/],
    [
      { apply: (s, { emit }) => emit?.({ role: "jar", action: "fill", detail: s.jars[0]++ }) },
      /differs from tick 1: coins ends as 5, not 0/,
    ],
    [
      {
        ...CROWD,
        apply: (s) => s.tick === 2 ? void (s.jar = new Jar()) : s.jars[0] += s.jar?.coins() ?? 0,
      },
      /differs from tick 3: it fails .*\nThe state cannot be saved, as state.jar is a Jar/,
    ],
  ];
  for (const [changes, message] of cases) {
    await assert.rejects(coins(changes), (error) => {
      assert.match(error.message, /game "jars" depend on how the game is played/);
      assert.match(error.message, message);
      return error.name === "WorkError";
    });
  }
});

Deno.test("a cache, scratch space and other habits with right results are no fault", async () => {
  const squares = new Map();
  let scratch = 0, kept;
  const habits = [
    { measure: (s) => ({ coins: squares.get(s.tick) ?? squares.set(s.tick, s.tick).get(s.tick) }) },
    { setup: () => (scratch = 0, {}), apply: () => ++scratch, measure: () => ({ coins: scratch }) },
    // Its measure has no legal value before the end, and its events have none at all.
    { measure: ({ tick }) => ({ coins: 5 / Number(tick === 5) }) },
    { apply: (s, { emit }) => (emit?.({ action: true }), s.jars[0]++) },
    // One object in two places, and the setup's stream kept for later.
    {
      setup: () => ((jars) => ({ jars, same: jars }))([0, 0, 0]),
      apply: (s) => s.same[0]++,
    },
    {
      setup: ({ random }) => (kept = random, { jars: [0, 0, 0] }),
      apply: (s) => s.jars[kept.draw(3)]++,
    },
  ];
  for (const changes of habits) assert.deepEqual(await coins(changes, 120), Array(120).fill(5));
});

Deno.test("a drifting bot is found, though the sweep ends with a built-in one", async () => {
  let moves = 0;
  const tired = defineBot({ name: "tired", choose: () => moves++ < 30 ? "right" : "stay" });
  const options = { rules: { maxTicks: 20, size: 9, itemPercent: 100 }, runs: 1, plugins: [tired] };
  await assert.rejects(
    Array.fromAsync(batch("collect", { ...options, vary: { bots: ["tired", "greedy"] } })),
    /bot "tired" depend on .* seed 0 --bots tired differs/,
  );
});

Deno.test("run and batch find what a module draws as it loads, or keeps from other rules", () =>
  inTempFolder(async (cwd) => {
    const write = (name: string, top: string, coins: string) =>
      Deno.writeTextFile(
        `${cwd}/${name}.ts`,
        `import { defineGame } from "${ROOT}mod.ts"; ${top}
        export default defineGame({ name: "jars", rules: ${JSON.stringify(JARS.rules)},
          measures: { coins: "real" }, setup: () => ({}), apply() {}, isOver: (s) => s.tick > 1,
          measure: (s, { extra }) => ({ coins: ${coins} }) });`,
      );
    await write("loaded", "const luck = Math.random();", "s.tick === 0 ? 0 : luck");
    await write("cached", "let first;", "first ??= extra");
    const [run, sweep] = await Promise.all([
      cli("run jars --plugin loaded.ts --seed 3 --out one", { cwd }),
      cli("batch jars --plugin cached.ts --vary extra=1,2 --runs 200 --jobs 1", { cwd }),
    ]);
    assertRefused(run, /of loaded.ts depend on .* seed 3 differs from tick 1/, 1);
    assert.throws(() => Deno.statSync(`${cwd}/one/jars.csv`), Deno.errors.NotFound);
    assertRefused(sweep, /seed 199 --extra 2 differs from tick 0: coins ends as 2, not 1/, 1);
  }));
