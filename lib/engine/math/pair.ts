// Numbers of about 106 bits, as the sum of two doubles, after Dekker (Numer. Math. 18, 1971). They
// need only +, -, *, / and the square root, which every engine rounds alike.

const SPLITTER = 2 ** 27 + 1;
const WHOLE_ROUNDER = 1.5 * 2 ** 52;
const LEAST_POWER = -1074;
const LEAST_NORMAL = 2 ** -1022;

const POWERS_OF_TWO = new Float64Array(1024 - LEAST_POWER);
POWERS_OF_TWO[0] = Number.MIN_VALUE;
for (let i = 1; i < POWERS_OF_TWO.length; i++) POWERS_OF_TWO[i] = 2 * POWERS_OF_TWO[i - 1];

const BITS = new DataView(new ArrayBuffer(8));

/** 2 to a whole power from -1074 to 1023. */
export function powerOfTwo(power: number): number {
  return POWERS_OF_TWO[power - LEAST_POWER];
}

/** The first 32 bits of a double: its sign, 11 of its exponent, and 20 of its fraction. */
export function firstBitsOf(x: number): number {
  BITS.setFloat64(0, x, true);
  return BITS.getInt32(4, true);
}

/** The power of two at or below `|x|`. It is -1023 for zero and the subnormal numbers. */
export function exponentOf(x: number): number {
  return (firstBitsOf(x) >> 20 & 0x7ff) - 1023;
}

/** The multiple of `step`, a power of two, that is nearest to `x`. `|x|` is under 2^51 steps. */
export function roundTo(x: number, step: number): number {
  return x + WHOLE_ROUNDER * step - WHOLE_ROUNDER * step;
}

/** `x` rounded to 26 bits, so that the product of two such heads is exact (Veltkamp). */
export function headOf(x: number): number {
  const spread = x * SPLITTER;
  return spread - (spread - x);
}

/** What rounding took from the product `a * b`, exactly. */
export function productError(a: number, b: number): number {
  const aHead = headOf(a);
  const bHead = headOf(b);
  const aTail = a - aHead;
  const bTail = b - bHead;
  return aHead * bHead - a * b + aHead * bTail + aTail * bHead + aTail * bTail;
}

/** What rounding took from the square of `a`, exactly. */
export function squareError(a: number): number {
  const head = headOf(a);
  const tail = a - head;
  return head * head - a * a + 2 * head * tail + tail * tail;
}

/**
 * An estimate `high + low`. Its methods change it in place, so that a call allocates nothing, and
 * each is good to about 2^-102 of its operands. They leave `error` to the caller.
 */
export class Pair {
  // A field that starts as a whole number would change its layout at the first fraction.
  high = NaN;
  low = NaN;
  /** A bound on how far the true value is from the estimate. */
  error = NaN;

  /** `high` is the larger of the two, or else a multiple of the last place of `low`. */
  set(high: number, low: number): this {
    this.high = high + low;
    this.low = high - this.high + low;
    return this;
  }

  add(high: number, low: number): this {
    const sum = this.high + high;
    const part = sum - this.high;
    return this.set(sum, this.high - (sum - part) + (high - part) + (this.low + low));
  }

  multiply(high: number, low: number): this {
    const rest = productError(this.high, high) + (this.high * low + this.low * high);
    return this.set(this.high * high, rest);
  }

  divide(high: number, low: number): this {
    const quotient = this.high / high;
    const left = this.high - quotient * high - productError(quotient, high);
    this.low = (left + (this.low - quotient * low)) * (1 / high);
    this.high = quotient;
    return this;
  }

  /** It must be above zero. */
  squareRoot(): this {
    const root = Math.sqrt(this.high);
    this.low = (this.high - root * root - squareError(root) + this.low) * (0.5 / root);
    this.high = root;
    return this;
  }

  /** The double nearest to the true value, or NaN if the error leaves that in doubt. */
  rounded(): number {
    const above = this.high + (this.low + this.error);
    return above === this.high + (this.low - this.error) ? above : NaN;
  }

  /** As `rounded`, for a positive estimate times 2 to a power from -2044 to 2046. */
  roundedTimesTwoTo(power: number): number {
    return power > -1000 && power < 1000
      ? this.rounded() * powerOfTwo(power)
      : this.#roundedAtEdge(power);
  }

  #roundedAtEdge(power: number): number {
    const half = power >> 1;
    const result = this.rounded() * powerOfTwo(half) * powerOfTwo(power - half);
    if (!(result <= LEAST_NORMAL)) return result;
    // A subnormal number has fewer bits, and must not be rounded twice. Counted in least normal
    // numbers and added to 1, it has just the places that a double keeps.
    const scale = powerOfTwo(power + 1022);
    const { high, low } = this;
    this.error = this.error * scale + 2 ** -100;
    return (this.set(1, 0).add(high * scale, low * scale).rounded() - 1) * LEAST_NORMAL;
  }
}
