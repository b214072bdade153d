/**
 * Some players in order, as the bits of one number. No measure tells two players of a type apart,
 * so each is only a 0 for an A or a 1 for an H. The frontmost is the lowest bit, and one more 1
 * marks the end: A, A, H is 0b1100.
 */
export type Line = u32;

/** The line with no players. */
export const NOBODY: Line = 1;

/** The line of the lowest bits of a number. */
export function lineOf(types: u32, length: u32): Line {
  const end: u32 = 1 << length;
  return types & end - 1 | end;
}

/** How many players a line has. */
export function lengthOf(line: Line): u32 {
  return 31 - clz(line);
}

/** How many of them are of type H. */
export function countH(line: Line): u32 {
  return popcnt(line) - 1;
}

/** One line and then another. The end of the first makes way for the second. */
export function join(front: Line, back: Line): Line {
  return front + (back - 1 << lengthOf(front));
}
