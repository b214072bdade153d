import type { Place } from "../../engine/program.ts";
import { grouped } from "../../engine/text.ts";
import { atPlace } from "../words.ts";
import { candidateLoops, goesRound, isSpin, keyOf, type Loop, MAX_OPERATIONS } from "./loops.ts";
import { hasResult, isSame } from "./operations.ts";
import { Point } from "./point.ts";
import type { ThreadCode } from "./thread_code.ts";

// Operations that give the code nothing need no play each.
const OPERATIONS_AHEAD = 16;

/** All that one thread has been seen to do. It grows as the machine asks what comes next. */
export class ThreadTree {
  readonly code: ThreadCode;
  readonly root: Point;
  /** Whether the thread has been seen to return. */
  canReturn = false;
  /** How many points it has. */
  size = 0;
  /** The loops that have been folded, by the point at which each starts. */
  readonly loops = new Map<Point, Loop[]>();
  readonly #refuted?: ReadonlySet<string>;
  readonly #finiteShapes = new Set<string>();

  /** With `refuted`, it folds every loop but those. */
  constructor(code: ThreadCode, refuted?: ReadonlySet<string>) {
    this.code = code;
    this.#refuted = refuted;
    this.root = this.#grow([]);
  }

  /** The point that follows an operation, which gave this result. */
  after(point: Point, result: number): Point {
    const known = point.child(result);
    if (known !== undefined) return known;
    if (point.depth >= MAX_OPERATIONS) {
      const where = atPlace(this.locate(point));
      throw this.code.fault(
        `takes more than ${grouped(MAX_OPERATIONS)} steps without returning${where}. In place of ` +
          "a long loop, let run() do one round of it, and give the program repeats: true, or the " +
          "number of rounds",
      );
    }
    const done = { operation: point, result: hasResult(point) ? result : 0 };
    return this.#grow([...point.history(), done]);
  }

  /** The loop to fold, if the thread has come round one at this point. A bare spin is an error. */
  loopAt(end: Point): Loop | undefined {
    for (const loop of candidateLoops(end)) {
      if (isSpin(loop.round) && goesRound(loop, this.code)) throw this.#spinError(end);
      if (!this.#mayFold(loop, end)) continue;
      this.loops.set(loop.head, [...this.loops.get(loop.head) ?? [], loop]);
      return loop;
    }
  }

  /** The line of a point's operation. */
  locate(point: Point): Place | undefined {
    if (point.place !== undefined) return point.place;
    // One play finds the lines of all the points on the way, and of any that are sure to follow.
    let last = point;
    while (last.children.length === 1) [last] = last.children;
    const history = last.history();
    const points = [...history.map(({ operation }) => operation), last];
    this.code.play({ history, ahead: 1, onOperation: (i, here) => points[i].place ??= here() });
    return point.place;
  }

  /** Plays the way to a point again, and throws if it is other. `between` runs at each operation. */
  confirm(point: Point, between?: () => void): void {
    const history = point.history();
    const { repeated, shown } = this.code.play({ history, ahead: 1, onOperation: between });
    if (repeated === history.length && isSame(shown[0], point)) return;
    throw this.#driftError(history[repeated]?.operation ?? point);
  }

  /** Adds the points that follow a history, and returns the first. */
  #grow(history: readonly { operation: Point; result: number }[]): Point {
    const { repeated, shown } = this.code.play({ history, ahead: OPERATIONS_AHEAD });
    if (repeated < history.length) throw this.#driftError(history[repeated].operation);
    const last = history.at(-1);
    const first = new Point(shown[0], { parent: last?.operation, result: last?.result });
    let point = first;
    for (const operation of shown.slice(1)) point = new Point(operation, { parent: point });
    this.size += shown.length;
    this.canReturn ||= point.kind === "return";
    // All that comes before is played again as the tree grows, but the end of a turn would not be.
    if (point.kind === "return" || point.kind === "fail") this.confirm(point);
    return first;
  }

  #mayFold(loop: Loop, end: Point): boolean {
    if (this.#refuted === undefined) return false;
    // A loop with a count is met with every mix of values, and would be played out for each.
    const shape = `${end.shape} ${loop.head.depth}`;
    if (this.#finiteShapes.has(shape) || this.#refuted.has(keyOf(loop))) return false;
    if (goesRound(loop, this.code)) return true;
    this.#finiteShapes.add(shape);
    return false;
  }

  #spinError(point: Point): Error {
    return this.code.fault(
      `spins${atPlace(this.locate(point))}: it reads the same values again and again. Wait with ` +
        "until(() => ...) instead, or with until(test, then) to test and set in one step",
    );
  }

  #driftError(point: Point): Error {
    const where = atPlace(this.code.locateAfter(point.history()));
    return this.code.fault(
      `acts otherwise when it is played again${where}. lockstep plays a thread many times, so it ` +
        "may keep state only in shared and in the local variables of run(), and may draw only " +
        "with choose(n)",
    );
  }
}
