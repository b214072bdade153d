// The hyperbolic functions and their inverses, from their definitions by e^x and the logarithm.
import {
  correctlyRounded,
  exactExp,
  exactLog,
  fixed,
  type Scaled,
  scaled,
  wholeRoot,
} from "./exact.ts";
import { estimateExp, estimateExpm1, MAX_EXP_ARGUMENT } from "./exponential.ts";
import { estimateLog, estimateLogOfPair } from "./logarithm.ts";
import { Pair, powerOfTwo, squareError } from "./pair.ts";

// Below this, x^3 is too small to change the rounding of x.
const TINY = 2 ** -28;

// Above this, e^-x is far less than the error of the estimate of e^x.
const ONE_SIDED = 30;

const LN2_LOW = 2.3190468138462996e-17;

const pair = new Pair();
const other = new Pair();

const slowHalfSum = correctlyRounded((bits, x, sign): Scaled => {
  const { value, exponent } = exactExp(fixed(x, bits), bits);
  const inverse = (1n << BigInt(-2 * exponent)) / value;
  return { value: value + BigInt(sign) * inverse, exponent: exponent - 1 };
});
const slowTanh = correctlyRounded((bits, x) => {
  const power = fixed(exactExp(fixed(2 * x, bits), bits), bits);
  return (power - (1n << bits) << bits) / (power + (1n << bits));
});
const slowArea = correctlyRounded((bits, x, sign) => {
  const root = wholeRoot(fixed(x, bits) ** 2n + (BigInt(sign) << 2n * bits));
  return exactLog(scaled(fixed(x, bits) + root, bits), bits);
});
const slowAtanh = correctlyRounded((bits, x) => {
  const logOf1Plus = (y: number): bigint =>
    exactLog(scaled((1n << bits) + fixed(y, bits), bits), bits);
  return (logOf1Plus(x) - logOf1Plus(-x)) / 2n;
});

/** `Math.sinh`, correctly rounded. */
export function sinh(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (!(size >= TINY)) return x;
  if (size > 1 / 32) return x < 0 ? -halfSum(size, -1) : halfSum(size, -1);
  // The difference would cancel too many bits, so this is Taylor's series.
  const square = x * x;
  const rest = x * square * (1 / 6 + square * (1 / 120 + square * (1 / 5040 + square / 362880)));
  pair.set(x, rest).error = Math.abs(rest) * 2 ** -50;
  return pair.rounded() || Math.sign(x) * slowHalfSum(size, -1);
}

/** `Math.cosh`, correctly rounded. */
export function cosh(x: number): number {
  const size = Math.abs(x);
  return size === size ? halfSum(size, 1) : NaN;
}

/** `Math.tanh`, correctly rounded. */
export function tanh(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (!(size >= TINY)) return x;
  if (size > 20) return Math.sign(x);
  if (size < 1 / 64) {
    // Taylor's series is quicker here.
    const square = x * x;
    const late = -17 / 315 + square * (62 / 2835 - square * (1382 / 155925));
    const rest = size * square * (-1 / 3 + square * (2 / 15 + square * late));
    pair.set(size, rest).error = -rest * 2 ** -50;
  } else estimateTanh(pair.set(2 * size, 0));
  const result = pair.rounded() || slowTanh(size);
  return x < 0 ? -result : result;
}

/** `Math.asinh`, correctly rounded. */
export function asinh(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (!(size >= TINY && size < Infinity)) return x;
  return x < 0 ? -area(size, 1) : area(size, 1);
}

/** `Math.acosh`, correctly rounded. */
export function acosh(x: number): number {
  x = +x;
  if (!(x > 1 && x < Infinity)) return x === 1 ? 0 : x > 1 ? x : NaN;
  return area(x, -1);
}

/** `Math.atanh`, correctly rounded. */
export function atanh(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (size < TINY) return x;
  if (!(size < 1)) return size === 1 ? x * Infinity : NaN;
  other.set(1, -size);
  estimateLogOfPair(pair.set(1, size).divide(other.high, other.low));
  const result = pair.rounded() / 2 || slowAtanh(size);
  return x < 0 ? -result : result;
}

/** Turns 2x into tanh x. With E = e^2x - 1, that is E / (E + 2). */
function estimateTanh(twice: Pair): void {
  const { high, low, error } = estimateExpm1(twice);
  const bottom = high + 2;
  const lost = high > 2 ? high - bottom + 2 : 2 - bottom + high;
  twice.divide(bottom, low + lost).error = error / bottom + 2 ** -100 * twice.high;
}

/** (e^x + sign e^-x) / 2, for an x that is not negative. */
function halfSum(x: number, sign: number): number {
  if (x >= MAX_EXP_ARGUMENT) return Infinity;
  pair.high = x;
  pair.low = 0;
  const power = estimateExp(pair);
  if (x < ONE_SIDED) {
    other.high = -x;
    other.low = 0;
    const scale = powerOfTwo(estimateExp(other) - power);
    const low = pair.low + sign * scale * other.low;
    pair.set(pair.high, sign * scale * other.high).low += low;
    pair.error += scale * other.error;
  }
  return pair.roundedTimesTwoTo(power - 1) || slowHalfSum(x, sign);
}

/** log(x + sqrt(x^2 + sign)), for a finite x above zero. */
function area(x: number, sign: number): number {
  if (x > 2 ** 50) {
    // It is log 2x, and the square could overflow.
    estimateLog(pair.set(x, 0)).add(Math.LN2, LN2_LOW).error *= 2;
    return pair.rounded() || slowArea(x, sign);
  }
  const square = x * x;
  const sum = square + sign;
  const sumLow = (x > 1 ? square - sum + sign : sign - sum + square) + squareError(x);
  const root = Math.sqrt(sum + sumLow);
  const rootLow = (sum - root * root - squareError(root) + sumLow) * (0.5 / root);
  // The logarithm of the first part does not wait for the second.
  pair.high = x + root;
  pair.low = (sign > 0 ? root - pair.high + x : x - pair.high + root) + rootLow;
  return estimateLogOfPair(pair).rounded() || slowArea(x, sign);
}
