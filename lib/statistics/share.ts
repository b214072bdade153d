// Intervals for shares, and for their differences. A share cannot leave 0 to 1, so even runs that
// all agree bound it.
import type { Reach } from "./interval.ts";
import { Z_975 } from "./student.ts";

// The Poisson mean that gives at least 0, 1, 2 or 3 hits in one try of twenty.
const LEAST_EXPECTED_HITS = [0, 0.051293294387550, 0.355361510698662, 0.817691447163953];

/** A mean of one figure for each seed. */
export interface SeedMean {
  readonly mean: number;
  readonly seeds: number;
  /** Half the width of the 95% interval that the spread of those figures alone would give. */
  readonly margin: number;
}

/** The reach of Wilson's score interval, for a share of that many independent runs. */
export function wilsonReach(share: number, runs: number): Reach {
  const weight = Z_975 ** 2 / runs;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return {
    below: share - Math.max(0, centre - margin),
    above: Math.min(1, centre + margin) - share,
  };
}

/**
 * The reach of a share's interval. It is Wilson's, but for three hits or fewer, or as few misses.
 * There Wilson's keeps too far from none, and holds as seldom as 84% of the time, so that end is
 * Poisson's bound.
 */
export function shareReach(share: number, runs: number): Reach {
  const { below, above } = wilsonReach(share, runs);
  const towardsNone = (part: number): number => {
    const least = LEAST_EXPECTED_HITS[Math.floor(part * runs + 1e-6)];
    return least === undefined ? 0 : Math.max(0, part - least / runs);
  };
  return {
    below: Math.max(below, towardsNone(share)),
    above: Math.max(above, towardsNone(1 - share)),
  };
}

/**
 * The reach of a share of games that come several to a seed, and so share its luck. It is that of
 * the number of independent games that would vary as much as the seeds do: Kish's effective sample
 * size. Seeds that decide all their games may be too rare to have come, so the spread counts one
 * more that went each way. A seed is never worth less than one game.
 */
export function seedShareReach({ mean, seeds, margin }: SeedMean): Reach {
  const unseen = (mean ** 2 + (1 - mean) ** 2) / seeds ** 2;
  const variance = (margin / Z_975) ** 2 + unseen;
  return shareReach(mean, Math.max(seeds, mean * (1 - mean) / variance));
}

/**
 * The reach of a mean of differences that lie between -1 and 1: Bonett and Price's (2012) interval
 * for paired shares. It too adds a seed that went each way, and so has width where no seed differed.
 */
export function shareDifferenceReach({ mean, seeds, margin }: SeedMean): Reach {
  const squares = seeds * (seeds - 1) * (margin / Z_975) ** 2 + seeds * mean ** 2;
  const count = seeds + 2;
  const centre = mean * seeds / count;
  const half = Z_975 * Math.sqrt(((squares + 2) / count - centre ** 2) / count);
  return { below: mean - Math.max(-1, centre - half), above: Math.min(1, centre + half) - mean };
}
