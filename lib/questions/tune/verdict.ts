import type { Target } from "./goal.ts";

/**
 * A target is `met` if the mean's whole interval is within it, and `missed` if none of it is.
 * Otherwise it is `unsure`, as it also is where the runs give no interval.
 */
export type Verdict = "met" | "unsure" | "missed";

/** Judges a mean's interval. */
export function verdictOn(
  { ciLow, ciHigh }: { ciLow?: number; ciHigh?: number },
  target: Target,
): Verdict {
  if (ciLow === undefined || ciHigh === undefined) return "unsure";
  if (isWithin(ciLow, target) && isWithin(ciHigh, target)) return "met";
  const nearest = Math.max(ciLow, Math.min(ciHigh, target.value));
  return isWithin(nearest, target) ? "unsure" : "missed";
}

/** Whether a figure is within a target's tolerance. */
export function isWithin(figure: number, { value, tolerance }: Target): boolean {
  // The ends of a range come back from its middle only to a rounding error.
  return Math.abs(figure - value) <= tolerance * (1 + 1e-9);
}
