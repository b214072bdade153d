import type { Place } from "../../engine/program.ts";
import { hasResult, type Operation } from "./operations.ts";
import type { Done, Shown } from "./thread_code.ts";

/**
 * A point in one thread's run: the operation that comes next, after one history. A thread's points
 * make a tree, which branches by what each read finds and each choice gives.
 */
export class Point implements Operation, Done {
  readonly kind: Operation["kind"];
  readonly cell: number;
  readonly value: number;
  readonly isInside: boolean;
  readonly message?: string;
  readonly parent?: Point;
  /** The result of the parent's operation that leads here. */
  readonly result: number;
  /** How many operations come before it. */
  readonly depth: number;
  /** A hash of the kinds and cells of those and of its own, whatever their values. */
  readonly shape: number;
  /** Its line, once that has been looked up. */
  place?: Place;
  #only?: Point;
  #byResult?: Map<number, Point>;

  constructor(shown: Shown, { parent, result = 0 }: { parent?: Point; result?: number } = {}) {
    this.kind = shown.kind;
    this.cell = shown.cell;
    this.value = shown.value;
    this.isInside = shown.isInside;
    this.message = shown.message;
    this.place = shown.place;
    this.parent = parent;
    this.result = result;
    this.depth = parent === undefined ? 0 : parent.depth + 1;
    this.shape = hashOf(`${shown.kind} ${shown.cell}`, parent?.shape ?? 0);
    if (parent === undefined) return;
    if (hasResult(parent)) (parent.#byResult ??= new Map()).set(result, this);
    else parent.#only = this;
  }

  /** The operation that leads here. With `result`, that makes a point an entry of a history. */
  get operation(): Point {
    return this.parent!;
  }

  /** The points that are known to follow it. */
  get children(): Point[] {
    return this.#only === undefined ? [...this.#byResult?.values() ?? []] : [this.#only];
  }

  /** The point that follows this result of its operation, if that is known. */
  child(result: number): Point | undefined {
    return this.#only ?? this.#byResult?.get(result);
  }

  /** What the thread has done on the way here, from its start or from an earlier point. */
  history(from?: Point): Point[] {
    const history: Point[] = [];
    for (let point = this as Point; point !== from && point.parent; point = point.parent) {
      history.push(point);
    }
    return history.reverse();
  }
}

function hashOf(text: string, before: number): number {
  let hash = before;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash, 31) + text.charCodeAt(i) | 0;
  return hash;
}
