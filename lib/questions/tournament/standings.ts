import { isClear } from "../../statistics/difference.ts";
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
  readonly pairings: readonly (Results & { readonly bot: string; readonly opponent: string })[];
}

/** The bot that a label stands for: `greedy` for `greedy#2`. */
export function botOf(label: string): string {
  return label.replace(/#.*/, "");
}

/** The pairings that their bot clearly wins, though they are many and some will look so by luck. */
export function clearWins({ pairings }: TournamentResult): TournamentResult["pairings"] {
  const merits = new Map(pairings.map((row) => [`${row.bot} ${row.opponent}`, meritOf(row)]));
  return pairings.filter(({ bot, opponent, games }) => {
    const own = merits.get(`${bot} ${opponent}`)!;
    const other = merits.get(`${opponent} ${bot}`)!;
    if (own.value <= other.value || own.low === undefined || other.high === undefined) return false;
    const value = own.value - other.value;
    const lead = { value, low: own.low - other.high, high: own.high! - other.low! };
    return isClear(lead, { among: pairings.length / 2, seeds: games / 2 });
  });
}

/** Every bot's results, against all and against each. */
export class Standings {
  readonly #labels: readonly string[];
  readonly #overall: ResultsTally[];
  readonly #against: ResultsTally[][];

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
  }

  /** Adds a game between two bots, which go by their positions. */
  add(
    showings: readonly Showing[],
    { bots, seed }: { bots: readonly number[]; seed: number },
  ): void {
    bots.forEach((bot, side) => {
      this.#overall[bot].add(seed, showings[side]);
      this.#against[bot][bots[1 - side]].add(seed, showings[side]);
    });
  }

  result(): TournamentResult {
    const labels = this.#labels;
    const standings = labels.map((bot, i) => ({ bot, ...this.#overall[i].results() }))
      .sort((a, b) => meritOf(b).value - meritOf(a).value);
    const order = standings.map(({ bot }) => labels.indexOf(bot));
    const pairings = order.flatMap((a) =>
      order.filter((b) => b !== a)
        .map((b) => ({ bot: labels[a], opponent: labels[b], ...this.#against[a][b].results() }))
    );
    return { standings, pairings };
  }
}
