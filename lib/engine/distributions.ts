// The ways to draw that are built on a stream's `draw` and `float`. docs/random.md states each one
// step by step, and stored results depend on those steps: never change a draw or its order.
// The arguments are taken to be valid. A plug-in's are checked in lib/plugins/checked_random.ts.
import { exp, log, log1p } from "./math.ts";

/** The largest `n` of a draw: up to here a double holds `u * n` exactly. */
export const MAX_DRAW = 0x20_0000;

const TWO_TO_20 = 0x10_0000;
const TWO_TO_32 = 0x1_0000_0000;
const TWO_TO_52 = TWO_TO_32 * TWO_TO_20;
const TWO_TO_53 = 2 * TWO_TO_52;

/** From this mean up, Hörmann's methods hold. Below it, adding up the chances takes few steps. */
const LARGE_MEAN = 10;

/** Stirling's series serves for the factorials after these. */
const FACTORIALS = [1, 1, 2, 6, 24, 120, 720, 5_040, 40_320, 362_880];

/** The part of a stream that does not depend on its generator. */
export abstract class Distributions {
  abstract draw(n: number): number;
  abstract float(): number;

  /**
   * `float() < p`, but exact for the smallest chances too. Once in 2^32 draws `p` lies within the step
   * that was drawn, and then 32 more bits decide. A double has run out of bits after 34 such rounds.
   */
  chance(p: number): boolean {
    const stepsBelow = (p - this.float()) * TWO_TO_32;
    return stepsBelow >= 1 || stepsBelow > 0 && this.chance(stepsBelow);
  }

  /** A whole number from `low` to `high`. */
  between(low: number, high: number): number {
    const count = high - low + 1;
    if (count <= MAX_DRAW) return low + this.draw(count);
    // 53 bits, drawn again if they fall in the last, incomplete round of `count`: at most half do.
    const limit = TWO_TO_53 - TWO_TO_53 % count;
    let bits: number;
    do bits = this.float() * TWO_TO_53 + this.draw(MAX_DRAW); while (bits >= limit);
    return low + bits % count;
  }

  /** A waiting time, by inversion. */
  exponential(mean: number): number {
    return mean * -log(fine(this)) + 0;
  }

  /** A count from the Poisson distribution. */
  poisson(mean: number): number {
    if (mean < LARGE_MEAN) return invert(this, { first: exp(-mean), ratio: (k) => mean / k });
    // PTRS: W. Hörmann, "The transformed rejection method for generating Poisson random variables",
    // Insurance: Mathematics and Economics 12 (1993). For some means the usual hat dips 0.6% below
    // the chances, so this one is 1% higher, and its squeeze starts from 0.91 in place of 0.9277.
    const b = 0.931 + 2.53 * Math.sqrt(mean);
    return transformedRejection(this, {
      a: -0.059 + 0.02483 * b,
      b,
      centre: mean + 0.43,
      squeeze: 0.91 - 3.6224 / (b - 2),
      height: 1.01 * (1.1239 + 1.1328 / (b - 3.4)),
      most: Infinity,
      logChance: (k) => logPoisson(k, mean),
    });
  }

  /** How many of `n` trials succeed. */
  binomial(n: number, p: number): number {
    if (p > 0.5) return n - this.binomial(n, 1 - p);
    const q = 1 - p;
    const mean = n * p;
    if (mean < LARGE_MEAN) {
      return invert(this, { first: exp(n * log1p(-p)), ratio: (k) => (n - k + 1) / k * p / q });
    }
    // BTRS: W. Hörmann, "The generation of binomial random variates", Journal of Statistical
    // Computation and Simulation 46 (1993). It needs each chance as a share of the mode's. Binomial
    // chances are in proportion to the product of two Poisson ones, of the successes and the failures.
    const logWeight = (k: number): number => logPoisson(k, mean) + logPoisson(n - k, n * q);
    const deviation = Math.sqrt(mean * q);
    const b = 1.15 + 2.53 * deviation;
    return transformedRejection(this, {
      a: -0.0873 + 0.0248 * b + 0.01 * p,
      b,
      centre: mean + 0.5,
      squeeze: 0.92 - 4.2 / b,
      height: (2.83 + 5.1 / b) * deviation,
      most: n,
      logChance: (k) => logWeight(k) - logWeight(Math.floor((n + 1) * p)),
    });
  }

