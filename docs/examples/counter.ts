// Threads add to one counter. Without the lock, two can read the same count and lose an update.
import { defineProgram, mutex } from "@lockstep/lockstep";

export default defineProgram({
  name: "counter",
  summary: "threads add to one counter",
  rules: {
    workers: { kind: "whole", default: 2, min: 1, max: 8, help: "threads that add" },
    times: { kind: "whole", default: 1, min: 1, max: 1000, help: "how often each adds" },
    locked: { kind: "switch", default: false, help: "whether they take the lock" },
  },
  shared: () => ({ count: 0, lock: mutex() }),
  threads: (rules) => rules.workers,
  repeats: (rules) => rules.times,
  run(shared, { rules }) {
    if (rules.locked) shared.lock.acquire();
    shared.count += 1; // A read and then a write: two steps.
    if (rules.locked) shared.lock.release();
  },
  atEnd: (shared, rules) => shared.count === rules.workers * rules.times,
  measures: { count: "whole" },
  measure: ({ count }) => ({ count }),
});
