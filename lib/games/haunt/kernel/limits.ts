// What the kernel's source and the module that drives it must agree on. A lane holds one byte.

/** The greatest `boredom`, `fear` and `ghostBoredom`. */
export const MAX_LIMIT = 255;

/** The most rooms. A byte's last two values are for those who are not in the house. */
export const MAX_ROOMS = 254;

/** The most hunters, so that a byte can count them and the ghost. */
export const MAX_HUNTERS = 254;

/** The length of a trail at which its run is left for the plain rules. */
export const MAX_TRAIL = 255;

/** The most runs of one call, for which the kernel has space. */
export const MAX_RUNS = 4096;

/** The number of a ghost type or a device that the rules leave to a draw. */
export const DRAWN = 255;

/** The `ticks` of a run that is left for the plain rules. No run is so short. */
export const UNPLAYED = 0;
