import type { PlayOptions } from "../../batch/play.ts";
import { counted, grouped } from "../../engine/text.ts";
import { answerOnPool, type Question, type Subject } from "../../questions/question.ts";
import { ProgressBar } from "../batch/progress_bar.ts";
import { Interrupted } from "../interrupt.ts";
import { notice } from "../terminal.ts";

// The pace is judged after this long, and told if the whole may take a minute or more.
const PACE_MS = 3_000;
const LONG_SECONDS = 60;

/** A question's result. With a `stop`, that cut the playing short, and it is the best so far. */
export interface Watched<Result> {
  readonly result: Result;
  readonly stop?: Interrupted;
}

/** Answers a question in front of the user: with a progress bar, and early word of a long wait. */
export async function watchQuestion<Result>(
  question: Question<Result>,
  options: PlayOptions & { subject: Subject },
): Promise<Watched<Result>> {
  const { mostRuns } = question;
  using bar = Deno.stderr.isTerminal() ? new ProgressBar(mostRuns, 0) : undefined;
  const forecast = new TimeForecast(question);
  let left = mostRuns;
  const onProgress = (runs: number): void => {
    bar?.advance(Math.min(left, runs));
    left = Math.max(0, left - runs);
    const warning = forecast.add(runs, performance.now());
    if (warning === undefined) return;
    bar?.clear();
    notice(warning);
  };
  try {
    return { result: await answerOnPool(question, { ...options, onProgress }) };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    const result = question.soFar?.();
    if (result === undefined) throw error;
    return { result, stop: error };
  }
}

/** Says once how long a question may take, as soon as its pace shows that to be long. */
export class TimeForecast {
  readonly #question: Pick<Question<unknown>, "mostRuns" | "soFar">;
  /** When the first runs came. The time before that is mostly start-up. */
  #startMs?: number;
  #runs = 0;
  #hasTold = false;

  constructor(question: Pick<Question<unknown>, "mostRuns" | "soFar">) {
    this.#question = question;
  }

  /** Counts runs that have just ended, and returns the forecast if it is due. */
  add(runs: number, nowMs: number): string | undefined {
    if (this.#startMs !== undefined) this.#runs += runs;
    const elapsedMs = nowMs - (this.#startMs ??= nowMs);
    if (this.#hasTold || elapsedMs < PACE_MS) return undefined;
    const { mostRuns, soFar } = this.#question;
    const seconds = mostRuns * elapsedMs / this.#runs / 1_000;
    if (seconds < LONG_SECONDS) return undefined;
    this.#hasTold = true;
    return `At this pace, all ${grouped(mostRuns)} runs would take about ${roughly(seconds)}.` +
      (soFar ? " A smaller --budget takes less, and Ctrl-C gives the best so far." : "");
  }
}

/** A minute or more, in the one unit that suits it. */
function roughly(seconds: number): string {
  const minutes = seconds / 60;
  if (minutes < 100) return counted(Math.round(minutes), "minute");
  const hours = minutes / 60;
  return hours < 48 ? counted(Math.round(hours), "hour") : counted(Math.round(hours / 24), "day");
}
