// Slips in users' code that JavaScript would let pass: a misspelt name, or an argument too many.
import { nearest, quote, suggestion } from "./text.ts";

/** A slip in a user's code. Whoever called that code adds its name, file and line. */
export class Slip extends Error {}

/** What an object of {@linkcode refusingUnknown} knows beside its own fields. */
export interface Names {
  /** What a field is called: `rule`. */
  readonly noun: string;
  /** The names that may be read though they have no value. */
  readonly unset?: readonly string[];
  /** Makes it an object that may lack any field, unless the name is near its own or one of these. */
  readonly onlyNear?: readonly string[];
}

// The language itself asks any object for these.
const PROBED = ["toJSON", "then"];

const namesOf = new WeakMap<object, Names>();

/**
 * The prototype of the objects that refuse unknown names. Only a name that an object lacks gets
 * this far, so its own fields are read at full speed.
 */
export const REFUSING: object = new Proxy({}, {
  get(inherited, key, object): unknown {
    const names = namesOf.get(object);
    if (names !== undefined && typeof key === "string" && !(key in inherited)) {
      refuseName(key, { ...names, own: Object.keys(object) });
    }
    return Reflect.get(inherited, key, object);
  },
});

/** A copy of a plain object, in which reading a field that it lacks is a slip. */
export function refusingUnknown<T extends object>(fields: T, names: Names): T {
  const copy = Object.create(REFUSING, Object.getOwnPropertyDescriptors(fields));
  namesOf.set(copy, names);
  return Object.isExtensible(fields) ? copy : Object.preventExtensions(copy);
}

function refuseName(
  key: string,
  { noun, own, unset = [], onlyNear }: Names & { own: string[] },
): void {
  if (PROBED.includes(key) || unset.includes(key)) return;
  if (onlyNear !== undefined && !onlyNear.includes(key) && !isNear(key, own)) return;
  const known = [...new Set([...own, ...unset])];
  const hint = known.length === 0 ? "None is declared." : suggestion(key, known);
  throw new Slip(`there is no ${noun} ${quote(key)}. ${hint}`);
}

// The keys of a table, such as "3,4" or "AK", are all near each other.
function isNear(key: string, known: readonly string[]): boolean {
  return /^[a-z]{4}/i.test(key) && nearest(key, known) !== undefined;
}

/**
 * Returns the options of a function, unless one is unknown. A game's rules may be handed over whole,
 * and then only a near miss is refused.
 */
export function checkOptionNames<T extends object>(
  options: T,
  { of, known }: { of: string; known: readonly string[] },
): T {
  if (Object(options) !== options) {
    throw new Slip(`${of} takes options like { ${known[0]}: 10 }, not ${quote(options)}.`);
  }
  const areRules = namesOf.has(options);
  for (const key of Object.keys(options)) {
    if (known.includes(key)) continue;
    if (areRules && !isNear(key, known.filter((name) => !(name in options)))) continue;
    throw new Slip(`${of} has no option ${quote(key)}. ${suggestion(key, known)}`);
  }
  return areRules ? { ...options } : options;
}

/** Returns an option that is on or off. Text is refused, as even "no" would count as true. */
export function checkSwitch(value: unknown, name: string): boolean {
  if (typeof value === "boolean" || value === 0 || value === 1) return Boolean(value);
  throw new Slip(`${name} must be true or false, not ${quote(value)}.`);
}

/** A function's name, and what it takes. */
export interface Usage {
  readonly name: string;
  readonly usage: string;
}

/**
 * Refuses a call with too many arguments, unless they are those that `map` and its like give to
 * a callback: an item, its index and the list.
 */
export function refuseExtra(given: readonly unknown[], usage: Usage): void {
  const [item, index, list] = given;
  const isCallback = typeof list === "object" && Object.is(Object(list)[index as number], item);
  if (!isCallback) refuseCall(given, usage);
}

/** Refuses a call for its arguments. */
export function refuseCall(given: readonly unknown[], { name, usage }: Usage): never {
  const written = given.slice(0, given.findLastIndex((value) => value !== undefined) + 1);
  const call = written.map((value) => Object(value) === value ? "..." : quote(value)).join(", ");
  throw new Slip(`it called ${name}(${call}), but ${usage}.`);
}
