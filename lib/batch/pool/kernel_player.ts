import type { Kernel, SeedRange } from "../../engine/kernel.ts";
import type { Match } from "../../engine/match.ts";
import { Simulation } from "../../engine/simulation.ts";
import type { ColumnBuffer } from "../../experiments/columns.ts";

// A kernel takes about as long over fewer seeds than these.
const MIN_SEEDS = 32;

// A call cannot be interrupted, so the calls under some rules grow only while they stay brief.
const CALL_MS = 25;
const MAX_GROWTH = 32;

// Takes the values of every measure that is not wanted. A question makes a player for every few
// runs, and an array for each would pile up by tens of megabytes before it was collected.
let unwanted = new Float64Array();

/** Plays many seeds of a match at once, and by the plain rules whatever the kernel leaves. */
export class KernelPlayer {
  readonly #kernel: Kernel;
  readonly #match: Match;
  readonly #columns: readonly ColumnBuffer[];
  /** The column of each of the match's measures, if it is wanted. */
  readonly #declared: readonly (ColumnBuffer | undefined)[];
  #seedsACall = MIN_SEEDS;

  constructor(
    kernel: Kernel,
    { match, columns }: { match: Match; columns: readonly ColumnBuffer[] },
  ) {
    this.#kernel = kernel;
    this.#match = match;
    this.#columns = columns;
    this.#declared = Object.keys(match.measureKinds)
      .map((name) => columns.find((column) => column.name === name));
  }

  /** Plays a moment's worth of the seeds into the columns, from position `at`. Returns how many. */
  play(seeds: SeedRange, at: number): number {
    const { firstSeed } = seeds;
    const count = Math.min(seeds.count, this.#seedsACall);
    const startMs = performance.now();
    if (unwanted.length < count) unwanted = new Float64Array(count);
    const targets = this.#declared.map((column) => column?.values.subarray(at) ?? unwanted);
    const left = this.#kernel.play({ firstSeed, count }, targets);
    for (const column of this.#columns) {
      const labels = this.#kernel.labels[column.name];
      if (!this.#declared.includes(column)) column.values.fill(NaN, at, at + count);
      else if (labels !== undefined) {
        const positions = labels.map((label) => column.encode(label));
        relabel(column.values.subarray(at, at + count), positions);
      }
    }
    for (const run of left) this.#playByRules(firstSeed + run, at + run);
    const fitting = count * Math.min(CALL_MS / (performance.now() - startMs), MAX_GROWTH);
    if (count === this.#seedsACall) {
      this.#seedsACall = Math.max(MIN_SEEDS, Math.floor(fitting));
    }
    return count;
  }

  #playByRules(seed: number, at: number): void {
    const measures = new Simulation(this.#match, seed).finish().measure();
    for (const column of this.#columns) column.values[at] = column.encode(measures[column.name]);
  }
}

function relabel(values: Float64Array, positions: readonly number[]): void {
  if (positions.every((position, i) => position === i)) return;
  for (let i = 0; i < values.length; i++) values[i] = positions[values[i]];
}
