import { InputError } from "./errors.ts";
import { spell, type Words } from "./names.ts";
import { grouped, quote } from "./text.ts";

/** What a number is called in an error, and its inclusive range. */
export interface Bounds {
  readonly name: Words;
  readonly min: number;
  readonly max: number;
}

const NUMERAL = /^([+-]?\d+(?:_\d+)*)(?:\.(\d+))?(?:e\+?(\d{1,2}))?$/i;

/** Reads `1000000`, `1_000_000` or `1e6` exactly; anything not whole gives `undefined`. */
export function readWhole(text: string): bigint | undefined {
  const match = NUMERAL.exec(text.trim());
  if (match === null) return undefined;
  const [, integer, fraction = "", exponent = "0"] = match;
  const scaled = BigInt(integer.replaceAll("_", "") + fraction) * 10n ** BigInt(exponent);
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : undefined;
}

/** Reads typed text as a whole number within bounds. */
export function parseWhole(text: string, bounds: Bounds): number {
  const value = readWhole(text);
  if (value === undefined || value < bounds.min || value > bounds.max) throw refusal(text, bounds);
  return Number(value);
}

/** Returns a value that is a whole number within bounds. */
export function checkWhole(value: unknown, bounds: Bounds): number {
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if (!isWhole || value < bounds.min || value > bounds.max) throw refusal(value, bounds);
  return value + 0; // -0 would not survive JSON.
}

function refusal(value: unknown, { name, min, max }: Bounds): InputError {
  return new InputError((names) =>
    `${spell(name, names)} must be a whole number from ${grouped(min)} to ${grouped(max)}, ` +
    `not ${quote(value)}.`
  );
}

/** The next whole number that is one digit and then zeros. */
export function roundUp(count: number): number {
  const unit = Number(
    `1e${String(Math.min(Math.floor(count), Number.MAX_SAFE_INTEGER)).length - 1}`,
  );
  return Math.ceil(count / unit) * unit;
}

const DECIMAL = /^[+-]?(\d+(_\d+)*\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Reads `0.25` or `1e-6`; anything that is no decimal number gives `undefined`. */
export function readReal(text: string): number | undefined {
  return DECIMAL.test(text.trim()) ? Number(text.replaceAll("_", "")) : undefined;
}

/** Reads typed text as a number within bounds. */
export function parseReal(text: string, bounds: Bounds): number {
  return checkReal(readReal(text) ?? text, bounds);
}

/** Returns a value that is a number within bounds. */
export function checkReal(value: unknown, { name, min, max }: Bounds): number {
  if (typeof value === "number" && value >= min && value <= max) return value + 0;
  throw new InputError((names) =>
    `${spell(name, names)} must be a number from ${min} to ${max}, not ${quote(value)}.`
  );
}

/** A number brought into the range from 0 up to `size`, as on a circle. */
export function wrap(value: number, size: number): number {
  return value >= 0 && value < size ? value : (value % size + size) % size;
}
