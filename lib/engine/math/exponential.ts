// e^x by Tang's method (ACM TOMS 15, 1989): with x = k ln(2) / 256 + r, it is a power of two, times
// one of 256 entries of a table, times a short series in r.
import { correctlyRounded, exactExp, fixed } from "./exact.ts";
import { Pair, powerOfTwo, roundTo, squareError } from "./pair.ts";
import { fillPowers, POWERS, STEP } from "./tables.ts";

/** Above this e^x overflows, with some room to spare. */
export const MAX_EXP_ARGUMENT = 711;

/** Below this e^x rounds to zero. */
const MIN_EXP_ARGUMENT = -746;

const pair = new Pair();

const slowExp = correctlyRounded((bits, x) => exactExp(fixed(x, bits), bits));
const slowExpm1 = correctlyRounded((bits, x) => {
  const { value, exponent } = exactExp(fixed(x, bits), bits);
  return { value: value - (1n << BigInt(-exponent)), exponent };
});

/** `Math.exp`, correctly rounded. */
export function exp(x: number): number {
  x = +x;
  if (!(x > MIN_EXP_ARGUMENT && x < MAX_EXP_ARGUMENT)) return x < 0 ? 0 : x * Infinity;
  pair.high = x;
  pair.low = 0;
  const result = pair.roundedTimesTwoTo(estimateExp(pair));
  return result === result ? result : slowExp(x);
}

/** `Math.expm1`, correctly rounded. */
export function expm1(x: number): number {
  x = +x;
  if (!(Math.abs(x) >= 2 ** -54)) return x;
  if (x < -40) return -1;
  if (x >= MAX_EXP_ARGUMENT) return Infinity;
  pair.set(x, 0);
  // Above 60, the 1 is far less than the error of the estimate.
  return (x > 60 ? pair.roundedTimesTwoTo(estimateExp(pair)) : estimateExpm1(pair).rounded()) ||
    slowExpm1(x);
}

/**
 * Turns x into e^x divided by a power of two, which leaves it near 1 to 2. Returns that power.
 * To save time, `low` is left as large as 2^-18.
 */
export function estimateExp(x: Pair): number {
  const steps = roundTo(x.high * (256 / Math.LN2), 1);
  const j = 2 * (steps & 255);
  if (POWERS[j] === 0) fillPowers();
  // r = head + tail. The head has so few bits that the entry times 1 + head is exact.
  const near = x.high - steps * STEP.high;
  const small = x.low - steps * STEP.low;
  const r = near + small;
  const head = roundTo(near, 2 ** -26);
  const tail = near - head + small;
  const square = r * r;
  const late = 1 / 24 + r * (1 / 120) + square * (1 / 720);
  const rest = square * (1 / 2 + r * (1 / 6)) + square * square * late;
  const high = POWERS[j];
  const low = POWERS[j + 1];
  x.high = high * (1 + head);
  x.low = high * tail + low * (1 + r) + (high + low) * rest;
  // The rest is under 2^-20, and is rounded about eight times on its way.
  x.error = high * 2 ** -69;
  return steps >> 8;
}

/** Turns a double x, from -40 to 100, into e^x - 1. */
export function estimateExpm1(pair: Pair): Pair {
  const x = pair.high;
  if (Math.abs(x) > 1 / 32) {
    const scale = powerOfTwo(estimateExp(pair));
    pair.error = pair.error * scale + 2 ** -100;
    const high = pair.high * scale;
    const less = high - 1;
    const lost = x > 0 ? high - less - 1 : high - (less + 1);
    return pair.set(less, pair.low * scale + lost);
  }
  // Taking 1 away would cancel too many bits, so this is Taylor's series, with x^2 / 2 exact.
  const square = x * x;
  const late = 1 / 5040 + x * (1 / 40320) + square * (1 / 362880 + x * (1 / 3628800));
  const early = 1 / 24 + x * (1 / 120 + x * (1 / 720 + x * late));
  const rest = square * x * (1 / 6 + x * early);
  pair.error = Math.abs(rest) * 2 ** -50 + Math.abs(x) * 2 ** -100;
  return pair.set(x, square / 2).add(rest, squareError(x) / 2);
}
