// What each thing that a thread does with the shared values means, and how it is put in words.
import { quote } from "../../engine/text.ts";
import type { Cells, StepKind } from "../step.ts";
import type { Layout } from "./layout.ts";

const FREE = 0;
const AWAKE = 0;

/** What `signal` gives when no thread sleeps there. */
const NOBODY = -1;

/**
 * One thing that a thread does. Most are steps, but those inside `until` or `atomically` are parts
 * of that one step. Three kinds say why the code went no further: it did `return`, it did `fail`, or
 * the test of `until` was false and it must `block`.
 */
export interface Operation {
  readonly kind: Exclude<StepKind, "poll"> | "return" | "fail" | "block";
  readonly cell: number;
  /** What is written, the ways of a choice, a barrier's threads, or the cell of a wait's mutex. */
  readonly value: number;
  /** Whether it is inside `until` or `atomically`. */
  readonly isInside: boolean;
  /** For a failure, what follows the thread's name. */
  readonly message?: string;
}

/** A thread, and the memory that it uses. */
export interface Actor {
  readonly thread: number;
  readonly layout: Layout;
}

/** Whether two operations are alike in all ways. */
export function isSame(a: Operation, b: Operation): boolean {
  return a.kind === b.kind && a.cell === b.cell && a.value === b.value &&
    a.isInside === b.isInside && a.message === b.message;
}

/** Whether the thread's code gets a value from it. */
export function hasResult({ kind }: Operation): boolean {
  return kind === "read" || kind === "choose";
}

/** The cell that an operation must wait for, if it cannot be done now. */
export function awaitedBy(
  { kind, cell, value }: Operation,
  cells: Cells,
  { thread, layout }: Actor,
): number | undefined {
  switch (kind) {
    case "lock":
      return cells.read(cell) === FREE ? undefined : cell;
    case "acquire":
      return cells.read(cell) > 0 ? undefined : cell;
    case "pass":
      return cells.read(layout.sleepCell(thread)) === AWAKE ? undefined : cell;
    case "wake":
      if (cells.read(layout.sleepCell(thread)) !== AWAKE) return cell;
      return cells.read(value) === FREE ? undefined : value;
  }
}

/** The cell of the mutex that an operation takes. A thread that wakes takes that of its wait. */
export function lockNeededBy({ kind, cell, value }: Operation): number | undefined {
  return kind === "lock" ? cell : kind === "wake" ? value : undefined;
}

/** How an operation misuses a mutex, if it does, in words that follow the thread's name. */
export function misuseBy(
  { kind, cell, value }: Operation,
  cells: Cells,
  { thread, layout }: Actor,
): string | undefined {
  if (kind === "unlock" && cells.read(cell) !== thread + 1) {
    return `released ${quote(layout.nameOf(cell))}, which it does not hold.`;
  }
  if (kind === "sleep" && cells.read(value) !== thread + 1) {
    return `waited on ${quote(layout.nameOf(cell))} without holding ${
      quote(layout.nameOf(value))
    }.`;
  }
}

/** Does an operation that need not wait. It gives what was read or chosen, or who was signalled. */
export function perform(operation: Operation, cells: Cells, { thread, layout }: Actor): number {
  const { kind, cell, value } = operation;
  switch (kind) {
    case "read":
      return cells.read(cell);
    case "choose":
      return value > 1 ? cells.choose(value) : 0;
    case "write":
      cells.write(cell, value);
      break;
    case "lock":
      cells.write(cell, thread + 1);
      break;
    case "unlock":
      cells.write(cell, FREE);
      break;
    case "acquire":
      cells.write(cell, cells.read(cell) - 1);
      break;
    case "release":
      cells.write(cell, cells.read(cell) + 1);
      break;
    case "sleep":
      cells.write(value, FREE);
      cells.write(layout.sleepCell(thread), cell);
      break;
    case "wake":
      cells.write(value, thread + 1);
      break;
    case "signal": {
      const sleepers = sleepersAt(cell, cells, layout);
      if (sleepers.length === 0) return NOBODY;
      const woken = sleepers[sleepers.length > 1 ? cells.choose(sleepers.length) : 0];
      cells.write(layout.sleepCell(woken), AWAKE);
      return woken;
    }
    case "broadcast":
      for (const one of sleepersAt(cell, cells, layout)) cells.write(layout.sleepCell(one), AWAKE);
      break;
    case "barrier": {
      const sleepers = sleepersAt(cell, cells, layout);
      if (sleepers.length + 1 < value) cells.write(layout.sleepCell(thread), cell);
      else for (const one of sleepers) cells.write(layout.sleepCell(one), AWAKE);
    }
  }
  return 0;
}

/** What an operation used, and with which value. `result` is what `perform` gave. */
export function detailOf(
  { kind, cell, value }: Operation,
  { result, layout, names }: { result: number; layout: Layout; names: readonly string[] },
): string {
  if (kind === "read") return layout.describe(cell, result);
  if (kind === "write") return layout.describe(cell, value);
  if (kind === "choose") return String(result);
  if (kind !== "signal") return layout.nameOf(cell);
  return `${layout.nameOf(cell)}, waking ${result === NOBODY ? "nobody" : names[result]}`;
}

function sleepersAt(cell: number, cells: Cells, layout: Layout): number[] {
  const sleepers: number[] = [];
  for (let thread = 0; thread < layout.threadCount; thread++) {
    if (cells.read(layout.sleepCell(thread)) === cell) sleepers.push(thread);
  }
  return sleepers;
}
