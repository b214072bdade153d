// Plays the samples of `effects`. A mean is over the runs that have a value, so a half that has none
// yet is played on, with more seeds each round. To leave such samples out would keep only the rules
// under which the measure is common, and the indices would be those of other ranges.
import { log2 } from "../../engine/math.ts";
import type { Combination } from "../../experiments/sweep.ts";
import type { Task } from "../../experiments/task.ts";
import type { MeasureKinds } from "../../engine/data.ts";
import type { Play } from "../question.ts";
import type { Halves, SobolSums } from "./sobol.ts";

/** The samples of the first stage. Fewer give no answer. */
export const MIN_SAMPLES = 30;

// A stage's points are held until the last has its means, and so are bounded in number.
const MAX_STAGE_POINTS = 2 ** 14;

// Each round doubles the runs of a half without a value. After the last, its sample is left out.
// There are at least this many, and more if the budget has room for them in every half of a stage.
const MIN_ROUNDS = 10;

// What a sample costs is known only from those before, so a stage is at most this many times as
// large as they are together, and plans on only a part of the runs that are left.
const STAGE_GROWTH = 8;
const STAGE_SHARE = 0.8;

// A stage that would add less than this part to the samples plans on all the runs that are left.
const LAST_STAGE = 0.05;

/** What a sampler is to play. */
export interface Sampling {
  /** The one measure. */
  readonly measures: MeasureKinds;
  readonly firstSeed: number;
  readonly budget: number;
  /** The runs that each half starts with. */
  readonly halfRuns: number;
  /** The rules at each point of the sample with that number. */
  rulesOf(sample: number): Combination[];
}

/** A point of a sample, with its halves so far. */
interface PlayedPoint {
  readonly rules: Combination;
  readonly halves: [GrowingHalf, GrowingHalf];
}

interface GrowingHalf {
  mean: number;
  runs: number;
}

/** Runs for one or both halves of a point. The second half's seeds start at `secondSeed`. */
interface PointTask extends Task {
  readonly point: PlayedPoint;
  readonly secondSeed: number;
  /** The sample's place in its stage, on the last of its tasks in a round. */
  readonly ends?: number;
}

/** Spends a budget on samples, in stages, and adds them to the sums in order. */
export class Sampler {
  /** The runs that have been played. */
  runs = 0;
  /** The least and the greatest value of any run, and how many had one. */
  readonly seen = { min: Infinity, max: -Infinity, runs: 0 };
  /** The rules of the latest point that was left without a mean. */
  lacking?: Combination;
  readonly #sums: SobolSums;
  readonly #sampling: Sampling;
  #nextSeed: number;

  constructor(sums: SobolSums, sampling: Sampling) {
    this.#sums = sums;
    this.#sampling = sampling;
    this.#nextSeed = sampling.firstSeed;
  }

  /** The samples that have been added or left out. */
  get settled(): number {
    return this.#sums.samples + this.#sums.leftOut;
  }

  /** Plays until the budget has no room for another stage. */
  async playAll(play: Play): Promise<void> {
    const { budget, rulesOf } = this.#sampling;
    const most = Math.ceil(MAX_STAGE_POINTS / rulesOf(0).length);
    let count = MIN_SAMPLES;
    // Each stage plays at least one sample, so the budget bounds their number.
    while (count > 0 && await this.#playStage(count, play)) {
      const fitting = Math.floor((budget - this.runs) * this.settled / this.runs);
      const share = fitting < LAST_STAGE * this.settled ? 1 : STAGE_SHARE;
      count = Math.min(Math.ceil(share * fitting), most, STAGE_GROWTH * this.settled);
    }
  }

  /** Returns whether the budget lasted for all the stage's samples. */
  async #playStage(count: number, play: Play): Promise<boolean> {
    const { measures, budget, halfRuns, rulesOf } = this.#sampling;
    const first = this.settled;
    const stage = Array.from({ length: count }, (_, i) => rulesOf(first + i).map(unplayed));
    const roomAHalf = budget / (2 * stage[0].length * MIN_SAMPLES);
    const rounds = Math.max(MIN_ROUNDS, 1 + Math.ceil(log2(roomAHalf / halfRuns)));
    for (let round = 0; round < rounds && this.settled < first + count; round++) {
      const runs = halfRuns * 2 ** Math.max(0, round - 1);
      const tasks = this.#tasksFor(stage, { runs, room: budget - this.runs });
      if (tasks.length === 0) break;
      const isLast = round === rounds - 1;
      let played = 0;
      for await (const part of play(tasks.map((task, at) => ({ ...task, at })), measures)) {
        this.#take(part, Object.values(part.columns)[0].values);
        played += part.count;
        if (played < tasks[part.at].count) continue;
        played = 0;
        if (part.ends !== undefined) this.#settle(stage, { first, upTo: part.ends, isLast });
      }
    }
    return this.settled === first + count;
  }

  /** The runs for each half that has no value, for as many whole samples as there is room for. */
  #tasksFor(
    stage: readonly PlayedPoint[][],
    { runs, room }: { runs: number; room: number },
  ): PointTask[] {
    const tasks: PointTask[] = [];
    for (const [place, points] of stage.entries()) {
      // The points of a sample share their seeds, so that their differences show less luck.
      const secondSeed = this.#nextSeed + runs;
      const own = points.flatMap((point): PointTask[] => {
        const [needsFirst, needsSecond] = point.halves.map((half) => half.runs === 0);
        const count = runs * (Number(needsFirst) + Number(needsSecond));
        const firstSeed = needsFirst ? this.#nextSeed : secondSeed;
        return count === 0 ? [] : [{ rules: point.rules, point, firstSeed, secondSeed, count }];
      });
      if (own.length === 0) continue;
      room -= own.reduce((sum, { count }) => sum + count, 0);
      if (room < 0) {
        this.lacking = own[0].point.rules;
        break;
      }
      this.#nextSeed += 2 * runs;
      tasks.push(...own.slice(0, -1), { ...own.at(-1)!, ends: place });
    }
    return tasks;
  }

  #take({ point, firstSeed, secondSeed }: PointTask, values: Float64Array): void {
    this.runs += values.length;
    values.forEach((value, run) => {
      if (Number.isNaN(value)) return;
      const half = point.halves[firstSeed + run < secondSeed ? 0 : 1];
      half.runs++;
      // Dividing first cannot overflow.
      half.mean += value / half.runs - half.mean / half.runs;
      this.seen.min = Math.min(this.seen.min, value);
      this.seen.max = Math.max(this.seen.max, value);
      this.seen.runs++;
    });
  }

  /**
   * Adds the samples that have their means. One that lacks a mean holds up all after it, so that
   * those which count are the first so many, whenever the playing stops. `upTo` has had this round.
   */
  #settle(
    stage: readonly PlayedPoint[][],
    { first, upTo, isLast }: { first: number; upTo: number; isLast: boolean },
  ): void {
    for (let place = this.settled - first; place < stage.length; place++) {
      const lacking = stage[place].find(({ halves }) => halves.some(({ runs }) => runs === 0));
      if (lacking === undefined) this.#sums.add(stage[place].map(({ halves }): Halves => halves));
      else if (isLast && place <= upTo) {
        this.lacking = lacking.rules;
        this.#sums.leftOut++;
      } else return;
    }
  }
}

function unplayed(rules: Combination): PlayedPoint {
  return { rules, halves: [{ mean: 0, runs: 0 }, { mean: 0, runs: 0 }] };
}
