// Powers, as e^(y log x), and roots.
import {
  correctlyRounded,
  exactExp,
  exactLog,
  fixed,
  fromDouble,
  nearest,
  type Scaled,
  toDouble,
  wholeRoot,
} from "./exact.ts";
import { estimateExp, MAX_EXP_ARGUMENT, MIN_EXP_ARGUMENT } from "./exponential.ts";
import { estimateLog } from "./logarithm.ts";
import { exponentOf, headOf, Pair, powerOfTwo, productError, squareError } from "./pair.ts";

// A whole power up to this one may be exactly halfway between two doubles, as 3^34 is.
const MAX_EXACT_POWER = 64;

// An exponent of up to 2^63 multiplies the error of the logarithm.
const SPARE_BITS = 64n;

// Only a first guess, which need not be the same everywhere. It is kept before anything replaces it.
const guessCbrt = Math.cbrt;

const pair = new Pair();

const slowPow = correctlyRounded((bits, x, y) => {
  const { value, exponent } = fromDouble(y);
  const product = value * exactLog(fromDouble(x), bits + SPARE_BITS);
  return exactExp(fixed({ value: product, exponent }, -SPARE_BITS), bits);
});
const slowCbrt = correctlyRounded((bits, x) => exactExp(exactLog(fromDouble(x), bits) / 3n, bits));

/** `Math.pow`, correctly rounded. */
export function pow(x: number, y: number): number {
  x = +x;
  y = +y;
  if (y === 2) return x * x;
  if (!(x > 0 && x < Infinity && Math.abs(y) < 2 ** 64)) return specialPow(x, y);
  if (y === 0.5) return Math.sqrt(x);
  pair.high = x;
  const { high, low, error } = estimateLog(pair);
  // y log x, of which the first part is exact and the second small. Unless y is large, the first
  // need not wait for `low`, which saves a quarter of the time.
  const head = headOf(Math.abs(y) < 64 ? high : high + low);
  const yHead = headOf(y);
  pair.high = head * yHead;
  pair.low = (high - head + low) * y + head * (y - yHead);
  const drift = 2 * error * Math.abs(y) + Math.abs(pair.high) * 2 ** -75;
  if (pair.high > MAX_EXP_ARGUMENT) return Infinity;
  if (pair.high < MIN_EXP_ARGUMENT) return 0;
  const power = estimateExp(pair);
  pair.error += pair.high * drift;
  const result = pair.roundedTimesTwoTo(power);
  return result === result ? result : doubtfulPow(x, y);
}

/** `Math.cbrt`, correctly rounded. */
export function cbrt(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (!(size > 0 && size < Infinity)) return x;
  if (size > 2 ** 600) return cbrt(x * 2 ** -600) * 2 ** 200;
  if (size < 2 ** -600) return cbrt(x * 2 ** 600) * 2 ** -200;
  // One step of Newton's method, whose error is about the square of the step.
  const guess = guessCbrt(x);
  const square = guess * guess;
  const cubeError = productError(square, guess) + squareError(guess) * guess;
  const step = (x - square * guess - cubeError) / (3 * square);
  pair.set(guess, step).error = Math.abs(step) * 2 ** -40 + Math.abs(guess) * 2 ** -100;
  return pair.rounded() || Math.sign(x) * slowCbrt(size);
}

/** `Math.hypot`, correctly rounded. */
export function hypot(...sides: number[]): number {
  let longest = 0;
  for (let i = 0; i < sides.length; i++) longest = Math.max(longest, Math.abs(sides[i]));
  if (!(longest > 0 && longest < Infinity)) {
    return sides.some((side) => Math.abs(side) === Infinity) ? Infinity : longest;
  }
  // With the longest side near 1, no square overflows, and none that matters underflows.
  const power = exponentOf(longest);
  const scale = powerOfTwo(-power);
  pair.set(0, 0);
  for (let i = 0; i < sides.length; i++) {
    const side = sides[i] * scale;
    pair.add(side * side, squareError(side));
  }
  pair.squareRoot().error = pair.high * sides.length * 2 ** -100;
  return pair.roundedTimesTwoTo(power) || slowHypot(sides.map((side) => fromDouble(+side)));
}

/** The cases that ECMAScript lists for `**`, and a negative base. */
function specialPow(x: number, y: number): number {
  if (y === 0) return 1;
  if (x !== x || y !== y) return NaN;
  const size = Math.abs(x);
  const isOdd = Math.abs(y % 2) === 1;
  const sign = isOdd && (x < 0 || Object.is(x, -0)) ? -1 : 1;
  if (size === 1 && !Number.isFinite(y)) return NaN;
  if (x < 0 && x > -Infinity && Math.floor(y) !== y) return NaN;
  if (size === 1) return sign;
  if (size > 0 && size < Infinity && Math.abs(y) < 2 ** 64) return sign * pow(size, y);
  return sign * (size > 1 === y > 0 ? Infinity : 0);
}

function doubtfulPow(x: number, y: number): number {
  if (!(Number.isInteger(y) && y > 0 && y <= MAX_EXACT_POWER)) return slowPow(x, y);
  const { value, exponent } = fromDouble(x);
  return toDouble({ value: value ** BigInt(y), exponent: exponent * y });
}

function slowHypot(sides: readonly Scaled[]): number {
  const largest = sides.reduce((most, { exponent }) => Math.max(most, exponent), -Infinity);
  return nearest((bits) => {
    let squares = 0n;
    for (const side of sides) squares += fixed(side, bits - BigInt(largest)) ** 2n;
    return { value: wholeRoot(squares), exponent: largest - Number(bits) };
  });
}
