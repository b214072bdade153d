// Finds the line that put a wrong value into a state. It is slow, and only used once there is one.
import type { State } from "../engine/data.ts";
import { findUnplain, isContainer, isTypedArray } from "../engine/plain_data.ts";
import { nearest, quote } from "../engine/text.ts";
import { isListKey, type Unplain } from "./inspect_state.ts";
import { placeOf } from "./slip_error.ts";

// The methods of a typed array that write values which it did not hold.
const FILLING = ["fill", "set"];

/** Where and when something that is not plain data was written. */
export interface Write {
  /** The file and line. */
  readonly place: string;
  readonly tick: number;
  /** Words on a field that this line read, and that is likely misspelt. */
  readonly hint?: string;
}

/** A write whose line is worked out only if it is asked for. */
interface Noted {
  readonly trace: Error;
  readonly tick: number;
  readonly miss?: Miss;
  readonly spread?: Error;
}

/** The reading of a field that an object lacks. */
interface Miss {
  readonly trace: Error;
  readonly key: string;
  readonly meant: string;
}

/** Stands in for a state, and notes each write of what is not plain data. */
export class WriteWatch {
  /** What to play on. All that is done to it is done to the state. */
  readonly state: State;
  readonly #real: State;
  readonly #proxies = new Map<unknown, object>();
  readonly #targets = new Map<unknown, object>();
  /** The writes to each object, by key. */
  readonly #writes = new Map<object, Map<string, Noted>>();
  /** The writes of whole objects with a wrong value in them. A shuffle moves these, and is not to blame. */
  readonly #arrivals = new Map<unknown, Noted>();
  #miss?: Miss;
  /** Where the plug-in last spread the state into another. */
  #spread?: Error;

  constructor(state: State) {
    this.#real = state;
    this.state = this.#watched(state) as State;
  }

  /** The write that made a value of the state, if the plug-in's own code did that. */
  writeOf({ path }: Unplain): Write | undefined {
    const noted = path.map(({ owner, key }) =>
      this.#writes.get(owner)?.get(key) ?? this.#arrivals.get(owner)
    ).findLast(Boolean);
    if (noted === undefined) return undefined;
    const { trace, tick, miss, spread } = noted;
    // The engine writes the state that `apply` returns, which is mostly made as `{ ...state }`.
    const place = placeOf(trace) || placeOf(spread);
    if (miss === undefined || placeOf(miss.trace) !== place) return { place, tick };
    const hint = `. That line reads ${
      quote(miss.key)
    }, which is not there. Did you mean ${miss.meant}?`;
    return { place, tick, hint };
  }

  #watched(value: unknown): unknown {
    if (this.#targets.has(value) || !(isContainer(value) || isTypedArray(value))) return value;
    if (!this.#proxies.has(value)) {
      const proxy = new Proxy(value, {
        get: (target, key) => this.#get(target, key),
        set: (target, key, given) => this.#set(target, { key, given }),
        ownKeys: (target) => this.#keysOf(target),
      });
      this.#proxies.set(value, proxy);
      this.#targets.set(proxy, value);
    }
    return this.#proxies.get(value);
  }

  #keysOf(target: object): (string | symbol)[] {
    const trace = target === this.#real ? new Error() : undefined;
    if (placeOf(trace) !== "") this.#spread = trace;
    return Reflect.ownKeys(target);
  }

  #get(target: object, key: string | symbol): unknown {
    const value = Reflect.get(target, key);
    if (typeof key !== "string") {
      return isTypedArray(target) ? value?.bind?.(target) ?? value : value;
    }
    if (!(key in target) && !(Symbol.iterator in target)) {
      const meant = nearest(key, Object.keys(target));
      if (meant !== undefined) this.#miss = { trace: new Error(), key, meant };
    }
    if (!isTypedArray(target) || typeof value !== "function" || key === "constructor") {
      return Object.isFrozen(target) ? value : this.#watched(value);
    }
    // The methods of a typed array work on no stand-in.
    return (...args: unknown[]): unknown => {
      const result = value.apply(target, args);
      if (FILLING.includes(key)) this.#noteArrival(target);
      return result;
    };
  }

  #set(target: object, { key, given }: { key: string | symbol; given: unknown }): boolean {
    const isKnown = this.#targets.has(given);
    const value = isKnown ? this.#targets.get(given) : this.#unwatched(given);
    const isSet = Reflect.set(target, key, value);
    const held = Reflect.get(target, key);
    if (typeof key !== "string") return isSet;
    if (Array.isArray(target) && !isListKey(key)) this.#noteWrite(target, key);
    else if (isKnown) return isSet;
    else if (isContainer(held) || isTypedArray(held)) this.#noteArrival(held);
    else if (findUnplain(held, "") === undefined) this.#writes.get(target)?.delete(key);
    else this.#noteWrite(target, key);
    return isSet;
  }

  // NaN spreads, and the first line to write it is the one at fault.
  #noteWrite(target: object, key: string): void {
    const writes = this.#writes.get(target) ?? new Map();
    if (!writes.has(key)) this.#writes.set(target, writes.set(key, this.#note()));
  }

  /** A new value, with the objects themselves in place of any stand-ins in it. */
  #unwatched(value: unknown): unknown {
    const parts = new Set([value]);
    for (const part of parts) {
      if (!isContainer(part)) continue;
      for (const [key, item] of Object.entries(part)) {
        if (this.#targets.has(item)) Reflect.set(part, key, this.#targets.get(item));
        else if (typeof item === "object") parts.add(item);
      }
    }
    return value;
  }

  #noteArrival(part: object): void {
    if (this.#arrivals.has(part) || findUnplain(part, "") === undefined) return;
    this.#arrivals.set(part, this.#note());
  }

  #note(): Noted {
    return { trace: new Error(), tick: this.#real.tick, miss: this.#miss, spread: this.#spread };
  }
}
