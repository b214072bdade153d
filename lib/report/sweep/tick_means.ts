import { log2 } from "../../engine/math.ts";
import type { MeasureKind } from "../../engine/data.ts";
import { reachFor } from "../../statistics/estimate.ts";
import { type Interval, intervalAround } from "../../statistics/interval.ts";
import { Moments } from "../../statistics/moments.ts";
import { Pool, PooledMean, SeedBlocks } from "../../statistics/pooled.ts";

// Every tick below this is sampled, and half as many again each time that the tick doubles.
const DENSE_BITS = 8;
const DENSE_TICKS = 2 ** DENSE_BITS;

/** The position of the first sample that is at a tick or after it. */
function sampleFrom(tick: number): number {
  if (tick < DENSE_TICKS) return tick;
  const doublings = Math.floor(log2(tick)) - DENSE_BITS + 1;
  return doublings * DENSE_TICKS / 2 + Math.ceil(tick / 2 ** doublings);
}

function tickOf(sample: number): number {
  const doublings = Math.max(0, Math.floor(sample / (DENSE_TICKS / 2)) - 1);
  return (sample - doublings * DENSE_TICKS / 2) * 2 ** doublings;
}

/** Totals that can be joined. */
interface Joinable {
  addAll(other: this): void;
}

/** Totals for each sample. What has ended keeps counting, or only the longest runs would be left. */
class BySample<Totals extends Joinable> {
  readonly #begin: () => Totals;
  readonly #present: Totals[] = [];
  readonly #ended: Totals[] = [];

  constructor(begin: () => Totals) {
    this.#begin = begin;
  }

  /** The totals of what counts at that sample alone. */
  at(sample: number): Totals {
    return this.#present[sample] ??= this.#begin();
  }

  /** The totals of what counts at that sample and at all later ones. */
  from(sample: number): Totals {
    return this.#ended[sample] ??= this.#begin();
  }

  /** All that counts at each sample, up to the last. */
  *totals(lastSample: number): Generator<Totals> {
    const ended = this.#begin();
    for (let sample = 0; sample <= lastSample; sample++) {
      if (sample in this.#ended) ended.addAll(this.#ended[sample]);
      const all = this.#begin();
      all.addAll(ended);
      if (sample in this.#present) all.addAll(this.#present[sample]);
      yield all;
    }
  }
}

/** The runs of one combination by sample, in memory that hardly grows with their length. */
class Runs<Totals extends Joinable & { add(value: number, seed: number): void }> {
  /** The last tick of any run. */
  lastTick = 0;
  readonly #bySample: BySample<Totals>;
  #latestValue?: number;
  #latestTick = 0;
  #latestSeed = 0;

  constructor(begin: () => Totals) {
    this.#bySample = new BySample(begin);
  }

  add(value: number | undefined, tick: number, seed: number): void {
    if (tick === 0) this.#endRun();
    this.#latestValue = value;
    this.#latestTick = tick;
    this.#latestSeed = seed;
    if (tick > this.lastTick) this.lastTick = tick;
    const sample = sampleFrom(tick);
    if (value !== undefined && tickOf(sample) === tick) this.#bySample.at(sample).add(value, seed);
  }

  totals(lastSample: number): Generator<Totals> {
    this.#endRun();
    return this.#bySample.totals(lastSample);
  }

  #endRun(): void {
    if (this.#latestValue === undefined) return;
    this.#bySample.from(sampleFrom(this.#latestTick + 1)).add(this.#latestValue, this.#latestSeed);
    this.#latestValue = undefined;
  }
}

/** A measure's mean at each tick. A run that has ended keeps counting at its last value. */
export interface TickMeans {
  /** Counts a row. A run's rows come in order, from tick 0. */
  add(value: number | undefined, tick: number, seed: number): void;
  /** Is called after the last row of each combination. */
  endCombination(): void;
  /** The means up to the last tick of any run. */
  estimates(lastTick: number): Map<number, Interval>;
}

/** The means of one combination, with the intervals that a summary would have. */
export function meansOfOne(kind: MeasureKind): TickMeans {
  const runs = new Runs(() => new Moments());
  return {
    add: (value, tick, seed) => runs.add(value, tick, seed),
    endCombination(): void {},
    estimates: (lastTick) =>
      byTick(
        runs.totals(sampleFrom(lastTick))
          .map(({ sample }) => sample && intervalAround(sample.mean, reachFor(sample, kind))),
        lastTick,
      ),
  };
}

/** The means of several combinations, each of that many `runs` in that many `blocks` of seeds. */
export function pooledMeans(
  kind: MeasureKind,
  { runs, blocks }: { runs: number; blocks: number },
): TickMeans {
  const pools = new BySample(() => new Pool(blocks));
  const begin = (): Runs<SeedBlocks> => new Runs(() => new SeedBlocks(blocks));
  let current = begin();
  return {
    add: (value, tick, seed) => current.add(value, tick, seed),
    endCombination(): void {
      const afterAll = sampleFrom(current.lastTick + 1);
      current.totals(afterAll).forEach((totals, sample) =>
        (sample < afterAll ? pools.at(sample) : pools.from(sample)).add(totals)
      );
      current = begin();
    },
    estimates: (lastTick) =>
      byTick(
        pools.totals(sampleFrom(lastTick)).map((pool) => {
          if (pool.combinations === 0) return undefined;
          return new PooledMean(pool, { runs, isShare: kind === "binary" }).interval;
        }),
        lastTick,
      ),
  };
}

function byTick(bySample: Iterable<Interval | undefined>, lastTick: number): Map<number, Interval> {
  return new Map(
    [...bySample].flatMap((estimate, sample) =>
      estimate === undefined ? [] : [[Math.min(tickOf(sample), lastTick), estimate] as const]
    ),
  );
}
