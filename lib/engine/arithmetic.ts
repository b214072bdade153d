/**
 * What played a plug-in, as a batch's or a question's record has it. `portable` is the correctly
 * rounded `Math` and `**` of `lib/engine/math`, and `any` says that the code uses nothing whose
 * last digit could differ. A record with neither was played with the JavaScript engine's own.
 */
export type Arithmetic = "portable" | "any";

/** Whether the same code gives the same results under both. */
export function isSameArithmetic(a: Arithmetic | undefined, b: Arithmetic | undefined): boolean {
  return a === b || a === "any" || b === "any";
}

/** An arithmetic, in words that can follow "with". */
export function describeArithmetic(arithmetic: Arithmetic | undefined): string {
  return arithmetic === undefined
    ? "the JavaScript engine's own arithmetic"
    : "portable arithmetic";
}
