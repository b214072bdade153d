// What a state or a choice may hold: finite numbers, text, booleans, null, and arrays, typed arrays
// and plain objects of those.
import { InputError } from "./errors.ts";
import { REFUSING } from "./slips.ts";
import { quote } from "./text.ts";

const MAX_DEPTH = 100;

/** What it costs to copy or inspect an item of a typed array, where any other value costs 1. */
export const WEIGHT_OF_AN_ITEM = 1 / 100;

const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];

type Fields = Record<string, unknown>;

/** Names the first part of some data that is not plain, if any: `state.herd[3] is a Calf`. */
export function findUnplain(data: unknown, name: string): string | undefined {
  const fault = faultIn(data, 0);
  return fault && `${name}${fault}`;
}

/** A copy of plain data that shares nothing with it. */
export function copyData<T>(data: T): T {
  if (typeof data !== "object") return data;
  if (Array.isArray(data)) {
    const items = data.slice();
    for (let i = 0; i < items.length; i++) {
      if (typeof items[i] === "object") items[i] = copyData(items[i]);
    }
    return items as T;
  }
  if (!isContainer(data)) return isTypedArray(data) ? data.slice() as T : data;
  const copy: Fields = { ...data };
  for (const key in copy) {
    if (typeof copy[key] === "object") copy[key] = copyData(copy[key]);
  }
  return copy as T;
}

/** Freezes plain data all the way down, but for typed arrays, which cannot be, and returns it. */
export function deepFreeze<T>(data: T): T {
  if (isContainer(data) && !Object.isFrozen(data)) {
    Object.values(Object.freeze(data)).forEach(deepFreeze);
  }
  return data;
}

/**
 * A state as JSON can hold it. JSON would turn a typed array into an object, and an object that
 * stands in two places into two, so those are marked for `fromJson`.
 */
export function toJson(state: object): unknown {
  const paths = new Map<unknown, readonly string[]>();
  const encode = (value: unknown, path: readonly string[]): unknown => {
    if (paths.has(value)) return { $same: paths.get(value) };
    paths.set(value, path);
    if (isTypedArray(value)) {
      // As text, NaN and the infinities survive.
      const values = Array.from(value, (item) => Number.isFinite(item) ? item : String(item));
      return { $typedArray: value.constructor.name, values };
    }
    if (!isContainer(value)) {
      const place = ["state", ...path].join(".");
      throw new InputError(`The run cannot be saved, as ${place} is ${quote(value)}.`);
    }
    const part = (item: unknown, key: string | number): unknown =>
      Object(item) === item ? encode(item, [...path, String(key)]) : item;
    if (Array.isArray(value)) return value.map(part);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, part(item, key)]));
  };
  return encode(state, []);
}

/** A copy of a state, with whatever `toJson` marked put back. */
export function fromJson<T extends object>(saved: T): T {
  const state = structuredClone(saved);
  const parts = new Set([state as Fields]);
  const decode = (parent: Fields, key: string): Fields => {
    const { $same, $typedArray, values } = Object(parent[key]);
    if ($same !== undefined) parent[key] = $same.reduce(decode, state);
    const type = $typedArray && TYPED_ARRAYS.find(({ name }) => name === $typedArray);
    if (type) parent[key] = new type(values.map(Number));
    return parent[key] as Fields;
  };
  for (const part of parts) {
    for (const key of Object.keys(part)) {
      if (isContainer(part[key]) && isContainer(decode(part, key))) parts.add(part[key]);
    }
  }
  return state;
}

function faultIn(value: unknown, depth: number): string | undefined {
  if (isPlainPrimitive(value)) return;
  if (!isContainer(value)) {
    if (!isTypedArray(value)) return ` is ${describeUnplain(value)}`;
    const at = indexOfNaN(value);
    return at < 0 ? undefined : `[${at}] is NaN`;
  }
  if (depth === MAX_DEPTH) return ` holds itself, or is over ${MAX_DEPTH} levels deep`;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      const fault = i in value ? faultIn(value[i], depth + 1) : undefined;
      if (fault !== undefined) return within(`[${i}]`, fault, depth);
    }
    return;
  }
  for (const key in value) {
    const fault = faultIn(value[key], depth + 1);
    if (fault !== undefined) return within(`.${key}`, fault, depth);
  }
}

// The way into something that holds itself has no end, so only its start is told.
function within(step: string, fault: string, depth: number): string {
  return depth < 6 ? step + fault : fault;
}

/** Whether a value is a finite number, text, a boolean or `null`. */
export function isPlainPrimitive(value: unknown): boolean {
  return Number.isFinite(value) || typeof value === "string" || typeof value === "boolean" ||
    value === null;
}

/** Where a typed array first holds NaN, or -1. Infinity there is legal, and can be saved. */
export function indexOfNaN(array: Float64Array): number {
  const canHold = array instanceof Float64Array || (array as unknown) instanceof Float32Array;
  if (canHold) { for (let i = 0; i < array.length; i++) if (Number.isNaN(array[i])) return i; }
  return -1;
}

/** What a message calls a value that is not plain data. */
export function describeUnplain(value: unknown): string {
  return typeof value === "function" ? "a function" : quote(value);
}

/** Whether a value is an array or a plain object. */
export function isContainer(value: unknown): value is Fields {
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return true;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === REFUSING;
}

/** Whether a value is one of the typed arrays that are plain data. */
export function isTypedArray(value: unknown): value is Float64Array {
  return ArrayBuffer.isView(value) && TYPED_ARRAYS.some((type) => value.constructor === type);
}
