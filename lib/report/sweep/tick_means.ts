import { t975 } from "../../statistics/estimate.ts";
import type { Interval } from "../charts/intervals.ts";

// Every tick below this is sampled, and half as many again each time that the tick doubles.
const DENSE_BITS = 8, DENSE_TICKS = 2 ** DENSE_BITS;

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

/**
 * A measure's mean at each tick, in memory that hardly grows with the runs' length. A run that has
 * ended keeps counting at its last value, or else only the longest runs would be left.
 */
export class TickMeans {
  /** For each sample, by how much the count, the sum and the sum of squares change there. */
  readonly #steps: number[] = [];
  /** Values are taken from the first, so that a large mean costs a small deviation no digits. */
  #origin?: number;
  #held?: number;

  /** Counts a row. A run's rows come in order, from tick 0. */
  add(value: number | undefined, tick: number): void {
    if (tick === 0) this.#held = undefined;
    if (value === this.#held) return;
    const at = 3 * sampleFrom(tick), steps = this.#steps, origin = this.#origin ??= value!;
    while (steps.length < at + 3) steps.push(0);
    const now = (value ?? origin) - origin, before = (this.#held ?? origin) - origin;
    steps[at] += Number(value !== undefined) - Number(this.#held !== undefined);
    steps[at + 1] += now - before;
    steps[at + 2] += now * now - before * before;
    this.#held = value;
  }

  /** The means up to the last tick. Runs that share a seed count as one towards an interval. */
  estimates({ lastTick, seeds }: { lastTick: number; seeds: number }): Map<number, Interval> {
    const estimates = new Map<number, Interval>(), steps = this.#steps;
    let runs = 0, sum = 0, squares = 0;
    for (let sample = 0; sample <= sampleFrom(lastTick); sample++) {
      runs += steps[3 * sample] ?? 0;
      sum += steps[3 * sample + 1] ?? 0;
      squares += steps[3 * sample + 2] ?? 0;
      if (runs === 0) continue;
      const value = this.#origin! + sum / runs, count = Math.min(runs, seeds);
      const variance = Math.max(0, squares - sum * sum / runs) / (runs - 1);
      const margin = count > 1 ? t975(count - 1) * Math.sqrt(variance / count) : undefined;
      const bounds = margin === undefined ? {} : { low: value - margin, high: value + margin };
      estimates.set(Math.min(tickOf(sample), lastTick), { value, ...bounds });
    }
    return estimates;
  }
}
