import { type Interval, intervalAround } from "../../statistics/interval.ts";
import { meanReach, studentMargin } from "../../statistics/mean.ts";
import { Moments } from "../../statistics/moments.ts";
import { seedShareReach } from "../../statistics/share.ts";

// Scores that are equal on paper, but were added up otherwise, differ by this part of their size.
const ROUNDING = 1e-12;

/**
 * A bot's results, with the 95% interval of its share.
 *
 * @internal
 */
export interface Results {
  /** The games that it played. */
  readonly games: number;
  /** Those that it won. */
  readonly wins: number;
  /** Those that nobody won. */
  readonly draws: number;
  /** The share of its games that it won, a draw counting half. */
  readonly share: number;
  /** The low end of that. */
  readonly ciLow: number;
  /** The high end of that. */
  readonly ciHigh: number;
  /** The mean score of its seats, in a game that has scores and no wins. */
  readonly score?: number;
  /** The low end of that. There is none if every seed gave the same. */
  readonly scoreLow?: number;
  /** The high end of that. */
  readonly scoreHigh?: number;
}

/** How one game went for a bot. */
export interface Showing {
  /** 1 for a win, 0 for a draw and -1 for a loss. */
  readonly outcome: number;
  /** The scores of its seats. */
  readonly scores?: readonly number[];
}

/** What a bot is ranked by. In poker, say, the bot that takes more pots may well lose money. */
export function meritOf(results: Results): Interval {
  const { share, ciLow, ciHigh, score, scoreLow, scoreHigh } = results;
  if (score === undefined) return { value: share, low: ciLow, high: ciHigh };
  return { value: score, low: scoreLow, high: scoreHigh };
}

/** The games of one seed. */
interface SeedGames {
  games: number;
  /** Two for a win and one for a draw. */
  points: number;
  /** The mean score of the seats that were held, and how many they were. */
  score: number;
  seats: number;
}

/** Adds up a bot's games seed by seed, since games that share a seed share their luck. */
export class ResultsTally {
  readonly #gamesASeed: number;
  readonly #isMirrored: boolean;
  /** The seeds that have more games to come. */
  readonly #unfinished = new Map<number, SeedGames>();
  /** Each seed's share of its points, and its mean score. */
  readonly #shares = new Moments();
  readonly #scores = new Moments();
  #wins = 0;
  #draws = 0;
  #largestScore = 0;

  /** It `isMirrored` if the bot meets only copies of itself, so that its share is known. */
  constructor(gamesASeed: number, { isMirrored = false } = {}) {
    this.#gamesASeed = gamesASeed;
    this.#isMirrored = isMirrored;
  }

  /**
   * Adds a game. Every seat counts alike towards the score, however many it held in this game.
   * Returns the seed's score, once it has all its games.
   */
  add(seed: number, { outcome, scores = [] }: Showing): number | undefined {
    if (outcome > 0) this.#wins++;
    if (outcome === 0) this.#draws++;
    const held = this.#unfinished.get(seed) ?? { games: 0, points: 0, score: 0, seats: 0 };
    held.games++;
    held.points += outcome + 1;
    for (const score of scores) {
      held.seats++;
      held.score += score / held.seats - held.score / held.seats;
      this.#largestScore = Math.max(this.#largestScore, Math.abs(score));
    }
    this.#unfinished.set(seed, held);
    if (held.games < this.#gamesASeed) return undefined;
    this.#unfinished.delete(seed);
    this.#shares.add(held.points / (2 * held.games));
    if (held.seats === 0) return undefined;
    this.#scores.add(held.score);
    return held.score;
  }

  /** The results of at least two seeds. */
  results(): Results {
    const sample = this.#shares.sample!;
    const games = sample.count * this.#gamesASeed;
    const share = (this.#wins + this.#draws / 2) / games;
    const { below, above } = this.#isMirrored
      ? { below: 0, above: 0 }
      : seedShareReach({ mean: share, seeds: sample.count, margin: studentMargin(sample) });
    const counts = { games, wins: this.#wins, draws: this.#draws };
    return { ...counts, share, ciLow: share - below, ciHigh: share + above, ...this.#score() };
  }

  /** The interval of a mean of figures that are as exact as these scores, if there are any. */
  intervalOf({ sample }: Moments): Interval | undefined {
    if (sample === undefined) return undefined;
    const rounding = ROUNDING * this.#largestScore;
    const reach = sample.max - sample.min > rounding ? meanReach(sample) : undefined;
    const { value, low, high } = intervalAround(sample.mean, reach);
    // Two copies of a bot add the same scores in another order, which the last digits would show.
    const rounded = (figure: number): number =>
      Math.abs(figure) > rounding ? Number(figure.toPrecision(10)) : 0;
    return { value: rounded(value), low: low && rounded(low), high: high && rounded(high) };
  }

  #score(): Partial<Results> {
    const interval = this.intervalOf(this.#scores);
    return interval
      ? { score: interval.value, scoreLow: interval.low, scoreHigh: interval.high }
      : {};
  }
}
