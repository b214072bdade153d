import { type PlayOptions, playTasks } from "../batch/play.ts";
import type { Result, Task } from "../batch/task.ts";
import type { MeasureKinds } from "../engine/data.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";

/** What a question is about: a game under some fixed rules, from some seed on. */
export interface Subject {
  readonly game: Game;
  /** The rules that the user set. */
  readonly given: GivenRules;
  /** Resolves the given rules and `more`. */
  resolve(more: GivenRules): Rules;
  readonly firstSeed?: number;
}

/**
 * Plays tasks under the subject's rules, and yields these measures of their runs in order. Where a
 * task is cut into parts depends on timing, so no answer may depend on it.
 */
export type Play = <T extends Task>(
  tasks: Iterable<T>,
  measures: MeasureKinds,
) => AsyncIterable<Result<T>>;

/** A question that has been checked, and for which nothing has been played yet. */
export interface Question<Answer> {
  /** The measures that it is about. */
  readonly measures: MeasureKinds;
  /** About how many runs it may take. */
  readonly mostRuns: number;
  /** Plays what it needs. A question is answered only once. */
  answer(play: Play): Promise<Answer>;
  /** The best answer from the runs so far, for when the playing was cut short. */
  soFar?(): Answer | undefined;
}

/** Answers a question on the batch's pool. */
export async function answerOnPool<Answer>(
  question: Question<Answer>,
  { subject, onProgress, ...options }: PlayOptions & {
    subject: Subject;
    onProgress?(runs: number): void;
  },
): Promise<Answer> {
  return await question.answer(async function* (tasks, measures) {
    const job = { game: subject.game.name, rules: subject.given, measures };
    for await (const part of playTasks(tasks, { job, ...options })) {
      onProgress?.(part.count);
      yield part;
    }
  });
}
