import { DriftError, WorkError } from "../engine/errors.ts";
import type { MeasureKinds } from "../engine/data.ts";
import type { SeedRange } from "../engine/kernel.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { Column } from "./columns.ts";
import type { Table } from "./experiment.ts";
import type { ByTable } from "./tables.ts";
import type { CombinationTotals } from "../statistics/tally.ts";

/** Seeds to play under some rules, which are laid over the job's. */
export interface Task extends SeedRange {
  readonly rules: GivenRules;
}

/** What some tasks have in common: the game, and what is wanted of its runs. */
export interface Job {
  readonly game: string;
  readonly rules: GivenRules;
  /** The measures to take. `tick`, which no game may declare, is the run's last tick. */
  readonly measures: MeasureKinds;
  /** Whether the measures are wanted as columns. */
  readonly hasColumns?: boolean;
  /** Whether some of the runs that use a plug-in are played again. */
  readonly isChecked?: boolean;
  /** The measures whose totals are wanted. */
  readonly tallied?: readonly string[];
  /** The tables whose rows are wanted. Each row starts with its task's rules. */
  readonly tables?: readonly Table[];
  /** The event log's first timestamp. */
  readonly start?: string;
}

/** Asks a thread for a piece. */
export interface PieceRequest {
  readonly tasks: readonly Task[];
  /** Whether it is for the run that the last piece stopped inside, and that run alone. */
  readonly isCarriedOn: boolean;
}

/** What came of a request: as many of its runs as fit in a moment and in bounded memory. */
export interface Piece {
  /** How many runs ended in it. */
  readonly played: number;
  /** Whole rows. */
  readonly tables: ByTable<Uint8Array<ArrayBuffer>>;
  /** The measures of those runs, by name. */
  readonly columns: Readonly<Record<string, Column>>;
  /** The totals of those runs, task by task. */
  readonly taskTotals: readonly CombinationTotals[];
  /** Whether it stops inside a run, which the next piece carries on unless it failed. */
  readonly isMidRun: boolean;
  /** What the next run threw. It comes with the piece so that the runs before it are not lost. */
  readonly fault?: { readonly error: unknown };
  /** The fewest runs that the next request should have, as fewer would be no quicker. */
  readonly minRuns: number;
  readonly elapsedMs: number;
}

/** A task, or part of one, with what its job wants of its runs. */
export type Result<T extends Task> = T & { columns: Piece["columns"]; totals: CombinationTotals };

/** A piece, with the tasks and parts of tasks whose runs ended in it. */
export type PlayedPiece<T extends Task> = Piece & { readonly results: readonly Result<T>[] };

/** The arrays that a piece holds. */
export function arraysOf({ tables, columns }: Piece): ArrayBufferView<ArrayBuffer>[] {
  return [...Object.values(tables), ...Object.values(columns).map(({ values }) => values)];
}

/** The bytes that a piece holds. */
export function sizeOf(piece: Piece): number {
  return arraysOf(piece).reduce((sum, { byteLength }) => sum + byteLength, 0);
}

/** Adds a task's rules to a run's fault, as its seed alone does not show it again. */
export function blame(error: unknown, { rules }: Task): unknown {
  if (!(error instanceof WorkError) || Object.keys(rules).length === 0) return error;
  if (error instanceof DriftError) return error; // A check names the rules itself.
  return new WorkError((names) => `${error.explain(names)}, with ${names.rules(rules)}`, {
    cause: error,
  });
}
