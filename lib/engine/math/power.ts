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
import {
  exponentOf,
  firstBitsOf,
  headOf,
  Pair,
  powerOfTwo,
  productError,
  roundTo,
  squareError,
} from "./pair.ts";
import { fillLogs, fillPowers, LN2, LOGS, POWERS, STEP } from "./tables.ts";

// A whole power up to this one may be exactly halfway between two doubles, as 3^34 is.
const MAX_EXACT_POWER = 64;

// An exponent of up to 2^63 multiplies the error of the logarithm.
const SPARE_BITS = 64n;

// Only a first guess, which need not be the same everywhere. It is kept before anything replaces it.
const guessCbrt = Math.cbrt;

// A result whose logarithm is beyond the first overflows or rounds to 0, as 2 to the second does.
const MAX_LOG = 746;
const FAR_POWER = 1100;

const pair = new Pair();
let hasTables = false;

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
  if (x === 2 && (y | 0) === y && Math.abs(y) < 1024) return powerOfTwo(y);
  pair.high = x;
  pair.low = y;
  const power = estimatePower(pair);
  if (Math.abs(power) === FAR_POWER) return power > 0 ? Infinity : 0;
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

/**
 * Turns x, in `high`, and y, in `low`, into x^y divided by a power of two. Returns that power. These
 * are the steps of `estimateLog` and `estimateExp`, which explain them. Calling those would take a
 * third longer, and this is the function that is nearest to its limit in the benchmark.
 */
function estimatePower(result: Pair): number {
  const { high: x, low: y } = result;
  const isSubnormal = x < 2 ** -1022;
  const normal = isSubnormal ? x * 2 ** 52 : x;
  const bits = firstBitsOf(normal);
  const m = normal * powerOfTwo(1023 - (bits >> 20));
  const k = (bits >> 20) - (isSubnormal ? 1075 : 1023);
  const j = 3 * ((bits & 0xfffff) + 0x800 >> 12);
  if (!hasTables) fillTables();
  const mHigh = roundTo(m, 2 ** -40);
  const most = mHigh * LOGS[j] - 1;
  const r = most + (m - mHigh) * LOGS[j];
  const rHead = roundTo(most, 2 ** -21);
  const rTail = r - rHead;
  const exact = k * LN2.high + LOGS[j + 1] + rHead - rHead * (rHead * (1 / 2));
  const r2 = r * r;
  const early = 1 / 3 - r * (1 / 4) + r2 * (1 / 5 - r * (1 / 6));
  const series = r2 * r * (early + r2 * r2 * (1 / 7 - r * (1 / 8) + r2 * (1 / 9)));
  const rest = k * LN2.low + LOGS[j + 2] - rTail * (rHead + r) * (1 / 2) + series;

  // z = y log x, of which the first part is exact and the second small. Unless y is large, the
  // first need not wait for the rest.
  const size = Math.abs(y);
  const head = headOf(size < 64 ? exact : exact + rTail + rest);
  const yHead = headOf(y);
  const z = head * yHead;
  const zLow = head * (y - yHead) + (exact - head + rTail + rest) * y;
  if (!(Math.abs(z) < MAX_LOG)) return z > 0 ? FAR_POWER : -FAR_POWER;

  const steps = roundTo(z * (256 / Math.LN2), 1);
  const near = z - steps * STEP.high;
  const small = zLow - steps * STEP.low;
  const s = near + small;
  const sHead = roundTo(near, 2 ** -26);
  const s2 = s * s;
  const bend = s2 * (1 / 2 + s * (1 / 6)) + s2 * s2 * (1 / 24 + s * (1 / 120) + s2 * (1 / 720));
  const high = POWERS[2 * (steps & 255)];
  const low = POWERS[2 * (steps & 255) + 1];
  result.high = high * (1 + sHead);
  result.low = high * (near - sHead + small) + low * (1 + s) + (high + low) * bend;
  const drift = size * Math.abs(r) * (r2 * 2 ** -50 + 2 ** -71) + Math.abs(z) * 2 ** -75;
  result.error = high * (drift + 2 ** -68);
  return steps >> 8;
}

function fillTables(): void {
  if (LOGS[0] === 0) fillLogs();
  if (POWERS[0] === 0) fillPowers();
  hasTables = true;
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
