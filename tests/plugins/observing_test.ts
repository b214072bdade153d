// What `measure` and `frame` do to a state, and a measure that is never there.
import assert from "node:assert/strict";
import { playPieces } from "../../lib/batch/play.ts";
import { Match } from "../../lib/engine/match.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { Snapshot } from "../../lib/engine/snapshot.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { choose, defineGame, play, reduce, start } from "../../mod.ts";
import { cli, inTempFolder, ROOT } from "../support/cli.ts";

// The first purse gets 1 at each tick, so it ends with 4 unless the purses change places.
const PURSES = {
  name: "purses",
  rules: {},
  measures: { most: "whole" },
  setup: ({ seed }) => ({ seed, cash: [0, 0] }),
  apply: ({ cash }) => void cash[0]++,
  isOver: ({ tick }) => tick >= 4,
  measure: ({ cash }) => ({ most: cash.sort()[1] }),
};

async function ticksOf(changes, count: number): Promise<string> {
  const plugins = await loadPlugins([defineGame({ ...PURSES, ...changes })]);
  const job = { game: "purses", rules: {}, measures: PURSES.measures, tables: ["ticks"] };
  const pieces = playPieces([{ rules: {}, firstSeed: 0, count }], { job, plugins, workers: 0 });
  return (await Array.fromAsync(pieces, ({ tables }) => new TextDecoder().decode(tables.ticks)))
    .join("");
}

Deno.test("a measure that sorts the state changes no run, however it is played", async () => {
  const game = defineGame(PURSES);
  assert.deepEqual((await play(game, { seed: 1 })).measures, { most: 4 });
  const options = { plugins: [game] };
  let { run } = start(game, { seed: 1 });
  while (!run.isOver) run = reduce(run, choose(run, options), options).run;
  assert.deepEqual([run.measures, run.state.cash], [{ most: 4 }, [4, 0]]);
  const rows = (await ticksOf({}, 500)).trim().split("\n").map((row) => row.split(","));
  assert.ok(rows.length === 2_500 && rows.every(([, tick, most]) => tick === most));
});

Deno.test("a measure that changes one run in a thousand is an error that names it", async () => {
  const measure = ({ seed, cash }) => ({ most: Math.max(...seed === 999 ? cash.sort() : cash) });
  await assert.rejects(
    ticksOf({ measure }, 1_100),
    /seed 999 .*\nIts measure\(\) changes the state at tick 1/,
  );
});

Deno.test("a frame is drawn from a copy", async () => {
  const frame = ({ cash }) => ({ cells: cash.reverse(), width: 2 });
  const { catalog } = await loadPlugins([defineGame({ ...PURSES, frame })]);
  const match = new Match(catalog.game("purses"), {});
  const { state } = new Simulation(match, 1).finish();
  assert.deepEqual([match.game.frame(state, match.prepared).cells, state.cash], [[0, 4], [4, 0]]);
});

Deno.test("a snapshot keeps what is shared, and tells of any change to its copy", () => {
  const leader = { rank: 1 };
  const state = { herd: [leader, { rank: 1 }], leader, heat: Float64Array.of(1, 2) };
  const changes = [
    (copy) => copy.herd.reverse(),
    (copy) => copy.herd.pop(),
    (copy) => copy.leader.rank++,
    (copy) => copy.heat.reverse(),
    (copy) => copy.more = 1,
  ];
  for (const change of changes) {
    const snapshot = new Snapshot(state);
    assert.ok(snapshot.copy.leader === snapshot.copy.herd[0] && !snapshot.isChanged);
    change(snapshot.copy);
    assert.ok(snapshot.isChanged, String(change));
  }
  assert.deepEqual(state, {
    herd: [{ rank: 1 }, { rank: 1 }],
    leader,
    heat: Float64Array.of(1, 2),
  });
});

Deno.test("a measure that no run has is mentioned beside CSV, and one that some have is not", () =>
  inTempFolder(async (cwd) => {
    await Deno.writeTextFile(
      `${cwd}/gaps.ts`,
      `import { defineGame } from "${ROOT}mod.ts";
      export default defineGame({ name: "gaps", measures: { never: "whole", once: "whole" },
        rules: { n: { kind: "whole", default: 1, min: 1, max: 2, help: "" } },
        setup: ({ seed }) => ({ seed }), apply() {}, isOver: () => true,
        measure: (s, { n }) => ({ never: s.misspelt, once: s.seed === 3 && n === 2 ? 1 : null }) });`,
    );
    const line = "batch gaps --plugin gaps.ts --runs 9 --jobs 1 --vary n=1,2";
    for (const rows of ["summary", "runs"]) {
      const { stderr } = await cli(`${line} --rows ${rows}`, { cwd });
      assert.equal(stderr, "No run has a value for never.\n");
    }
  }));
