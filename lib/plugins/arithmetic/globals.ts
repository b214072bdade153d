// What a rewritten module calls. It needs no host.
import { PORTABLE_FUNCTIONS } from "../../engine/math/functions.ts";
import { pow } from "../../engine/math/power.ts";
import { GLOBAL_NAMES } from "./edits.ts";

/** Lets modules that `rewriteArithmetic` has changed run on this thread. `Math` stays as it is. */
export function defineArithmeticGlobals(): void {
  if (GLOBAL_NAMES.math in globalThis) return;
  Object.defineProperties(globalThis, {
    [GLOBAL_NAMES.math]: { value: portableMath() },
    [GLOBAL_NAMES.power]: { value: power },
    [GLOBAL_NAMES.raise]: { value: raise },
  });
}

function portableMath(): Math {
  const properties: PropertyDescriptorMap = { ...Object.getOwnPropertyDescriptors(Math) };
  for (const [name, value] of Object.entries(PORTABLE_FUNCTIONS)) properties[name].value = value;
  // A guard puts its own `random` on the real Math, to refuse it.
  properties.random = { get: () => Math.random, set: (random) => Math.random = random };
  return Object.create(Math, properties);
}

/** `x ** y`, which also takes two BigInts. */
function power(x: number, y: number): number {
  return typeof x === "bigint" ? x ** y : pow(x, y);
}

/** `owner[key] **= y`, in two calls, as the old value is read before `y` is worked out. */
function raise(owner: Record<PropertyKey, number>, key: PropertyKey): (y: number) => number {
  const x = owner[key];
  return (y) => owner[key] = power(x, y);
}
