// Where a program's shared values lie in the machine's memory.
import { Primitive } from "../../engine/program.ts";
import { Slip } from "../../engine/slips.ts";
import { grouped, printable, quote } from "../../engine/text.ts";

const MAX_VALUES = 10_000;
const MAX_DEPTH = 16;

/** The largest whole number that a cell holds, with or without a minus. */
export const MAX_WHOLE = 2 ** 31 - 1;

/** A number or a boolean. */
export interface Variable {
  readonly kind: "number" | "boolean";
  readonly name: string;
  readonly cell: number;
}

/** A mutex, a semaphore, a condition or a barrier. */
export interface Synchronizer {
  readonly kind: Primitive["kind"];
  readonly name: string;
  cell: number;
  readonly count: number;
}

/** An array or an object. */
export interface Group {
  readonly kind: "array" | "object";
  readonly name: string;
  readonly fields: ReadonlyMap<string, Part>;
}

/** Any part of the shared values. */
export type Part = Variable | Synchronizer | Group;

/**
 * The memory has a cell for each thread that says where it sleeps, then one for each that counts
 * its turns, and then the shared values. The machine puts the mutexes after those.
 */
export class Layout {
  readonly threadCount: number;
  readonly root: Group;
  readonly memory: number[];
  readonly variables: Variable[] = [];
  readonly mutexes: Synchronizer[] = [];
  readonly #parts: (Variable | Synchronizer)[] = [];
  /** What stands in two places is one thing, as it is in JavaScript. */
  readonly #placed = new Map<object, Part>();

  constructor(shared: unknown, threadCount: number) {
    if (!isPlainObject(shared)) {
      throw new Slip(`it gave ${quote(shared)}, but must give an object: () => ({ count: 0 }).`);
    }
    this.threadCount = threadCount;
    this.memory = new Array<number>(2 * threadCount).fill(0);
    this.root = this.#place(shared, { name: "", depth: 0 }) as Group;
    this.mutexes.forEach((mutex, lock) => mutex.cell = this.memory.length + lock);
  }

  /** The cell that has the condition or the barrier at which a thread sleeps, or else 0. */
  sleepCell(thread: number): number {
    return thread;
  }

  /** The cell that counts a thread's finished turns, where there is a most. */
  turnsCell(thread: number): number {
    return this.threadCount + thread;
  }

  /** The name of a shared value's cell, or of a mutex's. */
  nameOf(cell: number): string {
    return (this.#parts[cell] ?? this.mutexes[cell - this.memory.length]).name;
  }

  /** A variable and a value of it: `count = 2`, `flag[0] = true`. */
  describe(cell: number, value: number): string {
    return `${this.nameOf(cell)} = ${this.show(cell, value)}`;
  }

  /** A value of a variable, as the user's code would write it. */
  show(cell: number, value: number): string {
    return String(this.#parts[cell].kind === "boolean" ? value === 1 : value);
  }

  #place(value: unknown, { name, depth }: { name: string; depth: number }): Part {
    if (this.variables.length + this.#placed.size > MAX_VALUES || depth > MAX_DEPTH) {
      throw new Slip(`a program shares at most ${grouped(MAX_VALUES)} values, ${MAX_DEPTH} deep.`);
    }
    if (typeof value === "boolean" || isWhole(value)) {
      const kind = typeof value === "boolean" ? "boolean" : "number";
      const variable: Variable = { kind, name, cell: this.memory.push(Number(value)) - 1 };
      this.variables.push(variable);
      return this.#parts[variable.cell] = variable;
    }
    if (!(value instanceof Primitive || Array.isArray(value) || isPlainObject(value))) {
      throw new Slip(
        `${name} is ${quote(value)}. Threads can share whole numbers up to ${
          grouped(MAX_WHOLE)
        }, ` +
          "booleans, mutex(), semaphore(n), condition() and barrier(n), in arrays and objects.",
      );
    }
    const part = this.#placed.get(value) ?? (
      value instanceof Primitive
        ? this.#placePrimitive(value, name)
        : this.#placeGroup(value, { name, depth })
    );
    this.#placed.set(value, part);
    return part;
  }

  #placePrimitive({ kind, count }: Primitive, name: string): Synchronizer {
    const part: Synchronizer = { kind, name, count, cell: this.memory.length };
    if (kind === "mutex") this.mutexes.push(part);
    else {
      this.#parts[part.cell] = part;
      this.memory.push(kind === "semaphore" ? count : 0);
    }
    return part;
  }

  #placeGroup(group: object, { name, depth }: { name: string; depth: number }): Group {
    const isArray = Array.isArray(group);
    const fields = new Map<string, Part>();
    for (const [key, field] of isArray ? group.entries() : Object.entries(group)) {
      const path = isArray ? `${name}[${key}]` : `${name && `${name}.`}${printable(String(key))}`;
      fields.set(String(key), this.#place(field, { name: path, depth: depth + 1 }));
    }
    return { kind: isArray ? "array" : "object", name, fields };
  }
}

/** Whether a cell can hold this number. */
export function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(value as number) <= MAX_WHOLE;
}

function isPlainObject(value: unknown): value is object {
  return Object(value) === value && Object.getPrototypeOf(value) === Object.prototype;
}
