// A model to start from: walkers wander on a grid, and pass on some news to those whom they meet.
// The manual's models.md describes every field.
import { defineGame } from "@lockstep/lockstep";

export default defineGame({
  name: "starter",
  summary: "walkers pass on some news",

  // Each rule is a flag, such as --walkers 50, and a batch can vary it: --vary walkers=10..50:10.
  rules: {
    size: { kind: "whole", default: 12, min: 2, max: 500, help: "side of the grid" },
    walkers: { kind: "whole", default: 30, min: 1, max: 10_000, help: "walkers on the grid" },
    talk: { kind: "real", default: 0.8, min: 0, max: 1, help: "chance to hear it at a meeting" },
    ticks: { kind: "whole", default: 50, min: 1, max: 100_000, help: "most ticks to play" },
  },

  // What a run reports. A batch gives each measure's mean, with its 95% interval.
  measures: { knowing: "whole", all_know: "binary" },

  // The state at tick 0, as plain data. Take all chance from `random`, so that a seed repeats.
  setup({ rules, random }) {
    const walkers = Array.from({ length: rules.walkers }, (_, index) => ({
      x: random.draw(rules.size),
      y: random.draw(rules.size),
      knows: index === 0,
    }));
    return { walkers };
  },

  // One tick, which changes the state.
  apply({ walkers }, { rules: { size, talk }, random, emit }) {
    for (const walker of walkers) {
      // A step of -1, 0 or 1 each way. Whoever leaves at one edge comes back at the other.
      walker.x = (walker.x + random.pick([-1, 0, 1]) + size) % size;
      walker.y = (walker.y + random.pick([-1, 0, 1]) + size) % size;
    }
    const squaresWithNews = new Set(
      walkers.filter(({ knows }) => knows).map(({ x, y }) => y * size + x),
    );
    for (const [id, walker] of walkers.entries()) {
      if (walker.knows || !squaresWithNews.has(walker.y * size + walker.x)) continue;
      walker.knows = random.float() < talk;
      // An event is a row of the log, and a line in the replay.
      if (walker.knows) emit?.({ role: "walker", id, action: "hears" });
    }
  },

  // lockstep adds `tick` to the state, and counts it.
  isOver: ({ walkers, tick }, rules) => tick >= rules.ticks || walkers.every(({ knows }) => knows),

  measure({ walkers }) {
    const knowing = walkers.filter(({ knows }) => knows).length;
    return { knowing, all_know: knowing === walkers.length };
  },

  // The picture in a replay. Those who know come last, so that the others do not cover them.
  frame: ({ walkers }, { size }) => ({
    points: walkers.toSorted((a, b) => Number(a.knows) - Number(b.knows))
      .map(({ x, y, knows }) => ({ x, y, kind: knows ? "knows" : "unaware" })),
    width: size,
    legend: { unaware: "grey", knows: "red" },
  }),
});
