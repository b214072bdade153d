// A bounded buffer with one condition variable, and two classic mistakes. A thread that waits
// under `if`, not `while`, continues even if another thread got there first. And `signal` may wake
// a thread of the wrong kind, which leaves every thread asleep.
import { condition, defineProgram, mutex } from "@lockstep/lockstep";

export default defineProgram({
  name: "buffer",
  summary: "producers and consumers share a bounded buffer",
  rules: {
    producers: { kind: "whole", default: 1, min: 1, max: 4, help: "threads that put items in" },
    consumers: { kind: "whole", default: 2, min: 1, max: 4, help: "threads that take items out" },
    capacity: { kind: "whole", default: 1, min: 1, max: 8, help: "the items that it holds" },
    test: { kind: "choice", values: ["if", "while"], default: "if", help: "how a thread tests" },
    wake: {
      kind: "choice",
      values: ["signal", "broadcast"],
      default: "broadcast",
      help: "how a thread wakes the others",
    },
  },
  shared: () => ({ items: 0, lock: mutex(), changed: condition() }),
  threads: (rules) => [
    ...Array<string>(rules.producers).fill("Producer"),
    ...Array<string>(rules.consumers).fill("Consumer"),
  ],
  repeats: true,
  run(shared, { id, rules }) {
    const { lock, changed } = shared;
    const isProducer = id < rules.producers;
    const mustWait = (): boolean => shared.items === (isProducer ? rules.capacity : 0);

    lock.acquire();
    if (rules.test === "while") {
      while (mustWait()) changed.wait(lock);
    } else if (mustWait()) changed.wait(lock);
    shared.items += isProducer ? 1 : -1;
    if (rules.wake === "signal") changed.signal();
    else changed.broadcast();
    lock.release();
  },
  always: ({ items }, rules) => items >= 0 && items <= rules.capacity,
});
