import { type Random, seedStream, Stream } from "../engine/stream.ts";

// Digits are kept down to this part of the unit interval, which is finer than any range's steps.
const FINEST = 2 ** -48;

/** The chance that a question's method uses. It depends on the first seed alone, as the runs do. */
export function methodStream(firstSeed: number): Random {
  return new Stream(seedStream(firstSeed, 0, 0));
}

/**
 * Halton's sequence, with Owen's random permutation of each digit: the function that gives its
 * points by number. However many are taken from the start, they cover the unit cube evenly.
 */
export function haltonPoints(dimensions: number, random: Random): (index: number) => number[] {
  const axes = firstPrimes(dimensions).map((base) => {
    const places: number[][] = [];
    for (let unit = 1 / base; unit > FINEST; unit /= base) places.push(permutation(base, random));
    return { base, places };
  });
  return (index) =>
    axes.map(({ base, places }) => {
      let rest = index;
      let unit = 1;
      let sum = 0;
      for (const digits of places) {
        sum += digits[rest % base] * (unit /= base);
        rest = Math.floor(rest / base);
      }
      return sum;
    });
}

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let n = 2; primes.length < count; n++) if (primes.every((p) => n % p > 0)) primes.push(n);
  return primes;
}

function permutation(length: number, random: Random): number[] {
  const order: number[] = [];
  for (let n = 0; n < length; n++) order.splice(random.draw(n + 1), 0, n);
  return order;
}
