// A dice game for the benchmark and the tests of the search.
import { defineGame } from "../../mod.ts";

/** Pig: roll to add to this turn's points, or hold to keep them. A 1 loses them. */
export const pig = defineGame({
  name: "pig",
  rules: { goal: { kind: "whole", default: 50, min: 1, max: 1_000, help: "points that win" } },
  measures: { win_1: "binary", win_2: "binary" },
  setup: () => ({ banked: [0, 0], atStake: 0, mover: 0 }),
  turns: { toMove: ({ mover }) => mover, legalMoves: () => ["roll", "hold"] },
  apply(state, { seat, move, random }) {
    const die = move === "roll" ? 1 + random.draw(6) : 0;
    if (die > 1) state.atStake += die;
    else {
      if (move === "hold") state.banked[seat] += state.atStake;
      state.atStake = 0;
      state.mover = 1 - seat;
    }
  },
  isOver: ({ banked }, { goal }) => banked[0] >= goal || banked[1] >= goal,
  measure: ({ banked }, { goal }) => ({ win_1: banked[0] >= goal, win_2: banked[1] >= goal }),
});
