/** This release. A test keeps it equal to the version in `deno.json` and `package.json`. */
export const VERSION = "1.0.0";
