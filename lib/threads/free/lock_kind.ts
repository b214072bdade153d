/** The ways in which free threads take their locks. Only the first is correct. */
export const LOCK_KINDS = ["ordered", "unordered", "none"] as const;

/** One of those ways. */
export type LockKind = typeof LOCK_KINDS[number];
