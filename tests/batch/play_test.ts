import assert from "node:assert/strict";
import { valueAt } from "../../lib/experiments/columns.ts";
import { playTasks } from "../../lib/batch/play.ts";
import { playExperiment } from "../../lib/batch/play_experiment.ts";
import { sizeOf } from "../../lib/experiments/task.ts";
import { TaskPlayer } from "../../lib/batch/pool/task_player.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { logOf, matchOf } from "../support/games.ts";
import { planOf, tableOf } from "./support.ts";

Deno.test("the rows of runs are those of the C program, on any number of workers", async () => {
  const here = await tableOf("haunt --runs 5000 --rows runs");
  assert.deepEqual(here.split("\n").slice(0, 3), [
    "seed,ghost,solved,evidence,ticks,left_evidence,left_bored,left_afraid",
    "0,moroi,1,3,56,1,2,1",
    "1,oni,0,0,19,0,4,0",
  ]);
  assert.equal(await tableOf("haunt --runs 5000 --rows runs --jobs 3"), here);
});

Deno.test("the events are each run's own log, after its varied rules", async () => {
  const table = await tableOf("haunt --vary hunters=2,1 --runs 2 --first-seed 8 --rows events");
  const expected = [2, 1].flatMap((hunters) =>
    [8, 9].flatMap((seed) =>
      logOf(matchOf("haunt", { hunters }), seed).trim().split("\n").slice(1)
        .map((row) => `${hunters},${row}`)
    )
  );
  assert.deepEqual(table.trim().split("\n").slice(1), expected);
});

Deno.test("ticks have a row from tick 0 on, with an empty cell for an absent measure", async () => {
  const line = "collect --vary players=1,2 --max-ticks 2 --runs 1 --rows ticks";
  const rows = (await tableOf(line)).trim().split("\n").slice(1);
  const simulation = new Simulation(matchOf("collect", { players: 1, maxTicks: 2 }), 0).finish();
  const { size, items, margin, win_1, score_1 } = simulation.measure();
  assert.deepEqual(
    rows.map((row) => row.slice(0, 5)).join(" "),
    "1,0,0 1,0,1 1,0,2 2,0,0 2,0,1 2,0,2",
  );
  assert.equal(rows[2], `1,0,2,${size},${items},2,${margin},0,${win_1},,${score_1},`);
});

Deno.test("the last two seeds of all are played once each", async () => {
  const table = await tableOf("haunt --runs 2 --first-seed 9007199254740990 --rows runs");
  assert.deepEqual(table.match(/^\d+/gm), ["9007199254740990", "9007199254740991"]);
});

Deno.test("runs far larger than a piece come in order, in pieces of bounded size", async () => {
  const plan = await planOf("probe --length 20000 --runs 3 --rows events --jobs 2");
  const seeds: string[] = [];
  let bytes = 0;
  for await (const piece of playExperiment(plan.experiment, { ...plan, tables: ["events"] })) {
    assert.ok(sizeOf(piece) < 2 ** 20 + 1_000);
    bytes += sizeOf(piece);
    // While a run is being played again, a piece has no rows.
    if (piece.tables.events!.length === 0) continue;
    seeds.push(new TextDecoder().decode(piece.tables.events!.subarray(0, 50)).split(",")[2]);
  }
  assert.ok(bytes > 8e6);
  assert.deepEqual(seeds.filter((seed, i) => seed !== seeds[i - 1]), ["0", "1", "2"]);
});

Deno.test("a plug-in's fault is that of its lowest seed, after every run before it", async () => {
  const rows = await tableOf("probe --runs 3000 --rows runs");
  const rolls = [...rows.matchAll(/^\d+,(-?\d+),/gm)].map(([, roll]) => Number(roll) + 500);
  const seed = rolls.findIndex((roll) => roll < 3);
  assert.ok(seed > 0 && rolls.findLastIndex((roll) => roll < 3) > seed);
  for (const jobs of ["", "--jobs 3"]) {
    const plan = await planOf(`probe --runs 3000 --vary faults=0,3 ${jobs}`);
    let played = 0;
    await assert.rejects(async () => {
      for await (const piece of playExperiment(plan.experiment, plan)) played += piece.played;
    }, {
      message: new RegExp(`probe\\.ts threw.*\\(seed ${seed}, tick 1\\), with { faults: 3 }$`),
    });
    assert.equal(played, 3000 + seed);
  }
});

