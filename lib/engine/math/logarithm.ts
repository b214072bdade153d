// Logarithms by a table (Tang, ACM TOMS 16, 1990): with x = m 2^k, and c a short number near 1 / m,
// log x = k log 2 - log c + log(1 + r), where r = m c - 1 is exact and under 2^-8.
import {
  correctlyRounded,
  exactLog,
  FIRST_BITS,
  fixed,
  fromDouble,
  ln2,
  scaled,
  splitAt,
} from "./exact.ts";
import { exponentOf, Pair, powerOfTwo, roundTo } from "./pair.ts";

const STEPS = 256;

// The first part has 42 places, as the table's have, so their sums are exact.
const LN2_HIGH = 0.6931471805598903;
const LN2_LOW = 5.497923018708371e-14;

// What `Math.LOG2E` and `Math.LOG10E` lack.
const LOG2E_LOW = 2.0355273740931033e-17;
const LOG10E_LOW = 1.098319650216765e-17;

/** For m near 1 + j / 256: c, and -log c in two parts. */
const TABLE = new Float64Array(3 * (STEPS + 1));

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
  estimateLog(pair).multiply(Math.LOG2E, LOG2E_LOW).error *= 2;
  return pair.rounded() || slowLog2(x);
}

/** `Math.log10`, correctly rounded. */
export function log10(x: number): number {
  x = +x;
  if (!isOrdinary(x)) return specialLog(x);
  pair.high = x;
  return estimateLog(pair).multiply(Math.LOG10E, LOG10E_LOW).rounded() || slowLog10(x);
}

/** `Math.log1p`, correctly rounded. */
export function log1p(x: number): number {
  x = +x;
  if (Math.abs(x) < 2 ** -54) return x;
  if (!(x > -1 && x < Infinity)) return specialLog(x + 1);
  if (Math.abs(x) < 2 ** -30) {
    pair.set(x, x * x * (x / 3 - 1 / 2)).error = x * x * 2 ** -51 + Math.abs(x) * 2 ** -91;
  } else estimateLogOfPair(pair.set(x, 0).add(1, 0));
  return pair.rounded() || slowLog1p(x);
}

/** Turns a finite double above zero, in `high`, into its logarithm. */
export function estimateLog(x: Pair): Pair {
  let k = exponentOf(x.high);
  if (k === -1023) k = exponentOf(x.high * 2 ** 52) - 52;
  const m = k < -1023 ? x.high / powerOfTwo(k) : x.high * powerOfTwo(-k);
  const j = 3 * ((m - 1) * STEPS + 0.5 | 0);
  if (TABLE[j] === 0) fillTable(j / 3);
  const c = TABLE[j];
  const mHigh = roundTo(m, 2 ** -40);
  const r = mHigh * c - 1 + (m - mHigh) * c;
  // r = head + tail. The head has so few bits that nothing in `exact` is rounded.
  const head = roundTo(r, 2 ** -21);
  const tail = r - head;
  const exact = k * LN2_HIGH + TABLE[j + 1] + (head - head * head / 2);
  const square = r * r;
  const late = 1 / 7 - r * (1 / 8) + square * (1 / 9);
  const series = square * r * (1 / 3 - r / 4 + square * (1 / 5 - r * (1 / 6) + square * late));
  const rest = series - tail * (head + r) / 2 + (k * LN2_LOW + TABLE[j + 2]);
  x.set(exact, tail).set(x.high, x.low + rest);
  x.error = Math.abs(r) * (square * 2 ** -51 + 2 ** -72) + Math.abs(x.high) * 2 ** -82;
  return x;
}

/** Turns a pair into its logarithm, which is good to 2^-100 at best, however small it is. */
export function estimateLogOfPair(x: Pair): Pair {
  const correction = x.low / x.high;
  estimateLog(x).add(correction, 0).error += 2 ** -100;
  return x;
}

function isOrdinary(x: number): boolean {
  return x > 0 && x < Infinity && x !== 1;
}

function specialLog(x: number): number {
  return x === 1 ? 0 : x === 0 ? -Infinity : x < 0 ? NaN : x;
}

function fillTable(j: number): void {
  const c = roundTo(1 / (1 + j / STEPS), 2 ** -9);
  TABLE.set([c, ...splitAt(-exactLog(fromDouble(c), FIRST_BITS), 42n)], 3 * j);
}
