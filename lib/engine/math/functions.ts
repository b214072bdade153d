import { cos, sin, tan } from "./circular.ts";
import { exp, expm1 } from "./exponential.ts";
import { acosh, asinh, atanh, cosh, sinh, tanh } from "./hyperbolic.ts";
import { acos, asin, atan, atan2 } from "./inverse_circular.ts";
import { log, log10, log1p, log2 } from "./logarithm.ts";
import { cbrt, hypot, pow } from "./power.ts";

/** Every function of `Math` whose last digit ECMAScript leaves to the engine, correctly rounded. */
export const PORTABLE_FUNCTIONS = {
  acos,
  acosh,
  asin,
  asinh,
  atan,
  atan2,
  atanh,
  cbrt,
  cos,
  cosh,
  exp,
  expm1,
  hypot,
  log,
  log10,
  log1p,
  log2,
  pow,
  sin,
  sinh,
  tan,
  tanh,
} satisfies Partial<Math>;
