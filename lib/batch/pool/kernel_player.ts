import type { Kernel, SeedRange } from "../../engine/kernel.ts";
import type { Match } from "../../engine/match.ts";
import { Simulation } from "../../engine/simulation.ts";
import type { ColumnBuffer } from "../../experiments/columns.ts";

// A kernel takes about as long over fewer seeds than these.
const MIN_SEEDS = 32;

// A call cannot be interrupted, so the calls under some rules grow only while they stay brief.
const CALL_MS = 25;
const MAX_GROWTH = 32;

/** Plays many seeds of a match at once, and by the plain rules whatever the kernel leaves. */
export class KernelPlayer {
  readonly #match: Match;
  readonly #kernel: Kernel;
  #seedsACall = MIN_SEEDS;

  constructor(match: Match, kernel: Kernel) {
    this.#match = match;
    this.#kernel = kernel;
  }

  /** Plays a moment's worth of the seeds into the columns, from position `at`. Returns how many. */
  play(
    seeds: SeedRange,
    { columns, at }: { columns: readonly ColumnBuffer[]; at: number },
  ): number {
    const { firstSeed } = seeds;
    const count = Math.min(seeds.count, this.#seedsACall);
    const startMs = performance.now();
    const wanted = new Map(
      columns.map(({ name, values }) => [name, values.subarray(at, at + count)]),
    );
    const targets = Object.keys(this.#match.measureKinds)
      .map((name) => wanted.get(name) ?? new Float64Array(count));
    const left = this.#kernel.play({ firstSeed, count }, targets);
    for (const column of columns) {
      const values = wanted.get(column.name)!;
      const labels = this.#kernel.labels[column.name];
      if (!targets.includes(values)) values.fill(NaN);
      else if (labels !== undefined) relabel(values, labels.map((label) => column.encode(label)));
    }
    for (const run of left) {
      const measures = new Simulation(this.#match, firstSeed + run).finish().measure();
      for (const column of columns) column.values[at + run] = column.encode(measures[column.name]);
    }
    const fitting = count * Math.min(CALL_MS / (performance.now() - startMs), MAX_GROWTH);
    if (count === this.#seedsACall) {
      this.#seedsACall = Math.max(MIN_SEEDS, Math.floor(fitting));
    }
    return count;
  }
}

function relabel(values: Float64Array, positions: readonly number[]): void {
  if (positions.every((position, i) => position === i)) return;
  for (let i = 0; i < values.length; i++) values[i] = positions[values[i]];
}
