// The functions of `Math` that the core itself needs, with the same bits on every engine.
//
// JavaScript leaves the last digit of `Math.exp` and its like to the engine. Those in this folder
// are correctly rounded: each gives the double nearest to the true value, so its result does not
// depend on how it is worked out. They follow Ziv's method (ACM TOMS 17, 1991). A quick estimate of
// about 68 bits (`pair.ts`) settles the rounding for all but one argument in 10,000 or fewer, and
// those are worked out again with BigInts (`exact.ts`). Tables are filled as they are used.
export { exp } from "./math/exponential.ts";
export { log, log10, log1p, log2 } from "./math/logarithm.ts";
