// A user's thread as steps: the operations of its tree, done on the machine's memory.
import type { Place } from "../../engine/program.ts";
import { counted } from "../../engine/text.ts";
import type { Cells, Harm, Step, StepKind, StepResult } from "../step.ts";
import { spellStep } from "../words.ts";
import type { Layout } from "./layout.ts";
import { isRetry } from "./loops.ts";
import { type Actor, awaitedBy, detailOf, lockNeededBy, misuseBy, perform } from "./operations.ts";
import { Point } from "./point.ts";
import type { ThreadCode } from "./thread_code.ts";
import { ThreadTree } from "./thread_tree.ts";

/** The most operations that the words for one step list. */
const LISTED_OPERATIONS = 8;

/** What all of a program's threads have in common. */
export interface Setting {
  readonly layout: Layout;
  readonly names: readonly string[];
  /** How often each thread runs, and how often a search lets it. Either may be `Infinity`. */
  readonly turns: number;
  readonly maxTurns: number;
  /** Checks the program's `always`. */
  checkAlways(cells: Cells): Harm | undefined;
}

/** Where a thread is after some operations. */
type Arrival = Pick<StepResult, "next" | "harm" | "closesLoop" | "isStalling">;

/** One thread of a user's program. */
export class UserThread implements Actor {
  readonly thread: number;
  readonly layout: Layout;
  readonly setting: Setting;
  readonly tree: ThreadTree;
  readonly #code: ThreadCode;
  /** The step at each point that it has reached. For a loop's end, that is the one at its start. */
  readonly #steps = new Map<Point, UserStep>();
  /** The points that lie on a round that only waits again. */
  readonly #retries = new Set<Point>();
  readonly #end: Step;
  readonly #limit: Step;

  /** With `refuted`, it folds every loop but those. */
  constructor(
    code: ThreadCode,
    { thread, setting, refuted }: {
      thread: number;
      setting: Setting;
      refuted?: ReadonlySet<string>;
    },
  ) {
    const halt = (kind: "end" | "limit"): Step =>
      new UserStep(new Point({ kind, cell: 0, value: 0, isInside: false }), this);
    this.thread = thread;
    this.layout = setting.layout;
    this.setting = setting;
    this.tree = new ThreadTree(code, refuted);
    this.#code = code;
    this.#end = halt("end");
    this.#limit = halt("limit");
  }

