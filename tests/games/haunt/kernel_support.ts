// Holds the haunt's kernel to the plain rules.
import assert from "node:assert/strict";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { kernelFor } from "../../../lib/games/haunt/kernel/mod.ts";

/**
 * Asserts that a match's kernel gives the plain rules' measures for some seeds, and returns the
 * positions of the runs that it left unplayed.
 */
export function assertKernelAgrees(match, { firstSeed, count }): readonly number[] {
  const kernel = kernelFor(match.prepared)!;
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
