import { joinTotals, type Tally, tallyColumn } from "../../statistics/tally.ts";
import type { Play } from "../question.ts";
import type { Point, RuleSpace } from "../rule_space.ts";
import type { Goal } from "./goal.ts";

/** A point's runs: a tally for each of the goal's measures. */
export interface Trial {
  readonly point: Point;
  readonly tallies: readonly Tally[];
}

/** The tallies of some points, which all have as many runs. */
export class Trials {
  /** The runs of each point. */
  runs = 0;
  /** The runs of all points so far. */
  played = 0;
  /** For each measure, the furthest apart that two runs of one point have been. */
  readonly spans: number[];
  #tallies = new Map<Point, readonly Tally[]>();
  #latest?: Trial[];
  #nextSeed: number;
  readonly #firstSeed: number;
  readonly #space: RuleSpace;
  readonly #goal: Goal;

  constructor(firstSeed: number, { space, goal }: { space: RuleSpace; goal: Goal }) {
    this.#firstSeed = this.#nextSeed = firstSeed;
    this.#space = space;
    this.#goal = goal;
    this.spans = Object.keys(goal.measures).map(() => 0);
  }

  /** The points as `extend` last left them. Before that, those that it has played so far. */
  get latest(): readonly Trial[] {
    return this.#latest ?? Array.from(this.#tallies, ([point, tallies]) => ({ point, tallies }));
  }

  /** Brings these points up to that many runs, and forgets all others. */
  async extend(
    points: readonly Point[],
    { runs, play }: { runs: number; play: Play },
  ): Promise<readonly Trial[]> {
    const { measures, targets } = this.#goal;
    const tasks = points.map((point) => {
      const done = this.#tallies.has(point) ? this.runs : 0;
      // Shared seeds show best which mean is larger, but their luck would have every point miss a
      // target on the same side.
      const firstSeed = targets.length === 0 ? this.#firstSeed + done : this.#nextSeed;
      this.#nextSeed += runs - done;
      return { point, rules: this.#space.at(point), firstSeed, count: runs - done };
    });
    for await (const part of play(tasks.filter(({ count }) => count > 0), measures)) {
      const added = Object.keys(measures).map((name) => tallyColumn(part.columns[name].values));
      const tallies = this.#tallies.get(part.point)?.map((held, i) => joinTotals(held, added[i])) ??
        added;
      this.#tallies.set(part.point, tallies);
      this.played += part.count;
      tallies.forEach(({ min, max }, i) => this.spans[i] = Math.max(this.spans[i], max - min));
    }
    this.runs = runs;
    this.#latest = points.map((point) => ({ point, tallies: this.#tallies.get(point)! }));
    this.#tallies = new Map(this.#latest.map(({ point, tallies }) => [point, tallies]));
    return this.#latest;
  }
}
