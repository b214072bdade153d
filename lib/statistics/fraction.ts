// From exact quotients to the figures that are shown.

/** An exact quotient, whose denominator is positive. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** The nearest number, or so near that no figure shows it. */
export function toNumber(fraction: Fraction): number {
  const { value, power } = split(fraction);
  return timesTwoTo(value, power);
}

/** The square root, which may be a number where the fraction is too large or too small for one. */
export function squareRoot(fraction: Fraction): number {
  const { value, power } = split(fraction);
  return timesTwoTo(Math.sqrt(value), power / 2);
}

/** One less the other. */
export function subtract(a: Fraction, b: Fraction): Fraction {
  return {
    numerator: a.numerator * b.denominator - b.numerator * a.denominator,
    denominator: a.denominator * b.denominator,
  };
}

// Decimals are worked out in fixed point: a double would lose those of a mean above 2^33.
const FINE = 10n ** 18n;
const MILLIONTH = FINE / 1_000_000n;

/** The fraction plus `offset`, with six decimals. */
export function sixDecimals({ numerator, denominator }: Fraction, offset = 0): string {
  const value = numerator * FINE / denominator + BigInt(Math.round(offset * Number(FINE)));
  const millionths = ((value < 0n ? -value : value) + MILLIONTH / 2n) / MILLIONTH;
  const digits = String(millionths).padStart(7, "0");
  return `${value < 0n && millionths > 0n ? "-" : ""}${digits.slice(0, -6)}.${digits.slice(-6)}`;
}

/** A quotient as a double and an even power of 2. */
function split({ numerator, denominator }: Fraction): { value: number; power: number } {
  const bitsOf = (value: bigint): number => 4 * value.toString(16).length;
  const power = bitsOf(numerator) - bitsOf(denominator) - 80;
  return { value: Number((numerator << BigInt(-power)) / denominator), power };
}

// In two steps, as the power alone may be out of range.
function timesTwoTo(value: number, power: number): number {
  return value * 2 ** Math.floor(power / 2) * 2 ** Math.ceil(power / 2);
}
