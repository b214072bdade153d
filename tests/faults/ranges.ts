import type { Section } from "./table.ts";

export const RANGES: Section = {
  name: "ranges",
  tests: ["tests/engine/rules_test.ts"],
  faults: {
    "lib/games/continents/rules.ts": [
      ["there may be no epochs", "default: 5, min: 0", "default: 5, min: 1"],
      ["there are 4 continents", "default: 4,", "default: 5,"],
      ["a continent holds at least 1", "default: 5,\n    min: 1", "default: 5,\n    min: 0"],
      ["there may be no travellers", "default: 2,\n    min: 0", "default: 2,\n    min: 1"],
      ["by default the dragon only roams", "default: 0", "default: 1"],
      ["by default the dead stay dead", "default: false", "default: true"],
      ["there are 40 players", "default: 40", "default: 30"],
      ["share-a is at most 100", "max: 100,", "max: 101,"],
      ["a roster replaces share-a", '["players", "shareA"]', '["players"]'],
    ],
    "lib/games/collect/rules.ts": [
      ["a board's side is at least 3", "min: 3", "min: 2"],
      ["a board has at most 8 players", "max: 8", "max: 9"],
      ["item-percent is at most 100", "max: 100,", "max: 99,"],
      ["max-ticks is 10,000", "default: 10_000", "default: 100_000"],
      ["priority is score", 'default: "score"', 'default: "rotate"'],
      ["bots are greedy", 'default: "greedy"', 'default: "random"'],
      ["bots may be joined", "joined: true", "joined: false"],
    ],
    "lib/games/haunt/team.ts": [
      ["there are at most 256 hunters", "MAX_HUNTERS = 256", "MAX_HUNTERS = 255"],
    ],
    "lib/games/haunt/rules.ts": [
      ["a team replaces hunters", '["hunters"]', "[]"],
      [
        "boredom is 15",
        '  boredom: {\n    kind: "whole",\n    default: 15',
        '  boredom: { kind: "whole", default: 16',
      ],
      ["fear is at least 1", "default: 15, min: 1", "default: 15, min: 0"],
      [
        "ghost-boredom is 15",
        'Boredom: {\n    kind: "whole",\n    default: 15',
        'Boredom: { kind: "whole", default: 14',
      ],
      ["give-up may be 0", "min: 0", "min: 1"],
      ["a room holds at most 257", "max: 257", "max: 256"],
      ["the strategy is random", 'default: "random"', 'default: "methodical"'],
    ],
  },
};
