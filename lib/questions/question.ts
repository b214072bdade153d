// The contract of a question. Each has a folder that holds its options, its method, its tables and
// its words, and a line in `all.ts`.
import type { Result as Played, Task } from "../experiments/task.ts";
import type { Cell, MeasureKinds } from "../engine/data.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { ChartData } from "../drawing/charts/data.ts";
import type { Call } from "../options/command_line.ts";
import type { Options } from "../options/option.ts";
import type { Interval } from "../statistics/interval.ts";

/** What a request is about: a game under some fixed rules, from some seed on. */
export interface Subject {
  readonly game: Game;
  /** The rules that the user set. */
  readonly given: GivenRules;
  readonly firstSeed: number;
}

/**
 * Plays tasks under the subject's rules, and yields these measures of their runs in order. Where a
 * task is cut into parts depends on timing, so no answer may depend on it.
 */
export type Play = <T extends Task>(
  tasks: Iterable<T>,
  measures: MeasureKinds,
) => AsyncIterable<Played<T>>;

/** A question that has been checked, and for which nothing has been played yet. */
export interface Question<Result> {
  /** The measures that it is about. */
  readonly measures: MeasureKinds;
  /** About how many runs it may take. */
  readonly mostRuns: number;
  /** Plays what it needs. A question is answered only once. */
  answer(play: Play): Promise<Result>;
  /** The best answer from the runs so far, for when the playing was cut short. */
  soFar?(): Result | undefined;
}

/** A result, with what is needed to show it. A record keeps all this. */
export interface Answered<Result = unknown> {
  readonly result: Result;
  /** The kinds of the measures that it is about. */
  readonly measures: MeasureKinds;
  /** Set if the playing was cut short, and the result is only the best so far. */
  readonly isUnconfirmed?: true;
}

/** The cells of a table, its header first. */
export type CellTable<Cells = Cell> = readonly (readonly Cells[])[];

/** A result in words. */
export interface Wording {
  /** What was asked, for a page, where the answer alone would not say. */
  readonly asked?: string;
  /** The answer in one sentence. */
  readonly sentence: string;
  readonly tables: readonly CellTable<string>[];
  readonly notes: readonly string[];
  /** The command that confirms the answer. The user's rules are added to its own. */
  readonly confirmation?: Call;
  /** Whether what was asked for was not found, which is exit status 1. */
  readonly isMiss?: boolean;
}

/** An estimate under a name. */
export interface NamedInterval extends Interval {
  readonly name: string;
}

/** The most rows that a chart has room for. It shows the first, and says so. */
export const MOST_CHART_ROWS = 24;

/** A picture of a result, as plain data: a row for each estimate, a square of them, or a histogram. */
export type Chart =
  & Pick<ChartData, "title" | "note" | "along" | "quantity" | "column" | "isShare">
  & (
    | { readonly rows: readonly NamedInterval[] }
    | {
      /** What the square's rows are, and the names along both of its sides. */
      readonly down: string;
      readonly names: readonly string[];
      readonly tiles: readonly (NamedInterval & { readonly x: string; readonly y: string })[];
    }
    | { readonly values: readonly number[]; readonly isWhole: boolean }
  );

/** All that one kind of question has of its own. */
export interface QuestionKind<Request = Record<string, unknown>, Result = unknown> {
  /** What follows its name on the usage line. */
  readonly usage: string;
  /** What it is for, in a sentence or two. */
  readonly description: string;
  /** The paragraphs of its help that follow the examples. */
  readonly details: readonly string[];
  /** Whole command lines, less `lockstep`. */
  readonly examples: readonly string[];
  readonly options: Options<Request>;
  /** Flags that users may expect here, each with the message that refuses it. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** The key of a rule that the question sets itself, and which is then no flag. */
  ownRule?(game: Game): string | undefined;
  /** Refuses options that do not go together. Each has been checked by itself. */
  ask(subject: Subject, request: Request): Question<Result>;
  /** Its CSV files by name. The first is also what a pipe gets. */
  readonly files: Readonly<Record<string, { table(answered: Answered<Result>): CellTable }>>;
  tell(answered: Answered<Result>, asked: { subject: Subject; request: Request }): Wording;
  charts(answered: Answered<Result>): Chart[];
}
