import { grouped } from "../engine/text.ts";

/** The key to a table of one measure's differences. */
export const STAR_MEANING =
  "A * marks a clear difference: luck alone gives a measure any * less than 1 time in 20.";

/** Up to this many runs, the interval of a bell curve's mean is usually wider than Student's. */
export const FEW_RUNS = 12;

/** Why the intervals of so few runs look odd. */
export const FEW_RUNS_NOTE = "So few runs may have missed rare large values, and the intervals " +
  "allow for that. 30 runs narrow them a lot.";

/** What stands in place of the interval of that many runs, which all agree. One run has nothing. */
export function sameInAll(runs: number): string {
  return runs > 1 ? `the same in all ${grouped(runs)} runs` : "";
}
