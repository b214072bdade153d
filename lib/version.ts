/** This release. A test keeps it equal to the version in `deno.json` and `package.json`. */
export const VERSION = "2.0.0";

/** The oldest Deno that lockstep runs on: the first to import text. */
export const LEAST_DENO = "2.8";

/** Whether a version of Deno comes before `LEAST_DENO`. */
export function isTooOld(version: string): boolean {
  const [given, least] = [version, LEAST_DENO].map((text) => text.split(".", 2).map(Number));
  return (given[0] - least[0] || given[1] - least[1]) < 0;
}
