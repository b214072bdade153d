import assert from "node:assert/strict";
import { batch, defineBot, defineGame, play } from "../../mod.ts";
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
  const cases = [
    [{ setup: () => ({ jars: shared }) }, /seed 2 differs from tick 0: coins ends as 20, not 15/],
    [{ apply: (s) => void (s.jars[0] += s.tick === 4 ? ++calls : 0) }, /differs from tick 4/],
    [{ ...CROWD, choose: (s) => (s.tick === 2 && s.jars[1]++, 0) }, /differs from tick 3/],
    [{ isOver: (s) => ++s.jars[2] > 8 }, /differs from tick 1/],
    [
      { apply: (s, { emit }) => emit?.({ role: "jar", action: "fill", detail: s.jars[0]++ }) },
      /differs from tick 1: coins ends as 5, not 0/,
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
  let scratch = 0;
  let kept;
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
    /bot "tired" depend on .* seed 0 with { bots: "tired" } differs/,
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
    assertRefused(sweep, /seed 199 with --extra 2 differs from tick 0: coins ends as 2, not 1/, 1);
  }));

Deno.test("one run in twenty is played again, at no fixed place among the seeds", async () => {
  const plays = new Map();
  const setup = ({ seed }) => (plays.set(seed, (plays.get(seed) ?? 0) + 1), { jars: [0, 0, 0] });
  await coins({ setup }, 10_000);
  const again = [...plays].filter(([seed, count]) => count > 1 && seed < 9_999).map(([seed]) =>
    seed
  );
  assert.ok(again.length >= 499 && again.length <= 500, String(again.length));
  assert.equal(new Set(again.map((seed) => seed % 20)).size, 20);
});

Deno.test("a drift in one run of a hundred ends a default batch, whichever seeds have it", async () => {
  for (let remainder = 0; remainder < 100; remainder += 11) {
    let calls = 0;
    const setup = ({ seed }) => ({ jars: [seed % 100 === remainder ? ++calls : 0, 0, 0] });
    await assert.rejects(coins({ setup }, 10_000), (error) => {
      assert.equal(/seed (\d+) differs/.exec(error.message)[1] % 100, remainder);
      return true;
    });
  }
});

Deno.test("the library's play finds a drift, in the measures or in the events alone", async () => {
  let calls = 0;
  const playing = (apply) => play(defineGame({ ...JARS, apply }), { seed: 4 });
  await assert.rejects(
    playing((s) => void (s.jars[0] += ++calls)),
    /seed 4 differs from tick 1: coins/,
  );
  await assert.rejects(
    playing((s, { emit }) => emit?.({ role: "jar", action: "fill", id: s.tick < 3 ? 0 : ++calls })),
    /seed 4 differs from tick 3: its events/,
  );
});

Deno.test("a stack that overflows only when a run is played again is not called drift", async () => {
  let plays = 0;
  const dive = () => 1 + dive();
  await assert.rejects(coins({ setup: () => ({ jars: [plays++ > 0 ? dive() : 0, 0, 0] }) }, 1), {
    message:
      /^The game "jars" had a stack overflow in setup\(\), at self_check_test.ts:\d+: [^\n]+$/,
  });
});

Deno.test("a batch can be stopped while it checks a run that would go on for long", async () => {
  const controller = new AbortController();
  let plays = 0;
  let lastTick = 0;
  const game = defineGame({
    ...JARS,
    setup: () => (++plays === 2 && setTimeout(() => controller.abort()), { jars: [0, 0, 0] }),
    isOver: ({ tick }) => (lastTick = tick, plays === 1),
  });
  const runs = batch(game, { runs: 1, signal: controller.signal });
  await assert.rejects(Array.fromAsync(runs), { name: "AbortError" });
  assert.ok(plays === 2 && lastTick < 10_000_000);
});

Deno.test("a worker finds what a module keeps for a few runs, and then no run is kept", () =>
  inTempFolder(async (cwd) => {
    await Deno.writeTextFile(
      `${cwd}/memo.ts`,
      `import { defineGame } from "${ROOT}mod.ts"; let first;
      export default defineGame({ name: "memo", rules: {}, measures: { n: "whole" },
        setup: ({ seed }) => ({ n: seed % 100 === 2 ? first ??= seed : 0 }),
        apply() {}, isOver: () => true, measure: ({ n }) => ({ n }) });`,
    );
    // Seed 2 is among those that are played again.
    const result = await cli("batch memo --plugin memo.ts --jobs 1 --out all", { cwd });
    assertRefused(result, /seed \d+02 differs [^]*, not 2\.[^]*No run in "all" is kept/, 1);
  }));

Deno.test("a module may time itself, but not keep the hour, and is named whatever its path", () =>
  inTempFolder(async (cwd) => {
    const run = async (name: string, top: string, body: string) => {
      await Deno.writeTextFile(
        `${cwd}/${name}`,
        `import { defineGame } from "${ROOT}mod.ts"; ${top}
        export default defineGame({ name: "m", rules: {}, measures: { n: "whole" },
          setup: () => ({ n: 0 }), apply(s) { ${body} }, isOver: (s) => s.tick > 0,
          measure: ({ n }) => ({ n }) });`,
      );
      return await cli(["run", "m", "--plugin", name, "--seed", "1"], { cwd });
    };
    const [timed, hour, kept] = await Promise.all([
      run("timed.ts", "const since = Date.now();", 'console.time("a"); console.timeEnd("a");'),
      run("hour.ts", "const hour = new Date().getHours();", "s.n = hour;"),
      run("my módel (1).ts", "const { now } = Date;", "s.n = now();"),
    ]);
    assert.match(timed.stderr, /^a: [\d.]+ms\n$/);
    assert.match(hour.stderr, /seed 1 differs from tick 1: n ends as/);
    assert.match(kept.stderr, /at my módel \(1\).ts:3: Date.now\(\) reads the clock/);
  }));

Deno.test("play checks every seed of a loop, and not only the first", async () => {
  let calls = 0;
  const setup = ({ seed }) => ({ jars: [seed === 2 ? ++calls : 0, 0, 0] });
  const game = defineGame({ ...JARS, setup });
  for (const seed of [0, 1]) assert.equal((await play(game, { seed })).measures.coins, 5);
  await assert.rejects(play(game, { seed: 2 }), /seed 2 differs from tick 0/);
});
