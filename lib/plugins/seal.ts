// Keeps the clock and unseeded chance from a plug-in's methods. The globals that give those get
// stand-ins, which refuse a plug-in and serve everybody else. While a method runs, `Math` also has
// the portable functions, for code that could not be rewritten.
import { Slip } from "../engine/slips.ts";

const CLOCK = "reads the clock, which differs on every run. Count time by the state's tick.";
const CHANCE =
  "would differ on every run. Use random.float() or random.draw(n), or in a threaded program choose(n).";

// 400 days, 5 hours, 7 minutes and 11.013 seconds: no part of a date is left as it was.
const SHIFT_MS = 34_578_431_013;

/** A global function, and what takes its place. */
interface Swap {
  readonly owner: Record<string, unknown>;
  readonly key: string;
  readonly standIn: unknown;
  /** What was there when the stand-in came, which may be a test's fake. */
  real?: unknown;
}

/** Functions that take the place of those of `Math`. */
export type MathFunctions = Partial<Math>;

let swaps: readonly Swap[] | undefined;
let hasStandIns = false;
let isSealed = false;
let shiftMs = 0;
let mathInUse: MathFunctions | undefined;
let realMath: MathFunctions = {};

/**
 * A plug-in's function of up to two arguments, for which the clock and unseeded chance are slips.
 * What it throws is handed to `blame`, whose result is thrown in its place.
 */
export function sealed<A, B, T>(
  code: (a: A, b: B) => T,
  { blame, math }: { blame(error: unknown): unknown; math?: MathFunctions },
): (a: A, b: B) => T {
  const call = (a: A, b: B): T => {
    if (!hasStandIns) return callWithStandIns(a, b);
    // They stay there afterwards, as it would be slow to change them at every call.
    if (mathInUse !== math) useMath(math);
    const was = isSealed;
    isSealed = true;
    try {
      return code(a, b);
    } catch (error) {
      throw blame(error);
    } finally {
      isSealed = was;
    }
  };
  // Inside `call`, this closure would cost every call an allocation.
  const callWithStandIns = (a: A, b: B): T => withStandIns(() => call(a, b));
  return call;
}

/** Runs other code that a plug-in has called, such as a listener. */
export function unsealed<T>(code: () => T): T {
  const was = isSealed;
  isSealed = false;
  try {
    return code();
  } finally {
    isSealed = was;
  }
}

/** Leaves the stand-ins in place for some work, which makes each `sealed` call in it cheap. */
export function withStandIns<T>(work: () => T): T {
  if (hasStandIns) return work();
  placeStandIns();
  try {
    return work();
  } finally {
    for (const { owner, key, real } of swaps!) owner[key] = real;
    hasStandIns = false;
    useMath(undefined);
  }
}

/** Puts these functions on `Math`, or with none puts back its own. */
export function useMath(math: MathFunctions | undefined): void {
  if (mathInUse !== undefined) Object.assign(Math, realMath);
  mathInUse = math;
  if (math === undefined) return;
  realMath = { ...math };
  for (const name in math) Reflect.set(realMath, name, Reflect.get(Math, name));
  Object.assign(Math, math);
}

/**
 * Puts the stand-ins in place for good, so that a module which keeps `Date.now` as it loads keeps
 * the stand-in. Only for a thread that is lockstep's own.
 */
export function placeStandIns(): void {
  if (hasStandIns) return;
  swaps ??= makeSwaps();
  for (const swap of swaps) {
    swap.real = swap.owner[swap.key];
    swap.owner[swap.key] = swap.standIn;
  }
  hasStandIns = true;
}

/**
 * Loads modules at what the stand-ins give as another date, if they are in place for good. A module
 * may time its loading, but then its results show whether it has kept the day or the hour.
 */
export async function atAnotherDate<T>(load: () => Promise<T>): Promise<T> {
  shiftMs = hasStandIns ? SHIFT_MS : 0;
  try {
    return await load();
  } finally {
    shiftMs = 0;
  }
}

function makeSwaps(): Swap[] {
  // Not every engine has Temporal.
  const now = Object(Reflect.get(globalThis, "Temporal")?.Now);
  const nowKeys = Object.getOwnPropertyNames(now).filter((key) => typeof now[key] === "function");
  return [
    swapOf(Math, { key: "random", problem: `Math.random() ${CHANCE}` }),
    ...["getRandomValues", "randomUUID"].map((key) =>
      swapOf(Object.getPrototypeOf(crypto), { key, problem: `crypto.${key}() ${CHANCE}` })
    ),
    nowSwap(),
    swapOf(Object.getPrototypeOf(performance), {
      key: "now",
      problem: `performance.now() ${CLOCK}`,
    }),
    ...nowKeys.map((key) => swapOf(now, { key, problem: `Temporal.Now.${key}() ${CLOCK}` })),
    { owner: globalThis, key: "Date", standIn: dateStandIn() },
  ];
}

function swapOf(owner: object, { key, problem }: { key: string; problem: string }): Swap {
  const swap: Swap = {
    owner: owner as Swap["owner"],
    key,
    standIn(this: unknown, ...args: unknown[]): unknown {
      if (isSealed) throw new Slip(problem);
      return Reflect.apply(swap.real as () => unknown, this, args);
    },
  };
  return swap;
}

function nowSwap(): Swap {
  const swap = swapOf(Date, { key: "now", problem: `Date.now() ${CLOCK}` });
  const now = swap.standIn as () => number;
  return Object.assign(swap, { standIn: (): number => now() + shiftMs });
}

// A date that is made from arguments reads no clock.
function dateStandIn(): DateConstructor {
  return new Proxy(Date, {
    apply(real): string {
      if (isSealed) throw new Slip(`Date() ${CLOCK}`);
      return real();
    },
    construct(real, args, target): object {
      if (isSealed && args.length === 0) throw new Slip(`new Date() ${CLOCK}`);
      const isShifted = shiftMs !== 0 && args.length === 0;
      return Reflect.construct(real, isShifted ? [real.now()] : args, target);
    },
  });
}
