import { counted, grouped } from "../../engine/text.ts";
import { ProgressBar } from "../batch/progress_bar.ts";
import { notice } from "../terminal.ts";

// The pace is judged after this long, and told if the whole may take a minute or more.
const PACE_MS = 3_000;
const LONG_SECONDS = 60;

/** Follows a question in front of the user: with a progress bar, and early word of a long wait. */
export class QuestionProgress implements Disposable {
  readonly #forecast: TimeForecast;
  #bar?: ProgressBar;
  #played = 0;

  constructor(options: { hasBudget: boolean }) {
    this.#forecast = new TimeForecast(options);
  }

  /** Hears how far the question has got. */
  readonly follow = ({ played, total }: Progress): void => {
    if (played === 0 && Deno.stderr.isTerminal()) this.#bar = new ProgressBar(total, 0);
    this.#bar?.advance(played - this.#played);
    this.#played = played;
    const warning = this.#forecast.add({ played, total }, performance.now());
    if (warning === undefined) return;
    this.#bar?.clear();
    notice(warning);
  };

  [Symbol.dispose](): void {
    this.#bar?.[Symbol.dispose]();
  }
}

/** The runs that have been played, and the most that will be. */
interface Progress {
  readonly played: number;
  readonly total: number;
}

/** Says once how long a question may take, as soon as its pace shows that to be long. */
export class TimeForecast {
  readonly #hasBudget: boolean;
  /** When the first runs came, and how many. The time before that is mostly start-up. */
  #first?: { readonly atMs: number; readonly played: number };
  #hasTold = false;

  constructor({ hasBudget }: { hasBudget: boolean }) {
    this.#hasBudget = hasBudget;
  }

  /** Takes a reading, and returns the forecast if it is due. */
  add({ played, total }: Progress, nowMs: number): string | undefined {
    // `find` may play on past its total, where the count stands still and gives no pace.
    if (played === 0 || played >= total) return undefined;
    const first = this.#first ??= { atMs: nowMs, played };
    const elapsedMs = nowMs - first.atMs;
    if (this.#hasTold || elapsedMs < PACE_MS) return undefined;
    const seconds = total * elapsedMs / (played - first.played) / 1_000;
    if (seconds < LONG_SECONDS) return undefined;
    this.#hasTold = true;
    return `At this pace, all ${grouped(total)} runs would take about ${roughly(seconds)}.` +
      (this.#hasBudget ? " A smaller --budget takes less, and Ctrl-C gives the best so far." : "");
  }
}

/** A minute or more, in the one unit that suits it. */
function roughly(seconds: number): string {
  const minutes = seconds / 60;
  if (minutes < 100) return counted(Math.round(minutes), "minute");
  const hours = minutes / 60;
  return hours < 48 ? counted(Math.round(hours), "hour") : counted(Math.round(hours / 24), "day");
}
