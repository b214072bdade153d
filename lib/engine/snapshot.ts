// Copies of a state, for code that must only read it.
import { isContainer, isTypedArray, WEIGHT_OF_AN_ITEM } from "./plain_data.ts";

type Fields = Record<string, unknown>;

// An observer copies the first few states whatever they weigh, as a sort changes none that is still
// all zeros. It has some more weight to spend, and earns a little with each reading.
const FIRST_COPIES = 3;
const FIRST_WEIGHT = 60_000;
const WEIGHT_A_READING = 5;
const WEIGHT_OF_A_COPY = 500;

/**
 * A copy of plain data, however deep. An object that stands in two places does so in the copy too,
 * and what is not plain data is shared.
 */
export class Snapshot<T> {
  readonly copy: T;
  /** About what it cost: its values, of which a typed array's count little. */
  readonly weight: number = 0;
  /** Whether any object stands in two places. */
  hasShared = false;
  readonly #copies = new Map<unknown, unknown>();

  constructor(data: T) {
    this.copy = this.#copyOf(data) as T;
    // A map's iterator also visits what is added on the way.
    for (const part of this.#copies.values()) {
      if (Array.isArray(part)) {
        this.weight += part.length;
        for (let i = 0; i < part.length; i++) {
          if (typeof part[i] === "object") part[i] = this.#copyOf(part[i]);
        }
      } else if (isTypedArray(part)) this.weight += part.length * WEIGHT_OF_AN_ITEM;
      else {
        const fields = part as Fields;
        for (const key in fields) {
          this.weight++;
          if (typeof fields[key] === "object") fields[key] = this.#copyOf(fields[key]);
        }
      }
    }
  }

  /** Whether the copy now differs from the data. */
  get isChanged(): boolean {
    const isKept = (was: unknown, now: unknown): boolean =>
      Object.is(typeof was === "object" ? this.#copies.get(was) ?? was : was, now);
    for (const [part, copy] of this.#copies) {
      const was = valuesOf(part as object);
      const now = valuesOf(copy as object);
      if (was.length !== now.length) return true;
      for (let i = 0; i < was.length; i++) if (!isKept(was[i], now[i])) return true;
    }
    return false;
  }

  #copyOf(value: unknown): unknown {
    let copy = this.#copies.get(value);
    if (copy !== undefined) {
      this.hasShared = true;
      return copy;
    }
    if (Array.isArray(value) || isTypedArray(value)) copy = value.slice();
    else if (isContainer(value)) copy = { ...value };
    else return value;
    this.#copies.set(value, copy);
    return copy;
  }
}

function valuesOf(part: object): ArrayLike<unknown> {
  return Array.isArray(part) || isTypedArray(part) ? part : Object.values(part);
}

/**
 * Lets a user's function read states without changing them. Copying costs far more than most
 * readings, so one that has left many copies alone is mostly given the state itself. Whoever needs
 * certainty plays the run again unread.
 */
export class Observer {
  #weightLeft = FIRST_WEIGHT;
  #readings = 0;
  #hasChanged = false;

  /** What the function makes of the state. */
  read<S, T>(state: S, reader: (state: S) => T): T {
    this.#weightLeft += WEIGHT_A_READING;
    const isTrusted = ++this.#readings > FIRST_COPIES && !this.#hasChanged;
    if (isTrusted && this.#weightLeft <= 0) return reader(state);
    const snapshot = new Snapshot(state);
    const result = reader(snapshot.copy);
    this.#hasChanged ||= snapshot.isChanged;
    this.#weightLeft -= snapshot.weight + WEIGHT_OF_A_COPY;
    return result;
  }
}
