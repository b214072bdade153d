// Gives a module a `Math` of its own. A declaration catches every way to name it, such as
// `const { exp } = Math` or `Math[name]`, and needs no parser.
import { GLOBAL_NAMES } from "./edits.ts";
import { mayUseMath } from "./uses.ts";

/** A module that is to be rewritten. */
export interface RewriteOptions {
  /** How it imports and exports. The default is `module`. */
  readonly format?: "module" | "commonjs";
  /** What a source map calls it. */
  readonly url: string;
}

/** The module that a rewritten one imports its `Math` from. */
export const MATH_SOURCE = `export default ${GLOBAL_NAMES.math}`;

/** Its URL, which a bundler or a browser can follow with no help. */
export const MATH_URL = `data:text/javascript,${MATH_SOURCE}`;

/** A module in which `Math` is the portable one. It must not declare that name at its top level. */
export function shadowMath(source: string, { format }: RewriteOptions): string {
  if (!mayUseMath(source)) return source;
  // A source map must stay on the last line.
  const mapAt = source.search(/\n\/\/# sourceMappingURL=.*\s*$|$/);
  const code = source.slice(0, mapAt);
  // An import holds for the whole module, so at the end it moves no line and no column.
  const shadowed = format === "commonjs"
    ? `(Math=>()=>{${code.replace(/^#!/, "//")}\n})(${GLOBAL_NAMES.math})();`
    : `${code}\n;import Math from "${MATH_URL}";`;
  return shadowed + source.slice(mapAt);
}
