// Logarithms by a table (Tang, ACM TOMS 16, 1990): with x = m 2^k, and c a short number near 1 / m,
// log x = k log 2 - log c + log(1 + r), where r = m c - 1 is exact and under 2^-8.
import { correctlyRounded, exactLog, fixed, fromDouble, ln2, scaled } from "./exact.ts";
import { firstBitsOf, headOf, Pair, powerOfTwo, roundTo } from "./pair.ts";
import { fillLogs, LN2, LOGS } from "./tables.ts";

// The heads have 26 bits.
const LOG2_OF_E = { head: 1.4426950514316559, tail: -1.0542692476429138e-8 };
const LOG10_OF_E = { head: 0.4342944845557213, tail: -2.6524694553078553e-9 };

const pair = new Pair();

const slowLog = correctlyRounded((bits, x) => exactLog(fromDouble(x), bits));
const slowLog2 = correctlyRounded((bits, x) => (exactLog(fromDouble(x), bits) << bits) / ln2(bits));
const slowLog10 = correctlyRounded((bits, x) =>
  (exactLog(fromDouble(x), bits) << bits) / exactLog(fromDouble(10), bits)
);
const slowLog1p = correctlyRounded((bits, x) =>
  exactLog(scaled(fixed(x, bits) + (1n << bits), bits), bits)
);

/** `Math.log`, correctly rounded. */
export function log(x: number): number {
  x = +x;
  if (!isOrdinary(x)) return specialLog(x);
  pair.high = x;
  return estimateLog(pair).rounded() || slowLog(x);
}

/** `Math.log2`, correctly rounded. */
export function log2(x: number): number {
  x = +x;
  if (!isOrdinary(x)) return specialLog(x);
  pair.high = x;
  return times(estimateLog(pair), LOG2_OF_E).rounded() || slowLog2(x);
}

/** `Math.log10`, correctly rounded. */
export function log10(x: number): number {
  x = +x;
  if (!isOrdinary(x)) return specialLog(x);
  pair.high = x;
  return times(estimateLog(pair), LOG10_OF_E).rounded() || slowLog10(x);
}

/** `Math.log1p`, correctly rounded. */
export function log1p(x: number): number {
  x = +x;
  if (Math.abs(x) < 2 ** -54) return x;
  if (!(x > -1 && x < Infinity)) return specialLog(x + 1);
  if (Math.abs(x) < 2 ** -30) {
    pair.set(x, x * x * (x / 3 - 1 / 2)).error = x * x * 2 ** -51 + Math.abs(x) * 2 ** -91;
  } else estimateLogOfPair(pair.set(Math.max(x, 1), Math.min(x, 1)));
  return pair.rounded() || slowLog1p(x);
}

/**
 * Turns a finite double above zero, in `high`, into its logarithm. To save time, `low` is left as
 * large as 2^-15 of `high`.
 */
export function estimateLog(x: Pair): Pair {
  const isSubnormal = x.high < 2 ** -1022;
  const normal = isSubnormal ? x.high * 2 ** 52 : x.high;
  const bits = firstBitsOf(normal);
  const m = normal * powerOfTwo(1023 - (bits >> 20));
  const k = (bits >> 20) - (isSubnormal ? 1075 : 1023);
  // The first eight bits of the fraction, rounded.
  const j = 3 * ((bits & 0xfffff) + 0x800 >> 12);
  if (LOGS[j] === 0) fillLogs();
  const c = LOGS[j];
  const mHigh = roundTo(m, 2 ** -40);
  const r = mHigh * c - 1 + (m - mHigh) * c;
  // r = head + tail. The head has so few bits that nothing in `exact` is rounded.
  const head = roundTo(r, 2 ** -21);
  const tail = r - head;
  const exact = k * LN2.high + LOGS[j + 1] + (head - head * head / 2);
  const square = r * r;
  const early = 1 / 3 - r * (1 / 4) + square * (1 / 5 - r * (1 / 6));
  const late = 1 / 7 - r * (1 / 8) + square * (1 / 9);
  const series = square * r * (early + square * square * late);
  const rest = k * LN2.low + LOGS[j + 2] - tail * (head + r) * (1 / 2);
  x.high = exact + tail;
  x.low = exact - x.high + tail + rest + series;
  x.error = Math.abs(r) * (square * 2 ** -51 + 2 ** -72) + Math.abs(x.high) * 2 ** -82;
  return x;
}

/** Turns a pair into its logarithm, which is good to 2^-100 at best, however small it is. */
export function estimateLogOfPair(x: Pair): Pair {
  const correction = x.low / x.high;
  estimateLog(x).low += correction;
  x.error += 2 ** -100;
  return x;
}

function times(x: Pair, factor: { head: number; tail: number }): Pair {
  const { high, low } = x;
  const head = headOf(high);
  x.high = head * factor.head;
  x.low = (high - head + low) * (factor.head + factor.tail) + head * factor.tail;
  x.error = 3 * x.error + Math.abs(high) * 2 ** -75;
  return x;
}

function isOrdinary(x: number): boolean {
  return x > 0 && x < Infinity && x !== 1;
}

function specialLog(x: number): number {
  return x === 1 ? 0 : x === 0 ? -Infinity : x < 0 ? NaN : x;
}
