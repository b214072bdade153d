// Holds a game's kernel to the plain rules.
import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { Catalog } from "../../lib/games/catalog.ts";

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
