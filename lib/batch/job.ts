import type { Cell } from "../engine/game.ts";
import type { Experiment, Table } from "./experiment.ts";
import type { ByTable } from "./tables.ts";
import type { SweepTotals } from "./tally.ts";

/** An experiment, and what is wanted of its runs. */
export interface Job {
  readonly experiment: Experiment;
  /** The tables whose rows are wanted. */
  readonly tables: readonly Table[];
  /**
   * Whether totals are wanted. `paired` totals compare with the baseline: the combinations of a
   * group are then played together, seed by seed, which is not the order of any table.
   */
  readonly totals?: "plain" | "paired";
  /** Whether each run's measures are wanted as values. */
  readonly hasValues?: boolean;
}

/** Work for one thread: consecutive seeds, each played under each of these combinations. */
export interface Chunk {
  readonly combinations: readonly number[];
  readonly firstSeed: number;
  readonly count: number;
}

/** What came of a chunk, or of as much of one as fits in a moment and in a bounded memory. */
export interface Piece {
  /** Whole rows. */
  readonly tables: ByTable<Uint8Array<ArrayBuffer>>;
  /** For each finished run, its cells under the experiment's measures. */
  readonly values: readonly Cell[];
  /** A chunk's last piece has its totals. */
  readonly totals?: SweepTotals;
  /** How many runs ended in it. */
  readonly played: number;
  /** Whether it begins inside a run. */
  readonly isCarriedOn: boolean;
  /** Whether it stops inside a run, whose rows the next piece carries on. */
  readonly isMidRun: boolean;
  readonly isLast: boolean;
  readonly elapsedMs: number;
}

/** About what a value takes in memory. */
export const VALUE_BYTES = 16;

/** The bytes that a piece holds. */
export function sizeOf({ tables, values }: Piece): number {
  return Object.values(tables).reduce((sum, { length }) => sum + length, 0) +
    VALUE_BYTES * values.length;
}
