import { WorkError } from "../engine/errors.ts";
import type { MeasureKinds } from "../engine/data.ts";
import type { SeedRange } from "../engine/kernel.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { Column } from "./columns.ts";
import { ruleWords } from "./command_words.ts";
import type { Table } from "./experiment.ts";
import type { ByTable } from "./tables.ts";
import type { CombinationTotals } from "./tally.ts";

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
  /** The measures whose totals are wanted. */
  readonly tallied?: readonly string[];
  /** The tables whose rows are wanted. Each row starts with its task's rules. */
  readonly tables?: readonly Table[];
  /** The event log's first timestamp. */
  readonly start?: string;
}

/** What came of as many runs as fit in a moment and in a bounded memory. */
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

/** Divides a piece among the tasks whose runs it holds. */
export function resultsOf<T extends Task>(piece: Piece, tasks: readonly T[]): Result<T>[] {
  let to = 0;
  return tasks.map((task, i) => {
    const from = to, columns: Record<string, Column> = {};
    to += task.count;
    for (const [name, { values, labels }] of Object.entries(piece.columns)) {
      columns[name] = { values: values.subarray(from, to), labels };
    }
    return { ...task, columns, totals: piece.taskTotals[i] };
  });
}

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
  const words = ruleWords(rules);
  if (!(error instanceof WorkError) || words.length === 0) return error;
  return new WorkError(`${error.message}, with ${words.join(" ")}`, { cause: error });
}

/** Tasks, read only as they are needed, and cut wherever their runs are to be divided. */
export class TaskQueue<T extends Task> {
  readonly #source: Iterator<T, undefined>;
  #rest?: T;

  constructor(tasks: Iterable<T>) {
    this.#source = tasks[Symbol.iterator]();
  }

  /** The tasks, and parts of tasks, that make up the next runs. Only the last are fewer. */
  take(runs: number): T[] {
    const taken: T[] = [];
    while (runs > 0) {
      const task = this.#rest ?? this.#source.next().value;
      if (task === undefined) break;
      const count = Math.min(task.count, runs), left = task.count - count;
      if (count > 0) taken.push({ ...task, count });
      this.#rest = left > 0
        ? { ...task, firstSeed: task.firstSeed + count, count: left }
        : undefined;
      runs -= count;
    }
    return taken;
  }
}
