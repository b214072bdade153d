// Sines by a table (Gal and Bachelis, ACM TOMS 17, 1991): with x = a + r, where a is a multiple of
// pi / 512, sin x = sin a cos r + cos a sin r. A cosine is the sine a quarter of a turn further on.
import { correctlyRounded, FIRST_BITS, fixed, pi, scaled, splitAt, toDouble } from "./exact.ts";
import { exponentOf, headOf, Pair, powerOfTwo, productError, roundTo } from "./pair.ts";

const QUARTER = 256;
const TURN = 4 * QUARTER;

// pi / 512 in four parts (Cody and Waite). The first three have 27 bits, so their products with a
// count of under 2^26 steps are exact. So many are needed for the tiny sine of a multiple of pi.
const STEP_1 = 0.006135923147667199;
const STEP_2 = 3.875365740119152e-12;
const STEP_3 = -1.9449204029218398e-19;
const STEP_4 = -7.435503757887995e-28;
const MAX_NEAR = 2 ** 18;

/** What `Math.PI` lacks. */
export const PI_LOW = 1.2246467991473532e-16;

// The largest double has 1,024 bits before the point, and all of them multiply the error of pi.
const SPARE_BITS = 1088n;

/** sin(j pi / 512), as 26 bits and the rest. */
const SINES = new Float64Array(2 * TURN);

/** For each power of two, how many steps its last place is, less whole turns, in three parts. */
const FAR_STEPS = new Float64Array(3 * 1024);

const angle = new Pair();
const sine = new Pair();
const cosine = new Pair();

const slowSin = correctlyRounded((bits, x, quarters) => exactSin(x, { quarters, bits }));
const slowTan = correctlyRounded((bits, x) => {
  // The cosine may be as small as 2^-61, and a quotient's error grows with its inverse square.
  const fine = bits + 128n;
  return (exactSin(x, { quarters: 0, bits: fine }) << bits) /
    exactSin(x, { quarters: 1, bits: fine });
});

/** `Math.sin`, correctly rounded. */
export function sin(x: number): number {
  x = +x;
  if (Math.abs(x) < 2 ** -27) return x;
  if (!Number.isFinite(x)) return NaN;
  return estimateSin(sine, reduce(x)).rounded() || slowSin(x, 0);
}

/** `Math.cos`, correctly rounded. */
export function cos(x: number): number {
  x = +x;
  if (!Number.isFinite(x)) return NaN;
  return estimateSin(cosine, reduce(x) + QUARTER).rounded() || slowSin(x, 1);
}

/** `Math.tan`, correctly rounded. */
export function tan(x: number): number {
  x = +x;
  if (Math.abs(x) < 2 ** -27) return x;
  if (!Number.isFinite(x)) return NaN;
  const steps = reduce(x);
  const { high, low, error } = estimateSin(cosine, steps + QUARTER);
  estimateSin(sine, steps).divide(high, low);
  sine.error = (sine.error + Math.abs(sine.high) * error) / Math.abs(high);
  return sine.rounded() || slowTan(x);
}

/** Returns the steps that are nearest to x, less whole turns, and leaves the rest in `angle`. */
function reduce(x: number): number {
  if (Math.abs(x) > MAX_NEAR) return reduceFar(x);
  const steps = roundTo(x * (TURN / 2 / Math.PI), 1);
  angle.set(x - steps * STEP_1, 0).add(-steps * STEP_2, 0).add(-steps * STEP_3, -steps * STEP_4);
  angle.error = Math.abs(x) * 2 ** -130;
  return steps & TURN - 1;
}

// Payne and Hanek's method: x is a whole number of last places, so whole turns can be taken from
// one such place before it is multiplied.
function reduceFar(x: number): number {
  const power = exponentOf(x);
  if (FAR_STEPS[3 * power] === 0) fillFarSteps(power);
  const places = x * powerOfTwo(52 - power);
  const first = FAR_STEPS[3 * power];
  const second = FAR_STEPS[3 * power + 1];
  const coarse = places * first - Math.trunc(places * first / TURN) * TURN;
  angle.set(coarse, 0).add(productError(places, first), 0)
    .add(places * second, productError(places, second) + places * FAR_STEPS[3 * power + 2]);
  const steps = roundTo(angle.high, 1);
  angle.add(-steps, 0).multiply(Math.PI / (TURN / 2), PI_LOW / (TURN / 2)).error = 2 ** -97;
  return steps & TURN - 1;
}

/** Sets a pair to the sine of some steps and `angle`. */
function estimateSin(result: Pair, steps: number): Pair {
  const s = 2 * (steps & TURN - 1);
  const c = 2 * (steps + QUARTER & TURN - 1);
  if (SINES[2] === 0) fillSines();
  const r = angle.high;
  const square = r * r;
  const cosLess1 = square * (-1 / 2 + square * (1 / 24 - square * (1 / 720))) - r * angle.low;
  const sinLessR = square * r * (-1 / 6 + square * (1 / 120 - square * (1 / 5040)));
  const head = headOf(r);
  const bend = (SINES[s] + SINES[s + 1]) * cosLess1;
  const rest = SINES[c] * (r - head + angle.low + sinLessR) + SINES[c + 1] * (r + sinLessR) +
    SINES[s + 1] + bend;
  result.set(SINES[s], SINES[c] * head).set(result.high, result.low + rest);
  result.error = Math.abs(bend) * 2 ** -50 + Math.abs(r) * 2 ** -69 +
    Math.abs(SINES[s]) * 2 ** -70 +
    angle.error;
  return result;
}

// sin(a + step) = 2 cos(step) sin(a) - sin(a - step) gives a quarter of a turn. The rest mirror it.
function fillSines(): void {
  const step = pi(FIRST_BITS) / BigInt(TURN / 2);
  const twiceCos = 2n * sineSeries(pi(FIRST_BITS) / 2n - step, FIRST_BITS);
  let last = 0n;
  let entry = sineSeries(step, FIRST_BITS);
  for (let j = 1; j <= QUARTER; j++) {
    const [high, low] = splitAt(entry, 26n);
    for (const at of [j, TURN / 2 - j]) {
      SINES.set([high, low], 2 * at);
      SINES.set([-high, -low], 2 * at + TURN);
    }
    [last, entry] = [entry, (twiceCos * entry >> FIRST_BITS) - last];
  }
}

function fillFarSteps(power: number): void {
  const bits = 192n;
  const steps = (BigInt(TURN / 2) << BigInt(power - 52) + bits + 2n * SPARE_BITS) /
    pi(2n * SPARE_BITS);
  let left = steps % (BigInt(TURN) << bits);
  for (let part = 0; part < 3; part++) {
    FAR_STEPS[3 * power + part] = toDouble(scaled(left, bits));
    left -= fixed(FAR_STEPS[3 * power + part], bits);
  }
}

/** The sine of x and some quarters of a turn. */
function exactSin(x: number, { quarters, bits }: { quarters: number; bits: bigint }): bigint {
  const spare = Math.abs(x) > MAX_NEAR ? SPARE_BITS : 32n;
  const half = pi(bits + spare);
  const total = fixed(x, bits + spare) + BigInt(quarters) * half / 2n;
  const value = sineSeries(total % half >> spare, bits);
  return total / half % 2n === 0n ? value : -value;
}

function sineSeries(x: bigint, bits: bigint): bigint {
  const square = x * x >> bits;
  let sum = 0n;
  let term = x;
  for (let n = 2n; term !== 0n; n += 2n) {
    sum += term;
    term = -(term * square >> bits) / (n * (n + 1n));
  }
  return sum;
}
