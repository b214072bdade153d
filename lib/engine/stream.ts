import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { Distributions } from "./distributions.ts";
import { log } from "./math.ts";
import { quote } from "./text.ts";

export { MAX_DRAW } from "./distributions.ts";

/** A seeded random number generator. Games, bots and strategies must take every draw from it. */
export interface Random {
  /** Returns an integer from 0 to `n - 1`. `n` can be from 1 to 2^21. */
  draw(n: number): number;
  /** Returns a uniform number from 0 (included) to 1 (excluded). */
  float(): number;
  /** Returns a normally distributed number. The default mean is 0 and standard deviation 1. */
  normal(mean?: number, deviation?: number): number;
  /** Returns one of the items, each with the same probability. */
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles an array or a typed array in place, and returns it. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T;
  /** Returns `true` with probability `p`, which is from 0 to 1. */
  chance(p: number): boolean;
  /** Returns an integer from `low` to `high`, both included. */
  between(low: number, high: number): number;
  /** Returns an exponentially distributed waiting time. For a rate, pass `1 / rate`. */
  exponential(mean: number): number;
  /** Returns a count from the Poisson distribution with this mean. */
  poisson(mean: number): number;
  /** Returns the number of successes in `n` trials that each succeed with probability `p`. */
  binomial(n: number, p: number): number;
  /** Returns one of the items, with a probability in proportion to its weight. */
  weighted<T>(items: ArrayLike<T>, weights: ArrayLike<number>): T;
  /** Returns a new array of `k` items, sampled without replacement and in random order. */
  sample<T>(items: ArrayLike<T>, k: number): T[];
}

/** A stream as plain data: four signed 32-bit integers. */
export type StreamState = readonly number[];

/** The largest seed. */
export const MAX_SEED: number = Number.MAX_SAFE_INTEGER;

const GOLDEN_RATIO = 0x9e3779b9 | 0;

// The square root of 8 / e: the height of the box that holds the normal curve's ratios of uniforms.
const NORMAL_SPAN = 1.7155277699214135;

/** One actor's random numbers: xoroshiro128+, scaled by multiplication. */
export class Stream extends Distributions implements Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: StreamState) {
    super();
    this.#generator = xoroshiro128plusFromState(state);
  }

  draw(n: number): number {
    return (this.#generator.next() >>> 0) * n / 2 ** 32 | 0;
  }

  float(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  // Kinderman and Monahan's method.
  normal(mean = 0, deviation = 1): number {
    let u: number;
    let x: number;
    do {
      u = 1 - this.float();
      x = NORMAL_SPAN * (this.float() - 0.5) / u;
    } while (x * x > -4 * log(u));
    return mean + deviation * x;
  }

  pick<T>(items: ArrayLike<T>): T {
    if (items?.length > 0) return items[this.draw(items.length)];
    throw new RangeError(`pick() needs a list with an item in it, not ${quote(items)}`);
  }

  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    if (!(items?.length >= 0)) throw new TypeError(`shuffle() needs a list, not ${quote(items)}`);
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.draw(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  /** The state from which `new Stream` carries on. */
  save(): StreamState {
    return this.#generator.getState();
  }
}

/** The first state of stream `index` of a seed, in the game with that number. */
export function seedStream(seed: number, game: number, index: number): StreamState {
  let w0 = seed | 0;
  let w1 = (seed / 2 ** 32) | 0;
  let w2 = game;
  let w3 = index;
  let h = 0;
  for (let round = 0; round < 2; round++) {
    h = w0 = mix(h + w0 + GOLDEN_RATIO | 0);
    h = w1 = mix(h + w1 + GOLDEN_RATIO | 0);
    h = w2 = mix(h + w2 + GOLDEN_RATIO | 0);
    h = w3 = mix(h + w3 + GOLDEN_RATIO | 0);
  }
  return [w0, w1, w2, w3];
}

function mix(x: number): number {
  x = Math.imul(x ^ x >>> 16, 0x85ebca6b);
  x = Math.imul(x ^ x >>> 13, 0xc2b2ae35);
  return x ^ x >>> 16;
}