  /** Its first step. */
  start(): Arrival {
    const { root } = this.tree;
    const { turns } = this.setting;
    if (root.kind === "return" && turns === Infinity) {
      throw this.#code.fault(
        "never reaches a step: it returns without using shared, and repeats starts it again. " +
          "Give it something to do, or give the program fewer threads",
      );
    }
    if (root.kind === "return" || turns === 0) return { next: this.#end };
    return root.kind === "fail" ? this.fail(root.message!, root) : { next: this.#stepAt(root) };
  }

  /** Where it is once a step's operations have led it to a point. */
  arrive(point: Point, cells: Cells): Arrival {
    if (point.kind === "fail") return this.fail(point.message!, point);
    if (point.kind === "return") return this.#endTurn(cells);
    const next = this.#stepAt(point);
    // A thread that can return gets on by doing so. One that never does is a loop of work, and is
    // held up only where it waits again. One that stays in a loop by its own choice is not.
    const isStalling = this.tree.canReturn
      ? point.parent!.kind !== "choose"
      : this.#retries.has(point);
    return { next, closesLoop: next.point !== point, isStalling };
  }

  /** It fails the program, and so ends. */
  fail(what: string, point: Point): Arrival {
    const { thread } = this;
    const message = `${this.#code.name} ${what}`;
    const harm: Harm = { verdict: "failed", message, thread, place: this.tree.locate(point) };
    return { next: this.#end, harm };
  }

  #endTurn(cells: Cells): Arrival {
    const { turns, maxTurns } = this.setting;
    if (turns === 1) return { next: this.#end };
    const next = this.#stepAt(this.tree.root);
    if (Math.min(turns, maxTurns) === Infinity) return { next, closesLoop: true };
    const cell = this.layout.turnsCell(this.thread);
    const taken = cells.read(cell) + 1;
    cells.write(cell, taken);
    return { next: taken >= turns ? this.#end : taken >= maxTurns ? this.#limit : next };
  }

  #stepAt(point: Point): UserStep {
    let step = this.#steps.get(point);
    if (step !== undefined) return step;
    const loop = this.tree.loopAt(point);
    step = loop === undefined ? new UserStep(point, this) : this.#stepAt(loop.head);
    this.#steps.set(point, step);
    if (loop !== undefined && isRetry(loop.round)) {
      for (let on = point; on !== loop.head; on = on.parent!) this.#retries.add(on);
    }
    return step;
  }
}

/** One operation, or `until` or `atomically` with all that is inside it. */
class UserStep implements Step {
  readonly point: Point;
  readonly owner: UserThread;
  readonly kind: StepKind;
  readonly cell: number;
  readonly phase = 0;
  readonly commutes: boolean;
  readonly neededLock?: number;
  id = -1;

  constructor(point: Point, owner: UserThread) {
    this.point = point;
    this.owner = owner;
    this.kind = point.kind as StepKind;
    this.cell = point.cell;
    this.commutes = point.kind === "unlock" || point.kind === "release";
    this.neededLock = lockNeededBy(point);
  }

  get isFirstOfTurn(): boolean {
    return this.point.depth === 0;
  }

  get isBlock(): boolean {
    return this.kind === "until" || this.kind === "atomically";
  }

  isPossible(cells: Cells): boolean {
    if (this.kind === "end" || this.kind === "limit") return false;
    if (this.isBlock) return this.#findBlocker(cells) === undefined;
    return awaitedBy(this.point, cells, this.owner) === undefined;
  }

  awaited(cells: Cells): readonly number[] {
    if (this.isBlock) return this.#findBlocker(cells) ?? [];
    return [awaitedBy(this.point, cells, this.owner) ?? this.cell];
  }

  take(cells: Cells): StepResult {
    const { owner } = this;
    const results: number[] = [];
    let { point } = this;
    let hasWritten = false;
    let arrival: Arrival | undefined;
    do {
      const misuse = misuseBy(point, cells, owner);
      results.push(misuse === undefined ? perform(point, cells, owner) : 0);
      hasWritten ||= point.kind === "write";
      if (misuse === undefined) point = owner.tree.after(point, results.at(-1)!);
      else arrival = owner.fail(misuse, point);
    } while (arrival === undefined && point.isInside);
    const broken = hasWritten ? owner.setting.checkAlways(cells) : undefined;
    arrival ??= owner.arrive(point, cells);
    return new UserStepResult(this, broken ? { ...arrival, harm: broken } : arrival, results);
  }

  locate(): Place | undefined {
    if (this.kind === "end" || this.kind === "limit") return undefined;
    return this.owner.tree.locate(this.point);
  }

  /** Tries what is inside a block, changing nothing. If that must wait, it gives the cells why. */
  #findBlocker(real: Cells): number[] | undefined {
    const { owner } = this;
    const cells = new DraftCells(real);
    const read: number[] = [];
    for (let point = owner.tree.after(this.point, 0); point.isInside;) {
      if (point.kind === "block") return read;
      const awaited = awaitedBy(point, cells, owner);
      if (awaited !== undefined) return [awaited];
      // Nothing after a choice may wait, and a misuse ends the program.
      if (point.kind === "choose" || misuseBy(point, cells, owner) !== undefined) break;
      if (point.kind === "read" && !read.includes(point.cell)) read.push(point.cell);
      point = owner.tree.after(point, perform(point, cells, owner));
    }
    return undefined;
  }
}

class UserStepResult implements StepResult {
  readonly step: UserStep;
  readonly next: Step;
  readonly harm?: Harm;
  readonly closesLoop?: boolean;
  readonly isStalling?: boolean;
  /** What each of its operations gave. */
  readonly #results: readonly number[];

  constructor(step: UserStep, arrival: Arrival, results: readonly number[]) {
    this.step = step;
    this.next = arrival.next;
    this.harm = arrival.harm;
    this.closesLoop = arrival.closesLoop;
    this.isStalling = arrival.isStalling;
    this.#results = results;
  }

  describe(): string {
    const { layout, names } = this.step.owner.setting;
    let { point } = this.step;
    if (!this.step.isBlock) return detailOf(point, { result: this.#results[0], layout, names });
    const parts: string[] = [];
    for (let i = 1; i < Math.min(this.#results.length, LISTED_OPERATIONS + 1); i++) {
      point = point.child(this.#results[i - 1])!;
      const detail = detailOf(point, { result: this.#results[i], layout, names });
      parts.push(spellStep(point.kind, detail));
    }
    const unlisted = this.#results.length - 1 - parts.length;
    return [...parts, ...unlisted > 0 ? [`and ${counted(unlisted, "more use")}`] : []].join(", ");
  }
}

/** A memory whose writes are kept aside. */
class DraftCells implements Cells {
  readonly memory: Cells["memory"];
  readonly #real: Cells;
  #written?: Map<number, number>;

  constructor(real: Cells) {
    this.memory = real.memory;
    this.#real = real;
  }

  read(cell: number): number {
    return this.#written?.get(cell) ?? this.#real.read(cell);
  }

  write(cell: number, value: number): void {
    (this.#written ??= new Map()).set(cell, value);
  }

  choose(): number {
    return 0;
  }
}
