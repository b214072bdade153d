import type { Task } from "../../experiments/task.ts";

/** Tasks, read only as they are needed, and cut wherever their runs are to be divided. */
export class TaskQueue<T extends Task> {
  readonly #source: Iterator<T, undefined>;
  #rest?: T;

  constructor(tasks: Iterable<T>) {
    this.#source = tasks[Symbol.iterator]();
  }

  /** The tasks, and parts of tasks, that make up the next runs. Only the last are fewer. */
  take(runs: number): T[] {
    const taken: T[] = [];
    while (runs > 0) {
      const task = this.#rest ?? this.#source.next().value;
      if (task === undefined) break;
      const count = Math.min(task.count, runs);
      const left = task.count - count;
      if (count > 0) taken.push({ ...task, count });
      this.#rest = left > 0
        ? { ...task, firstSeed: task.firstSeed + count, count: left }
        : undefined;
      runs -= count;
    }
    return taken;
  }
}