Deno.test("tasks of any size come back in order, with their own fields and columns", async () => {
  const tasks = Array.from({ length: 300 }, (_, id) => {
    return {
      id,
      rules: { hunters: 1 + id % 5 },
      firstSeed: 7 * id,
      count: id === 9 ? 900 : id % 3,
    };
  });
  const expected = tasks.flatMap(({ id, rules, firstSeed, count }) =>
    Array.from({ length: count }, (_, run) => {
      const simulation = new Simulation(matchOf("haunt", { fear: 15, ...rules }), firstSeed + run)
        .finish();
      return [id, firstSeed + run, simulation.measure().ghost, undefined, simulation.state.tick];
    })
  );
  for (const jobs of ["", "--jobs 2"]) {
    const plan = await planOf(`haunt ${jobs}`);
    const runs = [];
    const measures = { ghost: "text", absent: "whole", tick: "whole" } as const;
    const job = { game: "haunt", rules: { fear: 15 }, measures };
    for await (const { id, firstSeed, count, columns } of playTasks(tasks, { ...plan, job })) {
      for (let run = 0; run < count; run++) {
        runs.push([id, firstSeed + run, ...Object.values(columns).map((of) => valueAt(of, run))]);
      }
    }
    assert.deepEqual(runs, expected);
  }
});

Deno.test("a task whose rules do not go together is refused, from a worker too", async () => {
  const plan = await planOf("continents --jobs 1");
  const job = { game: "continents", rules: {}, measures: {} };
  const rules = { continents: 2, roster: { types: "AH", dragon: 5 } };
  const tasks = [{ rules, firstSeed: 0, count: 1 }];
  await assert.rejects(Array.fromAsync(playTasks(tasks, { ...plan, job })), { name: "InputError" });
});

Deno.test("the plain rules play what a kernel leaves, and what it lacks is missing", async () => {
  const plan = await planOf("haunt");
  const haunt = plan.plugins.catalog.game("haunt");
  const calls = [];
  const kernel = {
    labels: { ghost: ["unused", "kernel"] },
    play({ firstSeed, count }, columns) {
      calls.push(count);
      for (const column of columns) column.fill(1, 0, count);
      return Array.from({ length: count }, (_, i) => i).filter((i) => (firstSeed + i) % 3 === 0);
    },
  };
  const game = { ...haunt, loadKernel: () => ({ kernelFor: () => kernel }) };
  const plugins = { ...plan.plugins, catalog: { game: () => game } };
  const job = {
    game: "haunt",
    rules: {},
    measures: { ticks: "whole", absent: "whole", ghost: "text" },
  };
  const tasks = [{ rules: {}, firstSeed: 10, count: 100 }];
  const runs = [];
  for await (const { count, columns } of playTasks(tasks, { ...plan, plugins, job })) {
    for (let run = 0; run < count; run++) {
      runs.push(Object.values(columns).map((of) => valueAt(of, run)));
    }
  }
  const expected = Array.from({ length: 100 }, (_, i) => {
    const { ticks, ghost } = new Simulation(matchOf("haunt"), 10 + i).finish().measure();
    return (10 + i) % 3 === 0 ? [ticks, undefined, ghost] : [1, undefined, "kernel"];
  });
  assert.deepEqual(runs, expected);
  assert.ok(calls[1] >= 16, "a kernel that is asked for one seed at a time is no quicker");
});

Deno.test("a thread plays no other run while one is unfinished", async () => {
  const plan = await planOf("probe --length 20000 --rows events");
  const { catalog } = plan.plugins;
  const player = await TaskPlayer.load({ ...plan.experiment, tables: ["events"] }, { catalog });
  const play = (firstSeed: number, isCarriedOn = false) =>
    player.play({ tasks: [{ rules: {}, firstSeed, count: 1 }], isCarriedOn });
  assert.ok(play(0).isMidRun);
  const other = play(1);
  assert.deepEqual([other.played, other.isMidRun, sizeOf(other)], [0, false, 0]);
  assert.match(new TextDecoder().decode(play(0, true).tables.events), /^[^,]+,probe,0,/);
});

Deno.test("seeded threads are swept by their locks, in workers and with a plug-in", async () => {
  const line = "haunt --threads seeded --vary locks=ordered,unordered --runs 4 --rows runs";
  const table = await tableOf(line);
  assert.match(table, /^rule_locks,seed,.*,raced,deadlocked\n(ordered,.*,0,0\n){4}unordered,/);
  assert.equal(await tableOf(`${line} --jobs 1`), table);

  const idle = { kind: "bot", name: "idle", choose: () => "stay" };
  const plugins = await loadPlugins([idle]);
  const measures = { score_1: "whole", raced: "binary" };
  const job = {
    game: "collect",
    rules: { threads: "seeded", bots: "idle", maxTicks: 3 },
    measures,
  };
  const tasks = [{ rules: { locks: "none" }, firstSeed: 0, count: 1 }];
  const [{ columns }] = await Array.fromAsync(playTasks(tasks, { job, plugins, workers: 0 }));
  assert.deepEqual(Object.values(columns).map((of) => valueAt(of, 0)), [0, 0]);
});
