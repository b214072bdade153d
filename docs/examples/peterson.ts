// Peterson's lock for two threads, made of plain reads and writes. It is correct only if a thread
// sets its flag before it gives up the turn. In the other order, both threads can enter at once.
import { defineProgram } from "@lockstep/lockstep";

export default defineProgram({
  name: "peterson",
  summary: "Peterson's lock",
  rules: {
    first: {
      kind: "choice",
      values: ["turn", "flag"],
      default: "turn",
      help: "what a thread writes first",
    },
  },
  shared: () => ({ wants: [false, false], turn: 0, isInside: [false, false] }),
  threads: 2,
  repeats: true,
  run(shared, { id, rules, until }) {
    const other = 1 - id;
    if (rules.first === "flag") {
      shared.wants[id] = true;
      shared.turn = other;
    } else {
      shared.turn = other;
      shared.wants[id] = true;
    }
    until(() => !shared.wants[other] || shared.turn === id);
    shared.isInside[id] = true;
    shared.isInside[id] = false;
    shared.wants[id] = false;
  },
  always: ({ isInside }) => !(isInside[0] && isInside[1]),
});
