// Sixteen runs are played side by side, each in its own lane of a vector. In place of an `if`, a
// step works out a mask of the lanes that it applies to, and leaves the others as they were.

/** A number from 0 to 255 for each run. */
export type Lanes = v128;

/** A yes (255) or a no (0) for each run. */
export type Mask = v128;

/** How many runs are played at once. */
export const LANES = 16;

/** The same number in every lane. */
export function all(value: i32): Lanes {
  return i8x16.splat(value as i8);
}

/** Yes in one lane, and no in the others. */
export function only(lane: i32): Mask {
  return equal(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), all(lane));
}

/** One lane's value. */
export function valueIn(values: Lanes, lane: i32): i32 {
  return i8x16.extract_lane_u(i8x16.swizzle(values, all(lane)), 0);
}

/** `mask ? yes : no`. */
export function pick(mask: Mask, yes: Lanes, no: Lanes): Lanes {
  return v128.bitselect(yes, no, mask);
}

/** `a & b`, and so `a ? b : 0` for a mask. */
export function and(a: Lanes, b: Lanes): Lanes {
  return v128.and(a, b);
}

/** `a & ~b`, and so `b ? 0 : a` for a mask. */
export function unless(a: Lanes, b: Lanes): Lanes {
  return v128.andnot(a, b);
}

/** `a | b`. */
export function or(a: Lanes, b: Lanes): Lanes {
  return v128.or(a, b);
}

/** `a + b`. */
export function plus(a: Lanes, b: Lanes): Lanes {
  return i8x16.add(a, b);
}

/** `a - b`. */
export function minus(a: Lanes, b: Lanes): Lanes {
  return i8x16.sub(a, b);
}

/** `mask ? values + 1 : values`. */
export function raise(values: Lanes, mask: Mask): Lanes {
  return i8x16.sub(values, mask);
}

/** `mask ? values - 1 : values`. */
export function lower(values: Lanes, mask: Mask): Lanes {
  return i8x16.add(values, mask);
}

/** `a === b`. */
export function equal(a: Lanes, b: Lanes): Mask {
  return i8x16.eq(a, b);
}

/** `a >= b`. */
export function atLeast(a: Lanes, b: Lanes): Mask {
  return i8x16.ge_u(a, b);
}

/** `a < b`. */
export function below(a: Lanes, b: Lanes): Mask {
  return i8x16.lt_u(a, b);
}

/** `values === 0`. */
export function isZero(values: Lanes): Mask {
  return i8x16.eq(values, all(0));
}

/** `values !== 0`. */
export function isSet(values: Lanes): Mask {
  return i8x16.ne(values, all(0));
}

/** Whether any lane is other than 0. */
export function any(values: Lanes): bool {
  return v128.any_true(values);
}

/** A mask as a number, with bit `k` for lane `k`. */
export function bitsOf(mask: Mask): i32 {
  return i8x16.bitmask(mask);
}

/** How many bits are set. */
export function countBits(bits: Lanes): Lanes {
  return i8x16.popcnt(bits);
}

/** Of the bits that are set, only the one at this position, counted from 0 and the lowest. */
export function nthBit(bits: Lanes, position: Lanes): Lanes {
  for (; any(position); position = i8x16.sub_sat_u(position, all(1))) {
    bits = and(bits, lower(bits, isSet(position)));
  }
  return and(bits, i8x16.neg(bits));
}

/** `1 << position`. */
export function bitAt(position: Lanes): Lanes {
  return i8x16.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), position);
}
