import type { Rules } from "../../../engine/rule_spec.ts";

/** The rules of collect. */
export const RULES = {
  size: {
    kind: "whole",
    min: 3,
    max: 1_000,
    help: "side length of the board; by default it depends on the seed",
  },
  players: { kind: "whole", default: 2, min: 1, max: 8, help: "number of players" },
  itemPercent: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 100,
    help: "percentage of squares that start with an item",
  },
  maxTicks: {
    kind: "whole",
    default: 10_000,
    min: 1,
    max: 10_000_000,
    help: "maximum length of the game, in ticks",
  },
  priority: {
    kind: "choice",
    default: "score",
    values: ["score", "rotate"],
    help: "who moves first in a tick: the highest score, or each player in rotation",
  },
  bots: {
    kind: "choice",
    default: "greedy",
    values: ["greedy", "random"],
    joined: true,
    open: true,
    help: "the players' bots; a list joined by + is repeated to fill the seats",
  },
} as const;

/** The resolved rules of collect. */
export type CollectRules = Rules<typeof RULES>;

/** The game's own columns of the event log. */
export const COLUMNS: readonly string[] = ["row", "col", "score"];
