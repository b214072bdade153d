// Partial-order reduction: which steps a search may take without trying the other threads first.
//
// Two uses of a cell conflict if they are by different threads in the same phase, one of them is a
// write, and no lock is held during both. A step whose cells have no conflict gives the same result
// before and after anything that the other threads can do meanwhile, so one order stands for all.
//
// Threads are plain code, so their conflicts are not known beforehand. The search assumes that a
// cell has none until it sees one, and then goes back to the states where it relied on that. When
// it ends with nothing to go back to, the assumptions that are left are true: the first conflict
// that any order would show also shows in the orders that were tried. The method is that of Stoller
// and Cohen, "Optimistic synchronization-based state-space reduction" (2003).
import type { Machine } from "./machine.ts";
import { lockCell, type Step } from "./step.ts";
import type { Watcher } from "./trial_cells.ts";

// A set of locks is a bit mask. To overlook the locks beyond it only costs states.
const MASK_BITS = 30;

/** How one cell has been used in one phase. */
interface CellUse {
  hasConflict: boolean;
  /** Whether a step was taken alone because there was none. */
  isReliedOn: boolean;
  readonly accesses: { thread: number; isWrite: boolean; locks: number }[];
}

/** Watches the steps that a search tries, and tells which of them are independent of all others. */
export class Reduction implements Watcher {
  /** Whether a cell that was relied on has turned out to have a conflict. The search resets it. */
  isStale = false;
  readonly #machine: Machine;
  /** By phase, and then by cell. */
  readonly #uses: CellUse[][] = [];
  /** The locks that each thread holds in the present state. */
  readonly #held: Int32Array;
  #thread = 0;
  #step!: Step;
  /** The cells of the step that is being watched. */
  #touched: CellUse[] = [];

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#held = new Int32Array(machine.next.length);
  }

  /** Takes note of the state that the machine has been put into. */
  enterState(): void {
    const { program, memory } = this.#machine;
    const count = Math.min(program.locks.length, MASK_BITS);
    const first = lockCell(program, 0);
    this.#held.fill(0);
    for (let lock = 0; lock < count; lock++) {
      const holder = memory[first + lock] - 1;
      if (holder >= 0) this.#held[holder] |= 1 << lock;
    }
  }

  /** Whether it is worth trying if a step is independent. */
  mayBeIndependent(step: Step): boolean {
    return step.commutes || !this.#uses[step.phase]?.[step.cell]?.hasConflict;
  }

  /** Begins to watch a thread's next step. */
  watch(thread: number): void {
    this.#thread = thread;
    this.#step = this.#machine.next[thread];
    if (this.#touched.length > 0) this.#touched = [];
  }

  see(cell: number, isWrite: boolean): void {
    const step = this.#step;
    if (cell === step.cell && step.commutes) return;
    const use = (this.#uses[step.phase] ??= [])[cell] ??= newUse();
    this.#touched.push(use);
    if (use.hasConflict) return;
    const thread = this.#thread;
    const locks = this.#held[thread];
    for (const other of use.accesses) {
      if (other.thread === thread) {
        if (other.isWrite === isWrite && other.locks === locks) return;
      } else if ((isWrite || other.isWrite) && (locks & other.locks) === 0) {
        use.hasConflict = true;
        this.isStale ||= use.isReliedOn;
        return;
      }
    }
    use.accesses.push({ thread, isWrite, locks });
  }

  /** Whether the watched step has no conflict so far. If so, the search now relies on that. */
  relyOnStep(): boolean {
    if (this.#touched.some(({ hasConflict }) => hasConflict)) return false;
    for (const use of this.#touched) use.isReliedOn = true;
    return true;
  }
}

function newUse(): CellUse {
  return { hasConflict: false, isReliedOn: false, accesses: [] };
}
