// The values that a range of numbers is tried at. They are decimals, so that they can be typed.
import { pow } from "../engine/math/power.ts";

/** Rising numbers by position. They are never all in memory. */
export interface Steps {
  readonly count: number;
  at(position: number): number;
}

// A real range has this many significant digits: 10,000 to 100,000 even steps.
const DIGITS = 4;

// A range whose ends are this many times apart is searched by ratios.
const MANY_POWERS = 1_000;

// A range from 0 is searched down to this many powers of ten below its other end.
const POWERS_ABOVE_ZERO = 12;

/** Every whole number. */
export function wholeSteps(from: number, to: number): Steps {
  return { count: to - from + 1, at: (position) => from + position };
}

/** Equal steps, of at most a ten-thousandth of the range. */
export function evenSteps(from: number, to: number): Steps {
  // No step is finer than a double can tell apart.
  const finest = Math.max(exponentOf(Math.max(-from, to)) - 14, -300);
  const exponent = Math.max(exponentOf(Math.min(to - from, Number.MAX_VALUE)) - DIGITS, finest);
  const step = Number(`1e${exponent}`);
  const first = Math.floor(from / step + 1e-6);
  const count = 1 + Math.max(1, Math.ceil(to / step - 1e-6) - first);
  return between(from, to, { count, at: (position) => Number(`${first + position}e${exponent}`) });
}

/** The steps of a search, which must be able to find a value of any size that the range holds. */
export function searchSteps(from: number, to: number): Steps {
  if (to <= 0 && from < 0) return mirrored(searchSteps(-to + 0, -from));
  if (from === 0 && to > 1e-280) return stepsFromZero(to);
  return from > 0 && to / from >= MANY_POWERS ? ratioSteps(from, to) : evenSteps(from, to);
}

/** Every number of four digits, so that each power of ten has as many steps. */
function ratioSteps(from: number, to: number): Steps {
  const least = pow(10, DIGITS - 1);
  const stepsAPower = 9 * least;
  const placeOf = (value: number): number => {
    const [digits, exponent] = value.toExponential(DIGITS - 1).replace(".", "").split("e");
    return Number(exponent) * stepsAPower + Number(digits) - least;
  };
  const first = placeOf(from);
  return between(from, to, {
    count: placeOf(to) - first + 1,
    at(position): number {
      const exponent = Math.floor((first + position) / stepsAPower);
      const digits = least + first + position - exponent * stepsAPower;
      return Number(`${digits}e${exponent - (DIGITS - 1)}`);
    },
  });
}

/**
 * Equal steps that are fine enough for a tiny value, each rounded to a few digits. They stay equal,
 * since most ranges from 0 are not meant by ratios.
 */
function stepsFromZero(to: number): Steps {
  const exponent = exponentOf(to) - POWERS_ABOVE_ZERO;
  return between(0, to, {
    count: Math.ceil(to / Number(`1e${exponent}`)) + 1,
    at(position): number {
      const isTopPower = position >= pow(10, POWERS_ABOVE_ZERO);
      const rounded = Number(position.toPrecision(isTopPower ? DIGITS + 1 : DIGITS));
      return Number(`${rounded}e${exponent}`);
    },
  });
}

function mirrored({ count, at }: Steps): Steps {
  return { count, at: (position) => -at(count - 1 - position) + 0 };
}

/** The same steps, but for starting and ending just at the range's ends. */
function between(from: number, to: number, { count, at }: Steps): Steps {
  return {
    count,
    at(position): number {
      if (position === 0) return from;
      return position === count - 1 ? to : Math.max(from, Math.min(to, at(position)));
    },
  };
}

function exponentOf(size: number): number {
  return Number(size.toExponential(9).split("e")[1]);
}
