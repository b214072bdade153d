import { InputError } from "../engine/errors.ts";
import type { Sentence } from "../engine/picture.ts";
import { grouped, printable, shown } from "../engine/text.ts";
import { changes, type Moment } from "./browser/moments.ts";

/** The most events, and the most ticks, that one page replays. */
const MAX_EVENTS = 500_000;

const MAX_FRAME_MEGABYTES = 64;
const MOST_SENTENCES = 1_000;
const LONGEST_SENTENCE = 500;

/** What one page has room for. Its replays share it. */
export class PageBudget {
  events = MAX_EVENTS;
  bytes = MAX_FRAME_MEGABYTES * 1e6;
}

/** As many of a tick's sentences as a page shows. */
export function abridged(told: readonly Sentence[]): Sentence[] {
  const sentences = told.filter(([, , isMarked], i) => isMarked || i < MOST_SENTENCES)
    .map(([tone, text, ...mark]): Sentence => [tone, shown(text, LONGEST_SENTENCE), ...mark]);
  const untold = told.length - sentences.length;
  if (untold > 0) sentences.push(["plain", `The log has ${grouped(untold)} more.`]);
  return sentences;
}

/** A run's frames and sentences, of which it keeps only what changes from tick to tick. */
export class Timeline {
  readonly #source: string;
  readonly #budget: PageBudget;
  readonly #ticks: string[] = [];
  #last?: Moment;

  /** `source` is what an error calls the log. */
  constructor(source: string, budget: PageBudget = new PageBudget()) {
    this.#source = source;
    this.#budget = budget;
  }

  /** How many ticks are on it, the setup counted. */
  get length(): number {
    return this.#ticks.length;
  }

  /** Counts an event against the page's limit, before it is kept. */
  countEvent(): void {
    if (--this.#budget.events < 0) throw this.#tooLong(`${grouped(MAX_EVENTS)} events`);
  }

  /** Adds the next tick. The frame must not change afterwards. */
  add(frame: unknown, told: readonly Sentence[]): void {
    const moment = { frame, sentences: abridged(told) };
    const json = JSON.stringify(changes(this.#last, moment) ?? {});
    if ((this.#budget.bytes -= json.length) < 0) {
      throw this.#tooLong(`${MAX_FRAME_MEGABYTES} MB of frames`);
    }
    this.#ticks.push(json);
    this.#last = moment;
  }

  /** The ticks and what they share, as `unpack` reads them from gzip in base64. */
  toJson(setting: unknown): string {
    return `{"setting":${JSON.stringify(setting)},"ticks":[${this.#ticks}]}`;
  }

  #tooLong(limit: string): InputError {
    return new InputError((names) =>
      `${printable(this.#source)} is too long to replay: at tick ${grouped(this.length)} it ` +
      `passes the limit of ${limit} a page. Report a shorter run, or the top of this log` +
      names.either(".", ": head -n 100000 LOG | lockstep report - --out FILE.html")
    );
  }
}
