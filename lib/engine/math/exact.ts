// Arithmetic to any precision, for the tables and for the rare argument whose result lies almost
// halfway between two doubles. A BigInt `n` with `bits` stands for n / 2^bits.
import { exponentOf, powerOfTwo } from "./pair.ts";

/** The number `value * 2^exponent`. */
export interface Scaled {
  readonly value: bigint;
  readonly exponent: number;
}

/** The precision of a first try, and of the tables. */
export const FIRST_BITS = 128n;

// The nearest miss that is known is the arctangent of 2^-1075, at about 2^-3226 from halfway.
const LAST_BITS = 4096n;

// Each term of a series loses a unit or two, and there are fewer terms than bits.
const MOST_ERROR = 1n << 20n;

const constants = new Map<string, bigint>();

/**
 * The correctly rounded function of one that can be worked out to any number of bits. The bits are
 * doubled until the rounding is sure. What is still in doubt at the end is exactly halfway, as only
 * a power or a root can be, and goes to the even neighbour.
 */
export function correctlyRounded(
  estimate: (bits: bigint, x: number, y: number) => bigint | Scaled,
): (x: number, y?: number) => number {
  // A model may ask for the same unlucky constant at every step.
  let last = { x: NaN, y: NaN, result: NaN };
  return (x, y = 0) => {
    if (x !== last.x || y !== last.y) last = { x, y, result: nearest((n) => estimate(n, x, y)) };
    return last.result;
  };
}

/** As `correctlyRounded`, for one value. */
export function nearest(estimate: (bits: bigint) => bigint | Scaled): number {
  let below = NaN;
  let above = NaN;
  for (let bits = FIRST_BITS; bits <= LAST_BITS; bits *= 2n) {
    const found = estimate(bits);
    const { value, exponent } = typeof found === "bigint" ? scaled(found, bits) : found;
    below = toDouble({ value: value - MOST_ERROR, exponent });
    above = toDouble({ value: value + MOST_ERROR, exponent });
    if (below === above) return above;
  }
  return fromDouble(below).value % 2n === 0n ? below : above;
}

/** A BigInt with `bits`, as a scaled number. */
export function scaled(value: bigint, bits: bigint): Scaled {
  return { value, exponent: -Number(bits) };
}

/** A finite double, exactly. The last bit of the value is the last place of the double. */
export function fromDouble(x: number): Scaled {
  const exponent = Math.max(exponentOf(x), -1022) - 52;
  return { value: BigInt(x / powerOfTwo(exponent)), exponent };
}

/** The nearest double, and the even one of two that are as near. */
export function toDouble({ value, exponent }: Scaled): number {
  if (value < 0n) return -toDouble({ value: -value, exponent });
  const lastPlace = Math.max(bitLength(value) + exponent - 53, -1074);
  if (lastPlace > 1023) return Infinity;
  const dropped = BigInt(lastPlace - exponent);
  const kept = value >> dropped;
  const excess = dropped > 0n ? value - (kept << dropped) - (1n << dropped - 1n) : -1n;
  const isRoundedUp = excess > 0n || excess === 0n && kept % 2n === 1n;
  return Number(isRoundedUp ? kept + 1n : kept) * powerOfTwo(lastPlace);
}

/** A number as a BigInt with `bits`, rounded down. */
export function fixed(x: number | Scaled, bits: bigint): bigint {
  const { value, exponent } = typeof x === "number" ? fromDouble(x) : x;
  return value << BigInt(exponent) + bits;
}

/** A BigInt with `FIRST_BITS`, as two doubles. The first has `places` binary places at most. */
export function splitAt(value: bigint, places: bigint): [number, number] {
  const dropped = FIRST_BITS - places;
  const high = value + (1n << dropped - 1n) >> dropped << dropped;
  const unit = powerOfTwo(-Number(FIRST_BITS));
  return [Number(high) * unit, Number(value - high) * unit];
}

/** How many binary digits a value has that is not negative. */
function bitLength(value: bigint): number {
  const digits = value.toString(16);
  return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
}

/** The square root of a whole number, rounded down, by Newton's method from above. */
export function wholeRoot(value: bigint): bigint {
  let root = 1n << BigInt(bitLength(value) + 1 >> 1);
  while (root * root > value) root = root + value / root >> 1n;
  return root;
}

/** The series t + s t^3 / 3 + t^5 / 5 + s t^7 / 7...: atanh for the sign 1, and atan for -1. */
export function oddSeries(t: bigint, { bits, sign }: { bits: bigint; sign: bigint }): bigint {
  const factor = sign * t * t >> bits;
  let sum = 0n;
  let power = t;
  for (let n = 1n; power > 1n || power < -1n; n += 2n) {
    sum += power / n;
    power = power * factor >> bits;
  }
  return sum;
}

/** The logarithm of 2, which is 2 atanh(1/3). */
export function ln2(bits: bigint): bigint {
  return constant("ln2", bits, (n) => 2n * oddSeries((1n << n) / 3n, { bits: n, sign: 1n }));
}

/** Pi, by Machin's formula. */
export function pi(bits: bigint): bigint {
  return constant("pi", bits, (n) => {
    const atanOfOneOver = (k: bigint): bigint => oddSeries((1n << n) / k, { bits: n, sign: -1n });
    return 16n * atanOfOneOver(5n) - 4n * atanOfOneOver(239n);
  });
}

// A constant is multiplied by up to 2^11, so it is worked out with bits to spare.
function constant(name: string, bits: bigint, workOut: (bits: bigint) => bigint): bigint {
  const key = `${name} ${bits}`;
  if (!constants.has(key)) constants.set(key, workOut(bits + 32n) >> 32n);
  return constants.get(key)!;
}

/** e^x, by Taylor's series for what is left of x after multiples of ln 2. */
export function exactExp(x: bigint, bits: bigint): Scaled {
  const unit = ln2(bits);
  const doublings = x / unit;
  const rest = x - doublings * unit;
  let value = 0n;
  let term = 1n << bits;
  for (let n = 1n; term !== 0n; n++) {
    value += term;
    term = (term * rest >> bits) / n;
  }
  return { value, exponent: Number(doublings - bits) };
}

/** The logarithm of x = m 2^k, for m from 3/4 to 3/2, as k ln 2 + 2 atanh((m - 1) / (m + 1)). */
export function exactLog({ value, exponent }: Scaled, bits: bigint): bigint {
  const length = bitLength(value * 4n / 3n) - 1;
  const m = value << bits - BigInt(length);
  const one = 1n << bits;
  const series = oddSeries((m - one << bits) / (m + one), { bits, sign: 1n });
  return BigInt(length + exponent) * ln2(bits) + 2n * series;
}
