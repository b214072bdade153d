import type { State } from "../engine/data.ts";
import {
  describeUnplain,
  indexOfNaN,
  isContainer,
  isPlainPrimitive,
  isTypedArray,
  WEIGHT_OF_AN_ITEM,
} from "../engine/plain_data.ts";

// A longer way to a value, as down a linked list, is told by its two ends.
const MAX_STEPS_TOLD = 8;

// A larger object may be a table that many others hold, which must be looked through only once.
const MAX_FIELDS = 32;

// What it costs to remember an object, and to list a key of an array, where a value costs 1.
const WEIGHT_OF_A_PART = 20;
const WEIGHT_OF_A_KEY = 10;

/** A place in a state: a field of an object, or an item of a list. */
export interface Place {
  readonly owner: object;
  readonly key: string;
}

/** A value of a state that is not plain data. */
export interface Unplain {
  /** `state.herd[3].energy is NaN`. */
  readonly text: string;
  /** The way to it from the state. */
  readonly path: readonly Place[];
}

/**
 * Looks through a state for what is not plain data, and says about what that cost. Unlike a choice,
 * a state in play may be of any depth, and its objects may hold each other. `listsKeys` also
 * finds what was put into an array under a key that is no index, such as -1.
 */
export function inspectState(
  state: State,
  { listsKeys = true } = {},
): { weight: number; unplain?: Unplain } {
  const owners = new Map<object, object | undefined>().set(state, undefined);
  let weight = 0;
  const accepts = (value: unknown, owner: object): boolean => {
    weight++;
    if (isPlainPrimitive(value)) return true;
    if (!isContainer(value) && !isTypedArray(value)) return false;
    // Most objects are agents of a few numbers, and need not be remembered.
    const fields = Array.isArray(value) || isTypedArray(value) ? -1 : countPlainFields(value);
    weight += fields < 0 ? WEIGHT_OF_A_PART : fields + 2;
    if (fields < 0 && !owners.has(value)) owners.set(value, owner);
    return true;
  };
  const refuse = (owner: object, key: string | number): { weight: number; unplain: Unplain } => (
    { weight, unplain: unplainAt({ owner, key: String(key) }, owners) }
  );
  // A map's iterator also visits what is added on the way.
  for (const part of owners.keys()) {
    if (Array.isArray(part)) {
      for (let i = 0; i < part.length; i++) {
        if (!accepts(part[i], part) && i in part) return refuse(part, i);
      }
      if (!listsKeys) continue;
      weight += part.length * WEIGHT_OF_A_KEY;
      // The indexes come first.
      const key = Object.keys(part).at(-1);
      if (key !== undefined && !isListKey(key)) return refuse(part, key);
    } else if (isTypedArray(part)) {
      const at = indexOfNaN(part);
      if (at >= 0) return refuse(part, at);
      weight += part.length * WEIGHT_OF_AN_ITEM;
    } else {
      for (const key in part) {
        // What users' measures keep is the engine's, and is undefined until they are updated.
        if (part === state && key === "$measures") continue;
        if (!accepts((part as Record<string, unknown>)[key], part)) return refuse(part, key);
      }
    }
  }
  return { weight };
}

/** Whether an array may have this key: an index, or `length`. */
export function isListKey(key: string): boolean {
  return /^(0|[1-9]\d*|length)$/.test(key);
}

/** How many fields an object has, if none is anything but a plain primitive; or else -1. */
function countPlainFields(fields: Record<string, unknown>): number {
  let count = 0;
  for (const key in fields) {
    if (!isPlainPrimitive(fields[key]) || ++count > MAX_FIELDS) return -1;
  }
  return count;
}

function unplainAt(last: Place, owners: ReadonlyMap<object, object | undefined>): Unplain {
  const path = [last];
  for (let part = last.owner; owners.get(part) !== undefined; part = owners.get(part)!) {
    const owner = owners.get(part)!;
    path.push({ owner, key: Object.entries(owner).find(([, value]) => value === part)![0] });
  }
  path.reverse();
  const steps = path.map(({ owner, key }) => Symbol.iterator in owner ? `[${key}]` : `.${key}`);
  if (steps.length > MAX_STEPS_TOLD) steps.splice(4, steps.length - 6, "..");
  const value = Reflect.get(last.owner, last.key);
  const isStray = Array.isArray(last.owner) && !isListKey(last.key);
  const problem = isStray ? "is no place in a list" : `is ${describeUnplain(value)}`;
  return { text: `state${steps.join("")} ${problem}`, path };
}
