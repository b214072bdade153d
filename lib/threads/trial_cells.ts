import type { Cells } from "./step.ts";

/** Hears of each use of a cell. */
export interface Watcher {
  see(cell: number, isWrite: boolean): void;
}

/** A memory on which a step is tried and taken back, once for each way that it can go. */
export class TrialCells implements Cells {
  readonly memory: Int32Array;
  /** The way of each choice in the present trial. */
  readonly ways: number[] = [];
  readonly #watcher?: Watcher;
  /** How many ways each of those choices has. */
  readonly #counts: number[] = [];
  #chosen = 0;
  /** Each cell that was changed, and then its value before. */
  readonly #changes: number[] = [];
  #changed = 0;

  constructor(memory: Int32Array, watcher?: Watcher) {
    this.memory = memory;
    this.#watcher = watcher;
  }

  get hasChanged(): boolean {
    return this.#changed > 0;
  }

  read(cell: number): number {
    this.#watcher?.see(cell, false);
    return this.memory[cell];
  }

  write(cell: number, value: number): void {
    this.#watcher?.see(cell, true);
    if (this.memory[cell] === value) return;
    this.#changes[this.#changed++] = cell;
    this.#changes[this.#changed++] = this.memory[cell];
    this.memory[cell] = value;
  }

  choose(count: number): number {
    this.#counts[this.#chosen] = count;
    return this.ways[this.#chosen++] ??= 0;
  }

  /** Takes back the trial's writes. */
  undo(): void {
    for (; this.#changed > 0; this.#changed -= 2) {
      this.memory[this.#changes[this.#changed - 2]] = this.#changes[this.#changed - 1];
    }
    this.#chosen = 0;
  }

  /** Moves on to the next combination of ways, as an odometer does. After the last there is none. */
  nextWay(): boolean {
    const { ways } = this;
    while (ways.length > 0) {
      const last = ways.length - 1;
      if (++ways[last] < this.#counts[last]) return true;
      ways.pop();
    }
    return false;
  }
}
