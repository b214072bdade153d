// The dining philosophers, who eat for ever. If each takes the left fork first, they can deadlock
// with one fork each. If each takes the lower-numbered fork first, no deadlock is possible.
import { defineProgram, mutex } from "@lockstep/lockstep";

export default defineProgram({
  name: "philosophers",
  summary: "the dining philosophers",
  rules: {
    seats: { kind: "whole", default: 3, min: 2, max: 20, help: "philosophers, and forks" },
    ordered: { kind: "switch", default: false, help: "whether the lower fork is taken first" },
  },
  shared: (rules) => ({ forks: Array.from({ length: rules.seats }, () => mutex()) }),
  threads: (rules) => rules.seats,
  repeats: true,
  run({ forks }, { id, rules }) {
    const left = id;
    const right = (id + 1) % rules.seats;
    const [first, second] = rules.ordered && right < left ? [right, left] : [left, right];
    forks[first].acquire();
    forks[second].acquire();
    // Eat.
    forks[second].release();
    forks[first].release();
  },
});
