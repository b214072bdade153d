// Each of these is the angle of a point. With t the smaller of its coordinates over the larger, and
// c the nearest multiple of 1 / 256, atan t = atan c + atan((t - c) / (1 + t c)): an entry of a
// table, and a short series.
import { PI_LOW } from "./circular.ts";
import { correctlyRounded, FIRST_BITS, fixed, oddSeries, pi, splitAt, wholeRoot } from "./exact.ts";
import { exponentOf, headOf, Pair, powerOfTwo, roundTo, squareError } from "./pair.ts";

const STEPS = 256;

/** atan(j / 256), in two parts. */
const TABLE = new Float64Array(2 * (STEPS + 1));

const across = new Pair();
const up = new Pair();

const slowAtan2 = correctlyRounded((bits, y, x) => {
  const places = bits - BigInt(exponentOf(Math.max(y, Math.abs(x))) - 52);
  return exactAngle({ x: fixed(x, places), y: fixed(y, places) }, bits);
});
const slowAsin = correctlyRounded((bits, y) =>
  exactAngle({ x: exactOtherSide(y, bits), y: fixed(y, bits) }, bits)
);
const slowAcos = correctlyRounded((bits, x) =>
  exactAngle({ x: fixed(x, bits), y: exactOtherSide(x, bits) }, bits)
);

/** `Math.atan`, correctly rounded. */
export function atan(x: number): number {
  return atan2(x, 1);
}

/** `Math.atan2`, correctly rounded. */
export function atan2(y: number, x: number): number {
  y = +y;
  x = +x;
  const height = Math.abs(y);
  const width = Math.abs(x);
  if (!(height > 2 ** -200 && height < 2 ** 200 && width > 2 ** -200 && width < 2 ** 200)) {
    return farAtan2(y, x);
  }
  up.set(height, 0);
  across.set(width, 0);
  const angle = estimateAngle(x < 0).rounded() || slowAtan2(height, x);
  return y < 0 ? -angle : angle;
}

/** `Math.asin`, correctly rounded. */
export function asin(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (size < 2 ** -27) return x;
  if (!(size < 1)) return size === 1 ? x * Math.PI / 2 : NaN;
  otherSide(across, up.set(size, 0));
  const angle = estimateAngle(false).rounded() || slowAsin(size);
  return x < 0 ? -angle : angle;
}

/** `Math.acos`, correctly rounded. */
export function acos(x: number): number {
  x = +x;
  const size = Math.abs(x);
  if (!(size < 1)) return x === 1 ? 0 : x === -1 ? Math.PI : NaN;
  otherSide(up, across.set(size, 0));
  return estimateAngle(x < 0).rounded() || slowAcos(x);
}

/** The angle of a point with a coordinate that is zero, tiny, huge or no number. */
function farAtan2(y: number, x: number): number {
  if (y !== y || x !== x) return NaN;
  const sign = y < 0 || Object.is(y, -0) ? -1 : 1;
  const isLeft = x < 0 || Object.is(x, -0);
  if (y === 0) return isLeft ? sign * Math.PI : y;
  const slope = Math.abs(y / x);
  if (slope !== slope) return atan2(sign, Math.sign(x));
  if (slope > 2 ** 60) return sign * Math.PI / 2;
  if (slope >= 2 ** -60) {
    const scale = powerOfTwo(-exponentOf(x));
    return atan2(y * scale, x * scale);
  }
  if (isLeft) return sign * Math.PI;
  // The angle is a hair under the slope. That matters only if the slope was exactly halfway between
  // two doubles, as only a subnormal one can be.
  return sign * (slope === 0 || slope > 2 ** -1022 ? slope : slowAtan2(Math.abs(y), x));
}

/** Sets one side of a right triangle whose longest is 1, from the other, which is a double. */
function otherSide(side: Pair, { high }: Pair): void {
  const square = high * high;
  const less = 1 - square;
  side.set(less, 1 - less - square - squareError(high)).squareRoot();
}

/** The angle of the point that is `up`, and `across` to the left or the right. */
function estimateAngle(isLeft: boolean): Pair {
  const isSteep = up.high > across.high;
  const angle = isSteep ? estimateSlight(across, up) : estimateSlight(up, across);
  if (!isSteep && !isLeft) return angle;
  // From the nearest axis: pi / 2 - angle, pi / 2 + angle or pi - angle.
  const sign = isSteep && isLeft ? 1 : -1;
  const halves = isSteep ? 0.5 : 1;
  const low = sign * angle.low + halves * PI_LOW;
  angle.set(halves * Math.PI, sign * angle.high).low += low;
  angle.error += 2 ** -100;
  return angle;
}

/** Turns y into atan(y / x), for a y that is no larger than x. */
function estimateSlight(y: Pair, x: Pair): Pair {
  if (TABLE[2] === 0) fillTable();
  const c = roundTo(y.high / x.high, 1 / STEPS);
  const j = 2 * STEPS * c | 0;
  // u = (y - c x) / (x + c y). The heads have so few bits that their part of each is exact.
  const xHead = headOf(x.high);
  const yHead = headOf(y.high);
  const xTail = x.high - xHead + x.low;
  const yTail = y.high - yHead + y.low;
  const inverse = 1 / (x.high + c * y.high);
  const top = yHead - c * xHead;
  const topTail = yTail - c * xTail;
  const bottom = xHead + c * yHead;
  const bottomHead = headOf(bottom);
  const u = (top + topTail) * inverse;
  const uHead = headOf(u);
  const left = top - uHead * bottomHead + topTail -
    uHead * (bottom - bottomHead + xTail + c * yTail);
  const square = u * u;
  const series = u * square * (-1 / 3 + square * (1 / 5 - square * (1 / 7)));
  y.set(TABLE[j], uHead).low += left * inverse + series + TABLE[j + 1];
  y.error = Math.abs(u) * 2 ** -68 + c * 2 ** -74;
  return y;
}

// Each entry is a short series away from the last, by the same formula.
function fillTable(): void {
  let entry = 0n;
  for (let j = 1; j <= STEPS; j++) {
    entry += exactAngle({ x: BigInt(STEPS * STEPS + j * (j - 1)), y: BigInt(STEPS) }, FIRST_BITS);
    TABLE.set(splitAt(entry, 52n), 2 * j);
  }
}

function exactOtherSide(side: number, bits: bigint): bigint {
  return wholeRoot((1n << 2n * bits) - fixed(side, bits) ** 2n);
}

/** The angle of a point that is not below the x axis. It is turned until the series is quick. */
function exactAngle({ x, y }: { x: bigint; y: bigint }, bits: bigint): bigint {
  if (x < 0n) return pi(bits) - exactAngle({ x: -x, y }, bits);
  if (y > x) return pi(bits) / 2n - exactAngle({ x: y, y: x }, bits);
  if (2n * y > x) return pi(bits) / 4n - exactAngle({ x: x + y, y: x - y }, bits);
  return oddSeries((y << bits) / x, { bits, sign: -1n });
}
