import { isClear } from "../../statistics/difference.ts";
import { Moments } from "../../statistics/moments.ts";
import { meritOf, type Results, ResultsTally, type Showing } from "./results.ts";

/**
 * The answer of `tournament`. A bot that is named again is `greedy#2`, and so on.
 *
 * @internal
 */
export interface TournamentResult {
  /** Each bot's results against all the others, the best first. */
  readonly standings: readonly (Results & { readonly bot: string })[];
  /** Each bot's results against each other, in the order of the standings. */
  readonly pairings: readonly Pairing[];
}

/**
 * A bot's results against one other.
 *
 * @internal
 */
export interface Pairing extends Results {
  /** The bot whose results these are. */
  readonly bot: string;
  /** The bot that it met. */
  readonly opponent: string;
  /**
   * `clear` if it leads by more than luck, though the pairings are many. It is `constant` if its
   * score leads by the same on every seed, which no interval can judge.
   */
  readonly lead?: "clear" | "constant";
}

/** The bot that a label stands for: `greedy` for `greedy#2`. */
export function botOf(label: string): string {
  return label.replace(/#.*/, "");
}

/** Every bot's results, against all and against each. */
export class Standings {
  readonly #labels: readonly string[];
  readonly #overall: ResultsTally[];
  readonly #against: ResultsTally[][];
  /** By how much a score is above the opponent's, seed by seed, so that shared luck cancels. */
  readonly #leads: Moments[][];

  constructor(names: readonly string[]) {
    this.#labels = names.map((name, i) => {
      const copies = names.slice(0, i + 1).filter((other) => other === name).length;
      return copies === 1 ? name : `${name}#${copies}`;
    });
    const isMirrored = new Set(names).size === 1;
    this.#overall = names.map(() => new ResultsTally(2 * (names.length - 1), { isMirrored }));
    this.#against = names.map((a) =>
      names.map((b) => new ResultsTally(2, { isMirrored: a === b }))
    );
    this.#leads = names.map(() => names.map(() => new Moments()));
  }

  /** Adds a game between two bots, which go by their positions. */
  add(
    showings: readonly Showing[],
    { bots, seed }: { bots: readonly number[]; seed: number },
  ): void {
    const [first, second] = bots.map((bot, side) => {
      this.#overall[bot].add(seed, showings[side]);
      return this.#against[bot][bots[1 - side]].add(seed, showings[side]);
    });
    if (first === undefined || second === undefined) return;
    // Halves, as the whole of a difference may not be a number.
    this.#leads[bots[0]][bots[1]].add(first / 2 - second / 2);
    this.#leads[bots[1]][bots[0]].add(second / 2 - first / 2);
  }

  result(): TournamentResult {
    const labels = this.#labels;
    const standings = labels.map((bot, i) => ({ bot, ...this.#overall[i].results() }))
      .sort((a, b) => meritOf(b).value - meritOf(a).value);
    const order = standings.map(({ bot }) => labels.indexOf(bot));
    const pairings = order.flatMap((a) =>
      order.filter((b) => b !== a)
        .map((b) => this.#pairing(a, b))
    );
    return { standings, pairings };
  }

  #pairing(a: number, b: number): Pairing {
    const labels = this.#labels;
    const tally = this.#against[a][b];
    const results = tally.results();
    const { share, ciLow, ciHigh, games } = results;
    const margin = tally.intervalOf(this.#leads[a][b]) ??
      { value: share - 0.5, low: ciLow - 0.5, high: ciHigh - 0.5 };
    const pairing = { bot: labels[a], opponent: labels[b], ...results };
    if (margin.value <= 0) return pairing;
    if (margin.low === undefined) return { ...pairing, lead: "constant" };
    const among = labels.length * (labels.length - 1) / 2;
    return isClear(margin, { among, seeds: games / 2 }) ? { ...pairing, lead: "clear" } : pairing;
  }
}
