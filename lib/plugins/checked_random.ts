import { refuseCall, refuseExtra, Slip } from "../engine/slips.ts";
import { MAX_DRAW, type Random } from "../engine/stream.ts";
import { counted, grouped, quote } from "../engine/text.ts";

// Counts around a larger mean could pass 2^53, from where a double lacks some whole numbers.
const MAX_POISSON_MEAN = 1e15;

const DRAW = {
  name: "draw",
  usage: "draw(n) takes one number, and gives 0 to n - 1. For a to b, use between(a, b)",
};
const FLOAT = {
  name: "float",
  usage: "float() takes nothing, and gives 0 up to 1. For a up to b, write a + (b - a) * float()",
};
const NORMAL = {
  name: "normal",
  usage: "normal(mean, deviation) takes two finite numbers at most",
};
const PICK = {
  name: "pick",
  usage: "pick(items) takes one list, and gives one item, each with the same chance. " +
    "See weighted(items, weights) and sample(items, k)",
};
const SHUFFLE = { name: "shuffle", usage: "shuffle(items) takes one list, and shuffles all of it" };
const CHANCE = { name: "chance", usage: "chance(p) takes one number from 0 to 1" };
const BETWEEN = {
  name: "between",
  usage: "between(low, high) takes two whole numbers, the lower first, less than 2^53 apart. " +
    "For a fraction, write low + (high - low) * float()",
};
const EXPONENTIAL = {
  name: "exponential",
  usage: "exponential(mean) takes one finite number from 0 up, which is 1 / rate",
};
const POISSON = { name: "poisson", usage: "poisson(mean) takes one number from 0 to 1e15" };
const BINOMIAL = {
  name: "binomial",
  usage: "binomial(n, p) takes a whole number from 0 to 2^53 - 1, and then a chance from 0 to 1",
};
const WEIGHTED = {
  name: "weighted",
  usage: "weighted(items, weights) takes two lists, with a weight for each item",
};
const SAMPLE = {
  name: "sample",
  usage: "sample(items, k) takes a list, and then a whole number from 0 up",
};

/** A stream as a plug-in gets it: the methods check their arguments, and can be unpacked. */
export class CheckedRandom implements Random {
  // One of these serves all actors, as making one costs several draws. It keeps an index, because
  // storing a young object in an old one costs a call into the garbage collector: another draw.
  #streams: readonly Random[] = [];
  #index = 0;

