import type { Place } from "../../engine/program.ts";
import { grouped } from "../../engine/text.ts";
import { atPlace } from "../words.ts";
import {
  candidateLoops,
  goesRound,
  isSpin,
  keyOf,
  leadsTo,
  type Loop,
  MAX_OPERATIONS,
  refutedLoops,
} from "./loops.ts";
import { hasResult } from "./operations.ts";
import { Point } from "./point.ts";
import type { Done, ThreadCode } from "./thread_code.ts";

// Operations that give the code nothing need no play each.
const OPERATIONS_AHEAD = 16;

/** All that one thread has been seen to do. It grows as the machine asks what comes next. */
export class ThreadTree {
  readonly root: Point;
  /** How many points it has. */
  size = 0;
  /** The loops that have been folded, by the point at which each starts. */
  readonly loops = new Map<Point, Loop[]>();
  readonly #code: ThreadCode;
  readonly #refuted?: Set<string>;
  readonly #finiteShapes = new Set<string>();

  /** With `refuted`, it folds every loop but those, and adds to them. */
  constructor(code: ThreadCode, refuted?: Set<string>) {
    this.#code = code;
    this.#refuted = refuted;
    this.root = this.#grow([]);
  }

  /** The point that follows an operation, which gave this result. */
  after(point: Point, result: number): Point {
    const known = point.child(result);
    if (known !== undefined) return known;
    if (point.depth >= MAX_OPERATIONS) {
      throw this.#code.fault(
        `takes more than ${grouped(MAX_OPERATIONS)} steps without returning` +
          `${
            atPlace(this.locate(point))
          }. In place of a long loop, let run() do one round of it, ` +
          "and give the program repeats: true, or the number of rounds",
      );
    }
    return this.#grow([...point.history(), {
      operation: point,
      result: hasResult(point) ? result : 0,
    }]);
  }

  /** The loop to fold, if the thread has come round one at this point. A bare spin is an error. */
  loopAt(end: Point): Loop | undefined {
    for (const loop of candidateLoops(end)) {
      if (isSpin(loop.round) && goesRound(loop, this.#code)) throw this.#spinError(end);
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
    this.#code.play({ history, ahead: 1, onOperation: (i, here) => points[i].place ??= here() });
    return point.place;
  }

  /**
   * Plays every way through the tree again, now that all threads have been played, and then with
   * extra rounds of its loops. It yields between plays, and returns whether the loops all passed.
   */
  *test(): Generator<void, boolean> {
    let hasPassed = true;
    const open = [{ point: this.root, loops: [] as Loop[] }];
    for (const { point, loops: before } of open) {
      const loops = [...before, ...this.loops.get(point) ?? []];
      const { children } = point;
      for (const child of children) open.push({ point: child, loops });
      if (children.length > 0) continue;
      this.#confirm(point);
      const refuted = loops.length === 0 ? [] : refutedLoops(point, { code: this.#code, loops });
      for (const loop of refuted) this.#refuted!.add(keyOf(loop));
      hasPassed &&= refuted.length === 0;
      yield;
    }
    return hasPassed;
  }

  /** Adds the points that follow a history, and returns the first. */
  #grow(history: readonly Done[]): Point {
    const { repeated, shown } = this.#code.play({ history, ahead: OPERATIONS_AHEAD });
    if (repeated < history.length) throw this.#driftError(history[repeated].operation as Point);
    const last = history.at(-1);
    const first = new Point(shown[0], { parent: last?.operation as Point, result: last?.result });
    let point = first;
    for (const operation of shown.slice(1)) point = new Point(operation, { parent: point });
    this.size += shown.length;
    // All that comes before is played again as the tree grows, but the end of a turn would not be.
    if (point.kind === "return" || point.kind === "fail") this.#confirm(point);
    return first;
  }

  #confirm(point: Point): void {
    const history = point.history();
    if (leadsTo(point, { code: this.#code, history })) return;
    const { repeated } = this.#code.play({ history, ahead: 1 });
    throw this.#driftError(history[repeated]?.operation ?? point);
  }

  #mayFold(loop: Loop, end: Point): boolean {
    if (this.#refuted === undefined) return false;
    // A loop with a count is met with every mix of values, and would be played out for each.
    const shape = `${end.shape} ${loop.head.depth}`;
    if (this.#finiteShapes.has(shape) || this.#refuted.has(keyOf(loop))) return false;
    if (goesRound(loop, this.#code)) return true;
    this.#finiteShapes.add(shape);
    return false;
  }

  #spinError(point: Point): Error {
    return this.#code.fault(
      `spins${atPlace(this.locate(point))}: it reads the same values again and again. Wait with ` +
        "until(() => ...) instead, or with until(test, then) to test and set in one step",
    );
  }

  #driftError(point: Point): Error {
    return this.#code.fault(
      `acts otherwise when it is played again${
        atPlace(this.#code.locateAfter(point.history()))
      }. ` +
        "lockstep plays a thread many times, so it may keep state only in shared and in the local " +
        "variables of run(), and may draw only with choose(n)",
    );
  }
}
