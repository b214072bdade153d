import type { MeasureKind } from "../../engine/data.ts";
import { reachFor } from "../../statistics/estimate.ts";
import { type Interval, intervalAround } from "../../statistics/interval.ts";
import { Moments } from "../../statistics/moments.ts";
import { PooledMean, SeedBlocks } from "../../statistics/pooled.ts";

// Every tick below this is sampled, and half as many again each time that the tick doubles.
const DENSE_BITS = 8;
const DENSE_TICKS = 2 ** DENSE_BITS;

/** The position of the first sample that is at a tick or after it. */
function sampleFrom(tick: number): number {
  if (tick < DENSE_TICKS) return tick;
  const doublings = Math.floor(Math.log2(tick)) - DENSE_BITS + 1;
  return doublings * DENSE_TICKS / 2 + Math.ceil(tick / 2 ** doublings);
}

function tickOf(sample: number): number {
  const doublings = Math.max(0, Math.floor(sample / (DENSE_TICKS / 2)) - 1);
  return (sample - doublings * DENSE_TICKS / 2) * 2 ** doublings;
}

/** Adds up the values of runs. */
interface Runs {
  add(value: number, seed: number): void;
  addAll(other: this): void;
}

/** How runs are added up, and the estimate that they then give, if there are any. */
interface Method<R extends Runs> {
  begin(): R;
  estimate(runs: R): Interval | undefined;
}

/**
 * A measure's mean at each tick, in memory that hardly grows with the runs' length. A run that has
 * ended keeps counting at its last value, or else only the longest runs would be left.
 */
export class TickMeans<R extends Runs = Runs> {
  readonly #method: Method<R>;
  /** For each sample, the runs that have its tick, and those that ended since the sample before. */
  readonly #present: R[] = [];
  readonly #ended: R[] = [];
  #latestValue?: number;
  #latestTick = 0;
  #latestSeed = 0;

  /** The means of one combination, with the intervals that a summary would have. */
  static ofOne(kind: MeasureKind): TickMeans {
    return new TickMeans<Moments>({
      begin: () => new Moments(),
      estimate: ({ sample }) => sample && intervalAround(sample.mean, reachFor(sample, kind)),
    });
  }

  /** The means of several combinations together, whose seeds are dealt into that many blocks. */
  static pooled(
    kind: MeasureKind,
    { combinations, blocks }: { combinations: number; blocks: number },
  ): TickMeans {
    return new TickMeans<SeedBlocks>({
      begin: () => new SeedBlocks(blocks),
      estimate(runs) {
        if (runs.counts.every((count) => count === 0)) return undefined;
        return new PooledMean(runs, { combinations, isShare: kind === "binary" }).interval;
      },
    });
  }

  private constructor(method: Method<R>) {
    this.#method = method;
  }

  /** Counts a row. A run's rows come in order, from tick 0. */
  add(value: number | undefined, tick: number, seed: number): void {
    if (tick === 0) this.#endRun();
    this.#latestValue = value;
    this.#latestTick = tick;
    this.#latestSeed = seed;
    const sample = sampleFrom(tick);
    if (value === undefined || tickOf(sample) !== tick) return;
    (this.#present[sample] ??= this.#method.begin()).add(value, seed);
  }

  /** The means up to the last tick of any run. */
  estimates(lastTick: number): Map<number, Interval> {
    this.#endRun();
    const estimates = new Map<number, Interval>();
    const ended = this.#method.begin();
    for (let sample = 0; sample <= sampleFrom(lastTick); sample++) {
      if (sample in this.#ended) ended.addAll(this.#ended[sample]);
      const all = this.#method.begin();
      all.addAll(ended);
      if (sample in this.#present) all.addAll(this.#present[sample]);
      const estimate = this.#method.estimate(all);
      if (estimate !== undefined) estimates.set(Math.min(tickOf(sample), lastTick), estimate);
    }
    return estimates;
  }

  #endRun(): void {
    if (this.#latestValue === undefined) return;
    const sample = sampleFrom(this.#latestTick + 1);
    (this.#ended[sample] ??= this.#method.begin()).add(this.#latestValue, this.#latestSeed);
    this.#latestValue = undefined;
  }
}