  /** Draws from this stream from now on. */
  from(stream: Random): this {
    if (this.#streams[this.#index] === stream) return this;
    this.useStreams([stream]);
    return this.fromIndex(0);
  }

  /** Takes the streams that `fromIndex` switches between. */
  useStreams(streams: readonly Random[]): void {
    this.#streams = streams;
  }

  /** Draws from the stream with this index from now on. */
  fromIndex(index: number): this {
    this.#index = index;
    return this;
  }

  // The extra arguments have names, as a list of the rest would be made anew for every draw.
  readonly draw = (n: number, second?: unknown, third?: unknown): number => {
    if (second !== undefined) refuseExtra([n, second, third], DRAW);
    if ((n | 0) === n && n >= 1 && n <= MAX_DRAW) return this.#streams[this.#index].draw(n);
    return refuseDraw(n);
  };

  // `Array.from({ length }, random.float)` gives nothing, and then an index.
  readonly float = (first?: unknown, second?: unknown, third?: unknown): number => {
    if (first !== undefined) refuseExtra([first, second, third], FLOAT);
    return this.#streams[this.#index].float();
  };

  // As a callback, it would take the index for a deviation.
  readonly normal = (mean = 0, deviation = 1, third?: unknown): number => {
    if (third !== undefined || !Number.isFinite(mean) || !Number.isFinite(deviation)) {
      refuseCall([mean, deviation, third], NORMAL);
    }
    return this.#streams[this.#index].normal(mean, deviation);
  };

  readonly pick = <T>(items: ArrayLike<T>, second?: unknown, third?: unknown): T => {
    if (second !== undefined) refuseExtra([items, second, third], PICK);
    return this.#streams[this.#index].pick(items);
  };

  readonly shuffle: Random["shuffle"] = (items, second?: unknown, third?: unknown) => {
    if (second !== undefined) refuseExtra([items, second, third], SHUFFLE);
    return this.#streams[this.#index].shuffle(items);
  };

  readonly chance = (p: number, second?: unknown, third?: unknown): boolean => {
    if (second !== undefined) refuseExtra([p, second, third], CHANCE);
    if (!isUpTo(p, 1)) refuseCall([p], CHANCE);
    return this.#streams[this.#index].chance(p);
  };

  readonly between = (low: number, high: number, third?: unknown): number => {
    const isRange = Number.isSafeInteger(low) && Number.isSafeInteger(high) && isCount(high - low);
    if (!isRange || third !== undefined) refuseCall([low, high, third], BETWEEN);
    return this.#streams[this.#index].between(low, high);
  };

  readonly exponential = (mean: number, second?: unknown, third?: unknown): number => {
    if (second !== undefined) refuseExtra([mean, second, third], EXPONENTIAL);
    if (!isUpTo(mean, Number.MAX_VALUE)) refuseCall([mean], EXPONENTIAL);
    return this.#streams[this.#index].exponential(mean);
  };

  readonly poisson = (mean: number, second?: unknown, third?: unknown): number => {
    if (second !== undefined) refuseExtra([mean, second, third], POISSON);
    if (!isUpTo(mean, MAX_POISSON_MEAN)) refuseCall([mean], POISSON);
    return this.#streams[this.#index].poisson(mean);
  };

  readonly binomial = (n: number, p: number, third?: unknown): number => {
    if (!isCount(n) || !isUpTo(p, 1) || third !== undefined) refuseCall([n, p, third], BINOMIAL);
    return this.#streams[this.#index].binomial(n, p);
  };

  readonly weighted = <T>(items: ArrayLike<T>, weights: ArrayLike<number>, third?: unknown): T => {
    if (!isList(items) || !isList(weights) || third !== undefined) {
      refuseCall([items, weights, third], WEIGHTED);
    }
    checkWeights(weights, items.length);
    return this.#streams[this.#index].weighted(items, weights);
  };

  readonly sample = <T>(items: ArrayLike<T>, k: number, third?: unknown): T[] => {
    if (!isList(items) || !isCount(k) || third !== undefined) refuseCall([items, k, third], SAMPLE);
    if (k <= items.length) return this.#streams[this.#index].sample(items, k);
    throw new Slip(
      `it called sample() for ${grouped(k)} of ${counted(items.length, "item")}. ` +
        "For as many as there are, ask for Math.min(k, items.length).",
    );
  };
}

function isUpTo(value: unknown, most: number): boolean {
  return typeof value === "number" && value >= 0 && value <= most;
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

// A function has a length too.
function isList(value: ArrayLike<unknown>): boolean {
  return typeof value !== "function" && isCount(value?.length);
}

function checkWeights(weights: ArrayLike<number>, items: number): void {
  if (weights.length !== items) {
    const counts = `${counted(items, "item")} and ${counted(weights.length, "weight")}`;
    throw new Slip(`it called weighted() with ${counts}, but each item needs one weight.`);
  }
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    if (!isUpTo(weights[i], Number.MAX_VALUE)) {
      const weight = `weights[${i}] = ${quote(weights[i])}`;
      throw new Slip(
        `it called weighted() with ${weight}, but a weight is a finite number from 0 up.`,
      );
    }
    total += weights[i];
  }
  if (total > 0 && total < Infinity) return;
  throw new Slip(
    `it called weighted() with weights that add up to ${total}, but that must be finite and above 0.`,
  );
}

function refuseDraw(n: unknown): never {
  const hint = Number(n) > MAX_DRAW ? "; for more, use between(0, n - 1)" : "";
  const range = `a whole number from 1 to ${grouped(MAX_DRAW)}`;
  throw new Slip(`it called draw(${quote(n)}), but n must be ${range}${hint}.`);
}
