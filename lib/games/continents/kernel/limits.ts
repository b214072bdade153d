// What the kernel's source and the module that drives it must agree on.

/** The greatest `capacity`. Each step up doubles the size of the table of outcomes. */
export const MAX_CAPACITY = 15;

/** The most continents. */
export const MAX_CONTINENTS = 1000;

/** The most players, drawn or in a roster. */
export const MAX_PLAYERS = 1_000_000;

/**
 * The greatest `epochs` times `continents`. A call cannot be interrupted, and this keeps the
 * smallest one brief enough for Ctrl-C.
 */
export const MAX_CONTINENT_EPOCHS = 4_000_000;

/** The most runs of one call, for which the kernel has space. */
export const MAX_RUNS = 1024;

/** The dragon's first continent, where the rules leave it to a draw. */
export const DRAWN = -1;

/** What `play` returns once it lacks no outcome and has played every run. No situation is 0. */
export const DONE = 0;
