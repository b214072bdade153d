import { grouped } from "../engine/text.ts";

/** The key to a table of one measure's differences. */
export const STAR_MEANING =
  "A * marks a clear difference: luck alone gives a measure any * less than 1 time in 20.";

/** What stands in place of the interval of that many runs, which all agree. One run has nothing. */
export function sameInAll(runs: number): string {
  return runs > 1 ? `the same in all ${grouped(runs)} runs` : "";
}
