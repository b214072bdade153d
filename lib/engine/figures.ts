// Every number that is written for reading, in a terminal or on a page, is written here.
import { log10 } from "./math.ts";
import { grouped } from "./text.ts";

const MOST_DECIMALS = 8;
const MOST_PLAIN = 1e15;

/** What numbers stand for. A difference has a sign, and one of shares is in percentage points. */
export interface Quantity {
  readonly isShare?: boolean;
  readonly isDifference?: boolean;
}

/** Writes numbers for reading. */
export type Format = (value: number) => string;

/** Writes numbers down to the digit of `unit`. A share that is short of all never reads 100%. */
export function formatTo(unit: number, { isShare, isDifference }: Quantity = {}): Format {
  const scale = isShare ? 100 : 1;
  const place = Math.floor(log10(scale * unit) + 1e-9);
  const decimals = Math.max(0, -place);
  const suffix = isShare && !isDifference ? "%" : "";
  const digitsOf = (size: number): string => {
    if (decimals > MOST_DECIMALS || size >= MOST_PLAIN) {
      const digits = Math.floor(log10(size)) - place;
      return size === 0 ? "0" : size.toExponential(Math.max(0, Math.min(digits, 15)));
    }
    const [whole, fraction] = size.toFixed(decimals).split(".");
    return grouped(BigInt(whole)) + (fraction ? `.${fraction}` : "");
  };
  return (value) => {
    const text = digitsOf(Math.abs(scale * value));
    const least = Number(`1e-${decimals}`);
    if (suffix && value > 0 && Number(text) === 0) return `<${digitsOf(least)}%`;
    if (suffix && value < 1 && Number(text) === 100) return `>${digitsOf(100 - least)}%`;
    return `${value < 0 ? "-" : value > 0 && isDifference ? "+" : ""}${text}${suffix}`;
  };
}

/** A number by itself: four digits or all those left of the point, and no idle zeros. */
export function figure(value: number, quantity: Quantity = {}): string {
  return formatTo(Math.abs(value) / 1_000 || 1, quantity)(value)
    .replace(/(\.\d*?[1-9])0+(?!\d)|\.0+(?!\d)/, "$1");
}
