import type { Section } from "./table.ts";

export const HAUNT_VIEWS: Section = {
  name: "haunt views and sprint",
  tests: [
    "tests/games/haunt/strategies_test.ts",
    "tests/games/haunt/rows_test.ts",
    "tests/games/properties_test.ts",
  ],
  faults: {
    "lib/games/haunt/game.ts": [
      ["a view has its hunters' trails", "includes(hunter.index + 1)", "includes(hunter.index)"],
      [
        "a view has the trail of each hunter",
        "actors.includes(hunter.index + 1)",
        "actors[0] === hunter.index + 1",
      ],
      ["a view has the case file", "clues: [],", "clues: [], caseFile: 0,"],
      ["a view has the last meeting", "clues: [],", "clues: [], lastMet: -1,"],
      ["a view has the occupants", "clues: [],", "clues: [], occupants: [],"],
      ["only the random strategy sprints", "strategy === RANDOM", "true"],
    ],
    "lib/games/haunt/hunter_view.ts": [
      [
        "a strategy is not told the ghost",
        "giveUp, capacity }),",
        "giveUp, capacity, ghost: rules.ghost }),",
      ],
      ["teammates are the others", "index !== this.index &&", ""],
      ["teammates are in the house", "room >= 0", "room !== -2"],
      ["the ghost may have been met in the van", "lastMet < 0", "lastMet <= 0"],
      ["a strategy cannot change the trail", "trail.slice()", "trail"],
    ],
    "lib/games/haunt/turns.ts": [
      [
        "a meeting is remembered",
        "world.lastMet = hunter.room",
        "if (world.lastMet < 0) world.lastMet = hunter.room",
      ],
    ],
    "lib/games/haunt/sprint.ts": [
      [
        "a sprint plays those outside",
        "if (hunter.room === GONE) continue;",
        "if (hunter.room < 0) continue;",
      ],
      ["a sprint gives each hunter its stream", "[hunter.index + 1]", "[seats.length + 1]"],
      ["a sprint ends with the game", " && (seats.length > 0 || ghost.room !== GONE)", ""],
      [
        "a sprint plays the ghost first",
        "if (ghost.room !== GONE) ghostTurn(ghostChooses(track, house, ghostRandom));\n      playHunters(seats);",
        "playHunters(seats); if (ghost.room !== GONE) ghostTurn(ghostChooses(track, house, ghostRandom));",
      ],
      ["a sprint skips nobody after an exit", "splice(i--, 1)", "splice(i, 1)"],
      [
        "a sprint carries the ghost's boredom",
        "= from.ghost.boredom",
        "= from.ghost.room === GONE ? from.ghost.boredom : 0",
      ],
      ["a sprint carries the last meeting", "to.lastMet = from.lastMet;", ""],
      ["a sprint carries the clues", "to.clues[room] = from.clues[room];", ""],
      ["a sprint carries the van", "let room = 0", "let room = 1"],
    ],
  },
};