  /** One of some items, drawn in proportion to its weight. */
  weighted<T>(items: ArrayLike<T>, weights: ArrayLike<number>): T {
    let total = 0;
    for (let i = 0; i < weights.length; i++) total += weights[i];
    const share = fine(this);
    let sum = 0;
    for (let i = 0; i < weights.length - 1; i++) {
      sum += weights[i];
      if (share < sum / total) return items[i];
    }
    return items[weights.length - 1];
  }

  /**
   * `k` different items: the first `k` steps of Fisher and Yates's shuffle. Only the positions that
   * were swapped are noted, so that a few items of a long list cost a few steps.
   */
  sample<T>(items: ArrayLike<T>, k: number): T[] {
    const swapped = new Map<number, number>();
    const drawn: T[] = [];
    for (let i = 0; i < k; i++) {
      const other = this.between(i, items.length - 1);
      drawn.push(items[swapped.get(other) ?? other]);
      swapped.set(other, swapped.get(i) ?? i);
    }
    return drawn;
  }
}

/**
 * A fraction of 52 bits, above 0 and below 1. The 32 bits of `float` would cut off the tails, and
 * would favour some counts where there are millions to choose from.
 */
function fine(source: Distributions): number {
  return source.float() + (Math.floor(source.float() * TWO_TO_20) + 0.5) / TWO_TO_52;
}

/**
 * Draws a count by taking the chances of 0, 1, 2... from a fraction until it is used up. `first` is
 * the chance of 0, and `ratio` that of k over that of k - 1. They fall to 0 in a few hundred steps.
 */
function invert(
  source: Distributions,
  { first, ratio }: { first: number; ratio(k: number): number },
): number {
  let left = fine(source) - first;
  let term = first;
  let k = 0;
  while (left > 0) {
    term *= ratio(k + 1);
    if (term === 0) break;
    left -= term;
    k++;
  }
  return k;
}

/** A curve that lies just above the chances of a distribution of counts. */
interface Hat {
  /** The weight of its tails, and its width. */
  readonly a: number;
  readonly b: number;
  readonly centre: number;
  /** Near the centre, the chances are at least this share of the curve. */
  readonly squeeze: number;
  /** What scales the curve to the chances. */
  readonly height: number;
  /** The largest count. */
  readonly most: number;
  logChance(k: number): number;
}

/**
 * Hörmann's transformed rejection. It draws a point under the hat, and keeps its count if the point
 * is under that count's chance too. At least 7 points in 10 are kept, however large the mean is.
 */
function transformedRejection(source: Distributions, hat: Hat): number {
  const { a, b, centre, squeeze, height, most, logChance } = hat;
  while (true) {
    const u = fine(source) - 0.5;
    const v = fine(source);
    const edge = 0.5 - Math.abs(u);
    const k = Math.floor((2 * a / edge + b) * u + centre);
    if (k < 0 || k > most) continue;
    if (edge >= 0.07 && v <= squeeze) return k;
    if (log(v * height / (a / (edge * edge) + b)) <= logChance(k)) return k;
  }
}

/**
 * The logarithm of the Poisson chance of `k`. In `k ln mean - mean - ln k!`, huge terms all but
 * cancel, which leaves no correct digit for a mean of 10^15. So they are cancelled by hand, as in
 * C. Loader, "Fast and accurate computation of binomial probabilities" (2000).
 */
function logPoisson(k: number, mean: number): number {
  if (k < FACTORIALS.length) return k * log(mean) - mean - log(FACTORIALS[k]);
  const excess = k - mean;
  const stirling = (1 / 12 - (1 / 360 - 1 / (1260 * k * k)) / (k * k)) / k;
  return excess - k * log1p(excess / mean) - log(2 * Math.PI * k) / 2 - stirling;
}
