// A starter model: walkers wander on a grid, and pass on some news when they meet.
// In lockstep's docs folder, tutorial.md walks through this file and models.md lists every field.
import { defineGame } from "@lockstep/lockstep";

export default defineGame({
  name: "starter",
  summary: "walkers pass on some news",

  // The model's parameters. Set one with --walkers 50, or sweep it with --vary walkers=10..50:10.
  rules: {
    size: { kind: "whole", default: 12, min: 2, max: 500, help: "side of the grid" },
    walkers: { kind: "whole", default: 30, min: 1, max: 10_000, help: "walkers on the grid" },
    talk: { kind: "real", default: 0.8, min: 0, max: 1, help: "chance to hear it at a meeting" },
    ticks: { kind: "whole", default: 50, min: 1, max: 100_000, help: "most ticks to play" },
  },

  // The model's outputs. A batch reports the mean of each, with a 95% confidence interval.
  measures: { knowing: "whole", all_know: "binary" },

  // Returns the initial state, as JSON-like data. Use `random`, never Math.random, for every draw.
  setup({ rules, random }) {
    const walkers = Array.from({ length: rules.walkers }, (_, index) => ({
      x: random.draw(rules.size),
      y: random.draw(rules.size),
      knows: index === 0,
    }));
    return { walkers };
  },

  // Advances the model by one tick (time step), changing the state in place.
  apply({ walkers }, { rules: { size, talk }, random, emit }) {
    for (const walker of walkers) {
      // Step -1, 0 or 1 along each axis. The grid wraps around at its edges.
      walker.x = (walker.x + random.pick([-1, 0, 1]) + size) % size;
      walker.y = (walker.y + random.pick([-1, 0, 1]) + size) % size;
    }
    const squaresWithNews = new Set(
      walkers.filter(({ knows }) => knows).map(({ x, y }) => y * size + x),
    );
    for (const [id, walker] of walkers.entries()) {
      if (walker.knows || !squaresWithNews.has(walker.y * size + walker.x)) continue;
      walker.knows = random.float() < talk;
      // Record an event for the log and the replay. `emit` is undefined when no log is kept.
      if (walker.knows) emit?.({ role: "walker", id, action: "hears" });
    }
  },

  // Returns true when the run should end. lockstep keeps the current tick in `state.tick`.
  isOver: ({ walkers, tick }, rules) => tick >= rules.ticks || walkers.every(({ knows }) => knows),

  // Returns the measures for the current state. It can be called at any tick.
  measure({ walkers }) {
    const knowing = walkers.filter(({ knows }) => knows).length;
    return { knowing, all_know: knowing === walkers.length };
  },

  // The picture for replays and live pages. Walkers who know are drawn last, on top of the others.
  frame: ({ walkers }, { size }) => ({
    points: walkers.toSorted((a, b) => Number(a.knows) - Number(b.knows))
      .map(({ x, y, knows }) => ({ x, y, kind: knows ? "knows" : "unaware" })),
    width: size,
    legend: { unaware: "grey", knows: "red" },
  }),
});
