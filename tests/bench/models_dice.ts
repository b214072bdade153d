// The cheapest game with actors, so that all its time is the engine's and the guards'.
import { defineGame } from "@lockstep/lockstep";

export default defineGame({
  name: "dice",
  rules: { actors: { kind: "whole", default: 100, min: 1, max: 1_000, help: "dice to throw" } },
  measures: { total: "whole" },
  actors: ({ actors }) => actors,
  setup: () => ({ total: 0 }),
  choose: (_state, { random }) => random.draw(6),
  apply(state, { choices }) {
    for (const choice of choices) state.total += choice;
  },
  isOver: ({ tick }) => tick >= 100,
  measure: ({ total }) => ({ total }),
});
