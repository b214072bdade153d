// Holds a game's kernel to the plain rules.
import assert from "node:assert/strict";
import { playTasks } from "../../lib/batch/play.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { valueAt } from "../../lib/experiments/columns.ts";
import { Catalog } from "../../lib/games/catalog.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { matchOf } from "./games.ts";

const MODULES = new Map();
for (const game of new Catalog().games) MODULES.set(game.name, await game.loadKernel?.());

/** The kernel for a match of a built-in game, if it has one. */
export function kernelOf(match) {
  return MODULES.get(match.game.name)?.kernelFor(match.prepared);
}

/**
 * Asserts that a match's kernel gives the plain rules' measures for some seeds, and returns the
 * positions of the runs that it left unplayed.
 */
export function assertKernelAgrees(match, { firstSeed, count }): readonly number[] {
  const kernel = kernelOf(match);
  const names = Object.keys(match.measureKinds);
  const columns = names.map(() => new Float64Array(count + 1).fill(NaN));
  const unplayed = kernel.play({ firstSeed, count }, columns);
  for (let run = 0; run < count; run++) {
    if (unplayed.includes(run)) continue;
    const values = columns.map((values, i) =>
      kernel.labels[names[i]]?.[values[run]] ?? values[run]
    );
    const plain = new Simulation(match, firstSeed + run).finish().measure();
    assert.deepEqual(values, Object.values(plain), `seed ${firstSeed + run}`);
  }
  assert.ok(columns.every((values) => Number.isNaN(values[count])), "it wrote past the last run");
  return unplayed;
}

/**
 * Asserts that the kernel covers the rules `within` a limit and not those `beyond` it, and that a
 * batch which goes back and forth between the two has the plain rules' rows throughout.
 */
export async function assertLimitIsUnseen(game: string, { rules, within, beyond, seed }) {
  const matchWith = (own) => matchOf(game, { ...rules, ...own });
  assert.notEqual(kernelOf(matchWith(within)), undefined);
  assert.equal(kernelOf(matchWith(beyond)), undefined);
  const tasks = [within, beyond, within].map((own) => ({ rules: own, firstSeed: seed, count: 1 }));
  const job = { game, rules, measures: matchWith(within).measureKinds };
  const rows = [];
  for await (const part of playTasks(tasks, { job, plugins: await loadPlugins([]), workers: 0 })) {
    rows.push(Object.values(part.columns).map((column) => valueAt(column, 0)));
  }
  const [inside, outside] = [within, beyond].map((own) =>
    Object.values(new Simulation(matchWith(own), seed).finish().measure())
  );
  assert.deepEqual(rows, [inside, outside, inside]);
}
