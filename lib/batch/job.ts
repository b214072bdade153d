import type { Experiment, Table } from "./experiment.ts";
import type { SweepTotals } from "./tally.ts";
import type { Piece as PlainPiece } from "./task.ts";

/** What a folder asks for. */
export type Job = { experiment: Experiment; tables: readonly Table[]; totals?: "plain" };

/** A piece, with the totals of its runs. */
export type Piece = PlainPiece & { totals?: SweepTotals };
