import { t975 } from "../../statistics/estimate.ts";

// Seeds that all gave the same points may still hide others. This much spread makes the interval
// reach three games either way, as the rule of three asks.
const LEAST_SPREAD = 9;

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
  /** The low end of that. */
  readonly scoreLow?: number;
  /** The high end of that. */
  readonly scoreHigh?: number;
}

/** How one game went for a bot. */
export interface Showing {
  /** 1 for a win, 0 for a draw and -1 for a loss. */
  readonly outcome: number;
  readonly score?: number;
}

/** What a bot is ranked by. In poker, say, the bot that takes more pots may well lose money. */
export function meritOf(results: Results): { value: number; low: number; high: number } {
  const { share, ciLow, ciHigh, score = share, scoreLow = ciLow, scoreHigh = ciHigh } = results;
  return { value: score, low: scoreLow, high: scoreHigh };
}

/** Adds up a bot's games seed by seed, since games that share a seed share their luck. */
export class ResultsTally {
  readonly #gamesASeed: number;
  readonly #leastSpread: number;
  /** The seeds that have more games to come. */
  readonly #unfinished = new Map<number, { games: number; points: number; scores: number }>();
  #seeds = 0;
  #wins = 0;
  #draws = 0;
  /** The sum of the square of each seed's points: two for a win and one for a draw. */
  #squares = 0;
  /** The mean of each seed's score, and the sum of squares about it, by Welford's method. */
  #score?: { mean: number; spread: number };

  /** It `isMirrored` if the bot meets only copies of itself, so that its share is known. */
  constructor(gamesASeed: number, { isMirrored = false } = {}) {
    this.#leastSpread = isMirrored ? 0 : LEAST_SPREAD;
    this.#gamesASeed = gamesASeed;
  }

  /** Adds a game. */
  add(seed: number, { outcome, score }: Showing): void {
    if (outcome > 0) this.#wins++;
    if (outcome === 0) this.#draws++;
    const held = this.#unfinished.get(seed) ?? { games: 0, points: 0, scores: 0 };
    held.points += outcome + 1;
    held.scores += score ?? 0;
    this.#unfinished.set(seed, held);
    if (++held.games < this.#gamesASeed) return;
    this.#unfinished.delete(seed);
    this.#seeds++;
    this.#squares += held.points ** 2;
    if (score === undefined) return;
    const sums = this.#score ??= { mean: 0, spread: 0 }, gap = held.scores / held.games - sums.mean;
    sums.mean += gap / this.#seeds;
    sums.spread += gap * gap * (1 - 1 / this.#seeds);
  }

  /**
   * The share's interval is Wilson's, for the number of independent games that would vary as much as the
   * seeds do (Kish's effective sample size).
   */
  results(): Results {
    const seeds = this.#seeds, games = seeds * this.#gamesASeed, wins = this.#wins;
    const draws = this.#draws, points = 2 * wins + draws, share = points / (2 * games);
    const spread = Math.max(this.#leastSpread, this.#squares - points * (points / seeds));
    const variance = spread / (seeds - 1) * seeds / (2 * games) ** 2;
    // A bot that won every game, or none, shows no variance. Each seed then counts as one game.
    const size = share === 0 || share === 1 ? seeds : share * (1 - share) / variance;
    const weight = t975(seeds - 1) ** 2 / size, centre = (share + weight / 2) / (1 + weight);
    const margin = Math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
    const ciLow = Math.max(0, centre - margin), ciHigh = Math.min(1, centre + margin);
    return { games, wins, draws, share, ciLow, ciHigh, ...this.#scoreResults() };
  }

  #scoreResults(): Partial<Results> {
    if (this.#score === undefined) return {};
    const { mean, spread } = this.#score, seeds = this.#seeds;
    const margin = t975(seeds - 1) * Math.sqrt(spread / (seeds - 1) / seeds);
    // Two copies of a bot add the same scores in another order, which the last digits would show.
    const [score, scoreLow, scoreHigh] = [mean, mean - margin, mean + margin]
      .map((figure) => Number(figure.toPrecision(10)));
    return { score, scoreLow, scoreHigh };
  }
}
