// Whether a module's text may use arithmetic whose last digit is left to the engine. A comment or a
// string can give a false alarm, which costs only time.

/** What ECMAScript specifies exactly. */
const EXACT = "abs ceil clz32 f16round floor fround imul max min random round sign sqrt " +
  "sumPrecise trunc E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2";

const MATH = new RegExp(
  `\\bMath\\b(?!\\.(?:${EXACT.replaceAll(" ", "|")})\\b)|\\b(?:eval|Function)\\b`,
);

// `globalThis.Math`, or what may be a declaration: neither `Math.exp`, `Math[name]` nor `= Math`.
const BARE_MATH = /\.Math\b|(?<!=\s*)\bMath\b(?![.[])/;

// Not the start of a comment, and not `** 2`, which every engine works out as a product.
const POWER = /(?<!(?<!\*)\/)\*\*(?!\s*2(?![\w.]|\s*\*\*))/;

// A constant such as `2 ** 32`, which is exact everywhere.
const POWER_OF_TWO = /(?<![\w.])2\s*\*\*\s*-?\d{1,3}(?![\w.]|\s*\*\*)/g;

const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?\*\/|"[^"\n]*"|'[^'\n]*'/g;

/** Whether it may reach such a function of `Math`, by name or through code that it makes. */
export function mayUseMath(source: string): boolean {
  return MATH.test(source);
}

/** Whether only a parser can rewrite it: it may use `**`, or a `Math` that cannot be shadowed. */
export function needsParser(source: string): boolean {
  return mayUsePowers(source) || mayHideMath(source);
}

/**
 * Whether one of a definition's own methods is seen to use `**` for more than a square or a whole
 * power of two. It shows nothing of the functions that they call.
 */
export function showsPowers(definition: object): boolean {
  const parts = Object.values(definition).flatMap((part) => [part, ...Object.values(part ?? {})]);
  return parts.some((part) =>
    typeof part === "function" && mayUsePowers(String(part).replaceAll(COMMENT_OR_TEXT, ""))
  );
}

/** Whether it may have a `Math` that one more declaration would miss, or clash with. */
export function mayHideMath(source: string): boolean {
  return BARE_MATH.test(source);
}

function mayUsePowers(source: string): boolean {
  return POWER.test(source.replaceAll(POWER_OF_TWO, "0"));
}
