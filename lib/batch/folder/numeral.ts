/** The significant digits of a `Numeral`'s mantissa. No more fit a 32-bit integer. */
const DIGITS = 9;

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const E = 0x65;

/**
 * Reads a cell that JavaScript has spelt, straight into decimal digits. Parsing it as a number would
 * take several times as long, and the way back from binary is not exact.
 */
export class Numeral {
  isNegative = false;
  /** Its first `DIGITS` significant digits, as a whole number. It is 0 for zero and for no number. */
  mantissa = 0;
  /** The power of ten of its first digit. */
  exponent = 0;

  /** Reads the cell that starts at a position, and returns that of the comma or line end after it. */
  read(bytes: Uint8Array, from: number): number {
    this.isNegative = bytes[from] === MINUS;
    let at = this.isNegative ? from + 1 : from;
    let mantissa = 0;
    let count = 0;
    let exponent = -1;
    let byte = bytes[at];
    for (; isDigit(byte); byte = bytes[++at]) {
      if (count === 0 && byte === ZERO) continue;
      if (count++ < DIGITS) mantissa = 10 * mantissa + byte - ZERO | 0;
      exponent++;
    }
    if (byte === POINT) {
      byte = bytes[++at];
      for (; count === 0 && byte === ZERO; byte = bytes[++at]) exponent--;
      for (; count < DIGITS && isDigit(byte); byte = bytes[++at], count++) {
        mantissa = 10 * mantissa + byte - ZERO | 0;
      }
      while (isDigit(byte)) byte = bytes[++at];
    }
    if (byte === E) {
      // JavaScript always writes the sign.
      const sign = bytes[++at] === MINUS ? -1 : 1;
      let power = 0;
      while (isDigit(byte = bytes[++at])) power = 10 * power + byte - ZERO;
      exponent += sign * power;
    }
    for (; count < DIGITS; count++) mantissa *= 10;
    this.mantissa = mantissa;
    this.exponent = exponent;
    return at;
  }
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}
