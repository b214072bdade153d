// What the kernel's source and the module that drives it must agree on.

/** The greatest `size`. Opposite corners are then 254 steps apart, which still fits a byte. */
export const MAX_SIZE = 128;

/** The most players, for which the kernel has space. */
export const MAX_PLAYERS = 8;

/** The least roll of the setup, from which the size is derived. */
export const FIRST_ROLL = 10;

/** How many rolls there are. */
export const ROLLS = 90;
