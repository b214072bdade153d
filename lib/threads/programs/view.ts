// The object `shared` as a user's code sees it. Every use of it becomes an operation.
import { refuseCall, refusingUnknown, Slip } from "../../engine/slips.ts";
import { grouped, quote } from "../../engine/text.ts";
import {
  type Group,
  isWhole,
  type Layout,
  MAX_WHOLE,
  type Part,
  type Synchronizer,
  type Variable,
} from "./layout.ts";
import type { Operation } from "./operations.ts";

const RESIZING = ["push", "pop", "shift", "unshift", "splice"];

/** Does an operation for a user's code, and gives its result. */
export type Perform = (kind: Operation["kind"], cell: number, value: number) => number;

/** The shared values, for code that may do anything with them. */
export function viewOf(layout: Layout, perform: Perform): object {
  const views = new Map<Part, object>();
  const mutexCells = new Map<unknown, number>();
  const viewOfPart = (part: Group | Synchronizer): object => {
    if (views.has(part)) return views.get(part)!;
    const view = "fields" in part ? viewOfGroup(part, { perform, viewOfPart }) : Object.freeze(
      refusingUnknown({
        ...methodsOf(part, { perform, mutexCells }),
        [Symbol.toPrimitive]: () => refuseValue(part),
      }, {
        noun: `${part.kind} method`,
      }),
    );
    if (part.kind === "mutex") mutexCells.set(view, part.cell);
    views.set(part, view);
    return view;
  };
  return viewOfPart(layout.root);
}

/** The shared values, for code that may only read them. */
export function readOnlyViewOf(layout: Layout, read: (cell: number) => number): object {
  return viewOf(layout, (kind, cell) => {
    if (kind === "read") return read(cell);
    throw new Slip(`it may only read the shared values, but uses ${layout.nameOf(cell)}.`);
  });
}

function viewOfGroup(
  { kind, name, fields }: Group,
  { perform, viewOfPart }: { perform: Perform; viewOfPart(part: Group | Synchronizer): object },
): object {
  const entries = [...fields].map(([key, part]) => [key, isVariable(part) ? 0 : viewOfPart(part)]);
  const target = kind === "array"
    ? entries.map(([, view]) => view)
    : refusingUnknown(Object.fromEntries(entries), { noun: "shared value" });
  const checkKey = (key: string | symbol): void => {
    if (kind !== "array" || typeof key === "symbol") return;
    if (RESIZING.includes(key)) {
      throw new Slip(
        `it called ${name}.${key}(), but a shared array keeps its length. Count the ` +
          "items in use with a shared number.",
      );
    }
    if (key in target || key === "then" || key === "toJSON") return;
    // A race may well cause this, so it fails the program and is no slip.
    throw new RangeError(`${name} has ${fields.size} items, so there is no ${name}[${key}]`);
  };
  const refuseChange = (key: string | symbol): never => {
    throw new Slip(
      `it changes ${fields.get(String(key))?.name ?? quote(String(key))}, but only the numbers ` +
        "and booleans that shared() gave can be set.",
    );
  };
  return new Proxy(target, {
    get(_, key): unknown {
      const part = fields.get(key as string);
      if (part?.kind === "number") return perform("read", part.cell, 0);
      if (part?.kind === "boolean") return perform("read", part.cell, 0) === 1;
      if (part === undefined) checkKey(key);
      return target[key];
    },
    set(_, key, value): boolean {
      const part = fields.get(key as string);
      if (part === undefined) checkKey(key);
      // A misspelt name is refused as it is read.
      if (part === undefined) Reflect.get(target, key);
      if (part === undefined || !isVariable(part)) return refuseChange(key);
      perform("write", part.cell, cellValueOf(value, part));
      return true;
    },
    defineProperty: (_, key) => refuseChange(key),
    deleteProperty: (_, key) => refuseChange(key),
  });
}

function methodsOf(
  { kind, name, cell, count }: Synchronizer,
  { perform, mutexCells }: { perform: Perform; mutexCells: ReadonlyMap<unknown, number> },
): object {
  const method = (key: string, ...kinds: Operation["kind"][]) => (...extra: unknown[]): void => {
    if (extra.length > 0) refuseCall(extra, { name: `${name}.${key}`, usage: "it takes nothing" });
    for (const kind of kinds) perform(kind, cell, kind === "barrier" ? count : 0);
  };
  switch (kind) {
    case "mutex":
      return { acquire: method("acquire", "lock"), release: method("release", "unlock") };
    case "semaphore":
      return { acquire: method("acquire", "acquire"), release: method("release", "release") };
    case "barrier":
      return { wait: method("wait", "barrier", "pass") };
    case "condition":
      return {
        wait(mutex: unknown): void {
          const held = mutexCells.get(mutex) ??
            refuseCall([mutex], { name: `${name}.wait`, usage: "it takes a shared mutex" });
          perform("sleep", cell, held);
          perform("wake", cell, held);
        },
        signal: method("signal", "signal"),
        broadcast: method("broadcast", "broadcast"),
      };
  }
}

function refuseValue({ kind, name }: Synchronizer): never {
  throw new Slip(`it uses ${name} as a value, but a ${kind} has none that a thread can read.`);
}

function isVariable(part: Part): part is Variable {
  return part.kind === "number" || part.kind === "boolean";
}

function cellValueOf(value: unknown, { kind, name }: Variable): number {
  if (kind === "boolean" ? typeof value === "boolean" : isWhole(value)) return Number(value) | 0;
  const legal = kind === "boolean"
    ? "true or false"
    : `a whole number from -${grouped(MAX_WHOLE)} to ${grouped(MAX_WHOLE)}`;
  throw new Slip(`it sets ${name} to ${quote(value)}, but that holds ${legal}.`);
}
